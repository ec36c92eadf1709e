import { Ship } from "./grammar.ts";

export const words = {
  "words.ship": `${Ship}: {length, plural, =1 {{from}} other {de {from} a {to}}}{state, select, sunk {, hundido} picked {, elegido} hit {, tocado en {cells}} other {}}.`,
  "words.untried": "Aún no hay ningún tiro.",
  "words.tried": "Casillas probadas:",
  "words.row": "Fila {row}: {columns}.",
  "words.hits": "{count, plural, one {Tocado} other {Tocados}} sin hundir: {cells}.",
  "words.chosen": "{count, plural, one {Casilla elegida} other {Casillas elegidas}}: {cells}.",
  "words.likeliest": "La casilla más probable era {cell}.",
};
