import { cellAt, lines } from "../../game/board/grid.ts";
import type { Sea } from "../sea.ts";
import { LATEST, SHARED_WRECKS, symbolsOf, toldApart, WRECKS } from "./symbols.ts";

const LETTERS = ["🇦", "🇧", "🇨", "🇩", "🇪", "🇫", "🇬", "🇭", "🇮", "🇯"];
const NUMBERS = [...lines(9).map((row) => `${row + 1}\ufe0f\u20e3`), "🔟"];

// Without it, neighbouring letters fuse into flags. Phones delete a zero-width space.
const WORD_JOINER = "\u2060";

export function paintEmoji(sea: Sea): string {
  const symbols = symbolsOf("emoji", sea);
  const sunk = sea.ships.filter(({ isSunk }) => isSunk);
  toldApart(sunk, () => (sea.owners ? SHARED_WRECKS : WRECKS)).forEach((wreck, ship) => {
    for (const cell of sunk[ship]!.cells) symbols[cell] = wreck;
  });
  for (const cell of sea.latest) {
    const mark = sea.marks[cell];
    if (mark && mark !== "clear" && !(mark === "hit" && sea.owners)) symbols[cell] = LATEST[mark];
  }

  let grid = `⚓${LETTERS.slice(0, sea.size).join(WORD_JOINER)}`;
  for (const row of lines(sea.size))
    grid += `\n${NUMBERS[row]}${symbols.slice(cellAt(0, row), cellAt(sea.size, row)).join("")}`;
  return grid;
}
