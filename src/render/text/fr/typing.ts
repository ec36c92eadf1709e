import type { Vocabulary } from "../../../game/notation/vocabulary.ts";
import { counted } from "../icu.ts";
import { ship, numbered } from "./grammar.ts";

export const typing = {
  "cell.not-a-cell": "Ce n’est pas une case. Donne une lettre et un nombre, comme `G7`.",
  "cell.two-numbers": "Deux nombres, c’est ambigu. Donne une lettre et un nombre, comme `G7`.",
  "cell.ambiguous-letter":
    "C’est une lettre {script, select, cyrillic {cyrillique} greek {grecque} other {étrangère}}, qui peut désigner deux colonnes. Utilise les lettres latines de A à {lastColumn}.",
  "cell.foreign-letter":
    "C’est une lettre {script, select, cyrillic {cyrillique} greek {grecque} other {d’un autre alphabet}}. Utilise les lettres latines de A à {lastColumn}.",
  "cell.several-cells": "Tire sur une seule case à la fois, comme `G7`.",
  "cell.no-such-column": "Cette colonne n’existe pas : les colonnes vont de A à {lastColumn}.",
  "cell.no-such-row": "Cette ligne n’existe pas : les lignes vont de 1 à {lastRow}.",
  "cell.outside-grid":
    "C’est hors de la grille : les colonnes vont de A à {lastColumn}, et les lignes de 1 à {lastRow}.",
  "fleet.too-many-ships": `Tu as donné ${counted("given", "navire")}, et c’est trop.`,
  "fleet.too-few-ships": `Tu as donné ${counted("given", "navire")}, et il manque le ${numbered("ship")}.`,
  "fleet.trailing-junk": "« {text} », après le dernier navire, n’est pas une position.",
  "fleet.unreadable": `« {text} » n’est pas une position pour le ${numbered("ship")}.`,
  "fleet.not-a-direction": `« {text} » n’est pas une direction pour le ${numbered("ship")}.`,
  "fleet.wrong-number": `Le ${numbered("ship")} fait ${counted("length", "case")}, pas {given}.`,
  "fleet.no-direction": `Il manque la direction du ${numbered("ship")}.`,
  "fleet.two-directions": `Le ${numbered("ship")} a deux directions.`,
  "fleet.runs-off-grid": `Le ${numbered("ship")} sort de la grille, qui s’arrête en {lastCell}.`,
  "fleet.diagonal": `Le ${numbered("ship")} est en diagonale, ce qui n’est pas permis.`,
  "fleet.wrong-length": `Le ${numbered("ship")} fait ${counted("length", "case")}, et celles que tu as données n’y correspondent pas.`,
  "fleet.wrong-name": `Tu as nommé un ${ship("named")} à la place du ${numbered("ship")}.`,
  "fleet.ambiguous": `Le ${numbered("ship")} peut être en {one} ou en {other}.`,
  "fleet.needs-commas":
    "Sépare les navires par des virgules, et donne les deux bouts de chacun, comme `G2-G4`.",
  "fleet.example": "Donne `h` ou `v` et sa case en haut à gauche, comme `vg2`.",
  "fleet.needed": `Cette flotte a ${counted("count", "navire")} : {fleet}.`,
  "fleet.keep-order": "Garde cet ordre, ou nomme chaque navire.",
  "fleet.unchanged": "Ton placement n’a pas changé.",
};

export const vocabulary: Vocabulary = {
  Carrier: "porte-avions, porte-avion",
  Battleship: "cuirassé, cuirassés",
  Cruiser: "croiseur, croiseurs",
  Submarine: "sous-marin, sous-marins",
  Destroyer: "torpilleur, torpilleurs, contre-torpilleur, patrouilleur",
  right: "droite, à droite, est, à l’est, vers l’est, horizontale, horizontalement, à l’horizontale, couché",
  down: "bas, sud, au sud, verticale, verticalement, à la verticale, debout",
  left: "gauche, à gauche, ouest, à l’ouest, vers l’ouest",
  up: "haut, nord, au nord",
  to: "à, jusqu’à, jusqu’en",
  and: "et, puis, et puis",
  column: "colonne",
  ignored:
    "le, la, les, un, mon, en, de, du, vers, depuis, à partir de, case, cases, ligne, taille, cellule, rangée, feu, tir",
};
