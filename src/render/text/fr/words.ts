import { plural } from "../icu.ts";
import { Ship } from "./grammar.ts";

export const words = {
  "words.ship": `${Ship} : {length, plural, =1 {{from}} other {de {from} à {to}}}{state, select, sunk {, coulé} picked {, choisi} hit {, touché en {cells}} other {}}.`,
  "words.untried": "Aucune case n’a été tentée.",
  "words.tried": "Cases tentées :",
  "words.row": "Ligne {row} : {columns}.",
  "words.hits": `${plural("count", "Touche")} à suivre : {cells}.`,
  "words.chosen": `${plural("count", "Case visée", "Cases visées")} : {cells}.`,
  "words.likeliest": "La case la plus probable était {cell}.",
};
