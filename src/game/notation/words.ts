import type { Heading } from "../board/grid.ts";
import { SHIP_LETTERS, type ShipName } from "../board/rules.ts";

export const RIGHT: Heading = [1, 0];
export const DOWN: Heading = [0, 1];
const LEFT: Heading = [-1, 0];
const UP: Heading = [0, -1];

function spellings<T>(...entries: [meaning: T, words: string][]): ReadonlyMap<string, T> {
  return new Map(entries.flatMap(([meaning, words]) => words.split(" ").map((word) => [word, meaning])));
}

export const DIRECTION_WORDS = spellings(
  [RIGHT, "horizontally horizontal horiz horz hor across sideways right east"],
  [DOWN, "vertically vertical vert ver downwards downward down south"],
  [LEFT, "left west"],
  [UP, "upwards upward up north"],
);

export const ARROWS = spellings(
  [RIGHT, "→ ⇒ ⇨ ⟶ ➡ ➔ ➜ ➝ ➞ ⮕ ▶ 👉"],
  [DOWN, "↓ ⇓ ⇩ ⬇ ▼ 🔽 👇"],
  [LEFT, "← ⇐ ⇦ ⟵ ⬅ ◀ 👈"],
  [UP, "↑ ⇑ ⇧ ⬆ ▲ 🔼 👆"],
);

export const SHIP_NAMES = spellings<ShipName>(
  ["Carrier", "carriers carrier"],
  ["Battleship", "battleships battleship"],
  ["Cruiser", "cruisers cruiser"],
  ["Submarine", "submarines submarine subs sub"],
  ["Destroyer", "destroyers destroyer"],
);

/** A ship's letter in the text theme. */
export const SHIPS_BY_LETTER = new Map(
  Object.entries(SHIP_LETTERS).map(([name, letter]) => [letter.toLowerCase(), name as ShipName]),
);

/** Words that say no more than a mark of punctuation, with that mark. */
export const FILLERS = spellings(
  ["-", "to through thru"],
  [";", "and then"],
  [" ", "at on from going row column col cell cells fire place ships long length size"],
);

/** Whatever joins the two ends of a ship: any dash, a tilde, dots, or an arrow from Unicode's blocks of them. */
export const LINK = /[\p{Dash}~─━←-⇿➔-➾⟰-⟿⤀-⥿⬀-⬑⭠-⮯\u{1f800}-\u{1f8ff}]|\.\.|^\s*>\s*$/u;
