import type { Vocabulary } from "../../../game/notation/vocabulary.ts";
import { counted } from "../icu.ts";
import { ship, numbered } from "./grammar.ts";

export const typing = {
  "cell.not-a-cell": "Eso no es una casilla. Escribe una letra y un número, como `G7`.",
  "cell.two-numbers": "Con dos números no queda claro. Escribe una letra y un número, como `G7`.",
  "cell.ambiguous-letter":
    "Esa letra es {script, select, cyrillic {cirílica} greek {griega} other {de otro alfabeto}} y podría indicar dos columnas. Usa las letras latinas de la A a la {lastColumn}.",
  "cell.foreign-letter":
    "Esa letra {script, select, cyrillic {es cirílica} greek {es griega} other {no está en el tablero}}. Usa las letras latinas de la A a la {lastColumn}.",
  "cell.several-cells": "Dispara a una sola casilla cada vez, como `G7`.",
  "cell.no-such-column": "Esa columna no existe: van de la A a la {lastColumn}.",
  "cell.no-such-row": "Esa fila no existe: van del 1 al {lastRow}.",
  "cell.outside-grid":
    "Eso queda fuera del tablero: las columnas van de la A a la {lastColumn}, y las filas, del 1 al {lastRow}.",
  "fleet.too-many-ships": `Escribiste ${counted("given", "barco")}, más de los que tiene la flota.`,
  "fleet.too-few-ships": `Escribiste ${counted("given", "barco")}, y falta el ${numbered("ship")}.`,
  "fleet.trailing-junk": "“{text}”, tras el último barco, no es una posición.",
  "fleet.unreadable": `“{text}” no es una posición para el ${numbered("ship")}.`,
  "fleet.not-a-direction": `“{text}” no es una dirección para el ${numbered("ship")}.`,
  "fleet.wrong-number": `El ${numbered("ship")} mide ${counted("length", "casilla")}, no {given}.`,
  "fleet.no-direction": `Falta la dirección del ${numbered("ship")}.`,
  "fleet.two-directions": `El ${numbered("ship")} tiene dos direcciones.`,
  "fleet.runs-off-grid": `El ${numbered("ship")} se sale del tablero, que termina en {lastCell}.`,
  "fleet.diagonal": `El ${numbered("ship")} está en diagonal, y eso no vale.`,
  "fleet.wrong-length": `El ${numbered("ship")} mide ${counted("length", "casilla")}, y no coincide con las que escribiste.`,
  "fleet.wrong-name": `Pusiste un ${ship("named")} en el lugar del ${numbered("ship")}.`,
  "fleet.ambiguous": `El ${numbered("ship")} podría ir en {one} o en {other}.`,
  "fleet.needs-commas": "Separa los barcos con comas y escribe cada uno de punta a punta, como `G2-G4`.",
  "fleet.example": "Escribe `h` o `v` y su casilla superior izquierda, como `vg2`.",
  "fleet.needed": `Esta flota tiene ${counted("count", "barco")}: {fleet}.`,
  "fleet.keep-order": "Sigue ese orden o nombra todos los barcos.",
  "fleet.unchanged": "Tu flota sigue como estaba.",
};

export const vocabulary: Vocabulary = {
  Carrier: "portaaviones, portaviones, porta aviones, portaavión",
  Battleship: "acorazado, acorazados, buque de guerra",
  Cruiser: "crucero, cruceros",
  Submarine: "submarino, submarinos",
  Destroyer: "destructor, destructores, patrullero, patrullera, lancha",
  right: "derecha, a la derecha, este, al este, horizontalmente, acostado, tumbado",
  down: "abajo, para abajo, bajando, sur, al sur, verticalmente, de pie",
  left: "izquierda, a la izquierda, oeste, al oeste",
  up: "arriba, para arriba, subiendo, norte, al norte",
  to: "a, al, hasta",
  and: "y, luego, y luego",
  column: "columna",
  ignored:
    "el, la, los, un, mi, en, de, del, desde, hacia, casilla, casillas, fila, tamaño, celda, renglón, fuego, disparo",
};
