import { Ship } from "./grammar.ts";

export const words = {
  "words.ship": `${Ship}: {length, plural, =1 {{from}} other {{from} a {to}}}{state, select, sunk {, afundado} picked {, selecionado} hit {, atingido em {cells}} other {}}.`,
  "words.untried": "Nenhum tiro até agora.",
  "words.tried": "Casas já tentadas:",
  "words.row": "Linha {row}: {columns}.",
  "words.hits": "{count, plural, one {Acerto} other {Acertos}} em aberto: {cells}.",
  "words.chosen": "{count, plural, one {Casa} other {Casas}} na mira: {cells}.",
  "words.likeliest": "A casa mais provável era {cell}.",
};
