import type { Vocabulary } from "../../../game/notation/vocabulary.ts";
import { agreeing, theShip, TheShip, counted } from "./grammar.ts";

export const typing = {
  "cell.not-a-cell": "Das ist kein Feld. Gib einen Buchstaben und eine Zahl an, etwa `G7`.",
  "cell.two-numbers": "Zwei Zahlen sind nicht eindeutig. Gib einen Buchstaben und eine Zahl an, etwa `G7`.",
  "cell.ambiguous-letter":
    "Das ist ein {script, select, cyrillic {kyrillischer} greek {griechischer} other {fremder}} Buchstabe, der für zwei Spalten stehen kann. Nimm die lateinischen Buchstaben A bis {lastColumn}.",
  "cell.foreign-letter":
    "{script, select, cyrillic {Das ist ein kyrillischer Buchstabe} greek {Das ist ein griechischer Buchstabe} other {Diesen Buchstaben hat das Raster nicht}}. Nimm die lateinischen Buchstaben A bis {lastColumn}.",
  "cell.several-cells": "Schieß immer nur auf ein Feld, etwa `G7`.",
  "cell.no-such-column": "Diese Spalte gibt es nicht: Die Spalten gehen von A bis {lastColumn}.",
  "cell.no-such-row": "Diese Zeile gibt es nicht: Die Zeilen gehen von 1 bis {lastRow}.",
  "cell.outside-grid":
    "Das liegt außerhalb des Rasters: Die Spalten gehen von A bis {lastColumn}, die Zeilen von 1 bis {lastRow}.",
  "fleet.too-many-ships": `Du hast ${counted("given", "Schiff", "Schiffe")} angegeben, das sind zu viele.`,
  "fleet.too-few-ships": `Du hast ${counted("given", "Schiff", "Schiffe")} angegeben, ${theShip("ship", "nominative")} fehlt.`,
  "fleet.trailing-junk": "„{text}“ nach dem letzten Schiff ist keine Position.",
  "fleet.unreadable": `„{text}“ ist keine Position für ${theShip("ship", "accusative")}.`,
  "fleet.not-a-direction": `„{text}“ ist keine Richtung für ${theShip("ship", "accusative")}.`,
  "fleet.wrong-number": `${TheShip("ship")} ist ${counted("length", "Feld", "Felder")} lang, nicht {given}.`,
  "fleet.no-direction": `${TheShip("ship")} braucht eine Richtung.`,
  "fleet.two-directions": `${TheShip("ship")} hat zwei Richtungen.`,
  "fleet.runs-off-grid": `${TheShip("ship")} ragt über das Raster hinaus, das bei {lastCell} endet.`,
  "fleet.diagonal": `${TheShip("ship")} liegt diagonal, und das geht nicht.`,
  "fleet.wrong-length": `${TheShip("ship")} ist ${counted("length", "Feld", "Felder")} lang. Die angegebenen Felder passen nicht dazu.`,
  "fleet.wrong-name": `Du hast ${agreeing("named", "einen", "ein")} genannt, wo ${theShip("ship", "nominative")} an der Reihe ist.`,
  "fleet.ambiguous": `${TheShip("ship")} könnte auf {one} oder auf {other} liegen.`,
  "fleet.needs-commas": "Trenne die Schiffe mit Kommas und gib jedes von Ende zu Ende an, etwa `G2-G4`.",
  "fleet.example": "Gib `h` oder `v` und das Feld oben links an, etwa `vg2`.",
  "fleet.needed": `Diese Flotte hat ${counted("count", "Schiff", "Schiffe")}: {fleet}.`,
  "fleet.keep-order": "Halte diese Reihenfolge ein oder nenne jedes Schiff beim Namen.",
  "fleet.unchanged": "Deine Aufstellung bleibt unverändert.",
};

/** Accents do not matter, but "ae" and "oe" are spellings of their own. */
export const vocabulary: Vocabulary = {
  Carrier: "Träger, Traeger, Flugzeugträger, Flugzeugtraeger",
  Battleship: "Schlachtschiff, Schlachtschiffe",
  Cruiser: "Kreuzer",
  Submarine: "U-Boot, U-Boote, Unterseeboot",
  Destroyer: "Zerstörer, Zerstoerer",
  right: "waagerecht, waagrecht, quer, rechts, nach rechts, Osten, nach Osten",
  down: "senkrecht, vertikal, runter, abwärts, abwaerts, unten, nach unten, Süden, nach Süden",
  left: "links, nach links, Westen, nach Westen",
  up: "hoch, rauf, aufwärts, aufwaerts, oben, nach oben, Norden, nach Norden",
  to: "bis, nach",
  and: "und, dann",
  column: "Spalte",
  ignored:
    "der, die, das, den, mein, meinen, auf, ab, bei, in, von, Feld, Felder, lang, Länge, Zeile, Reihe, Zelle, Kästchen, Feuer, Schuss",
};
