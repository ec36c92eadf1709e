import { ship } from "./grammar.ts";

export const words = {
  "words.ship": `${ship("ship")}: {length, plural, =1 {{from}} other {{from} bis {to}}}{state, select, sunk {, versenkt} picked {, ausgewählt} hit {, getroffen auf {cells}} other {}}.`,
  "words.untried": "Noch kein Feld beschossen.",
  "words.tried": "Beschossene Felder:",
  "words.row": "Zeile {row}: {columns}.",
  "words.hits": "{count, plural, one {Offener Treffer} other {Offene Treffer}}: {cells}.",
  "words.chosen": "{count, plural, one {Gewähltes Feld} other {Gewählte Felder}}: {cells}.",
  "words.likeliest": "Das wahrscheinlichste Feld war {cell}.",
};
