import { ship } from "./grammar.ts";

/** The `words` theme, which is read aloud, and the alt text of pictures. */
export const words = {
  "words.ship": `${ship("ship")}: {length, plural, =1 {{from}} other {{from} to {to}}}{state, select, sunk {, sunk} picked {, picked} hit {, hit at {cells}} other {}}.`,
  "words.untried": "No cell has been tried.",
  "words.tried": "Cells tried:",
  "words.row": "Row {row}: {columns}.",
  "words.hits": "{count, plural, one {Live hit} other {Live hits}}: {cells}.",
  "words.chosen": "{count, plural, one {Chosen cell} other {Chosen cells}}: {cells}.",
  "words.likeliest": "The likeliest cell was {cell}.",
} as const;
