import { cellAt, lines } from "../../game/grid.ts";
import type { Sea } from "../sea.ts";
import { GLYPHS, LATEST, symbolsOf } from "./symbols.ts";

const LETTERS = ["🇦", "🇧", "🇨", "🇩", "🇪", "🇫", "🇬", "🇭", "🇮", "🇯"];
const NUMBERS = [...lines(9).map((row) => `${row + 1}\ufe0f\u20e3`), "🔟"];

// Without it, neighbouring letters fuse into flags.
const ZERO_WIDTH_SPACE = "\u200b";

export function paintEmoji(sea: Sea): string {
  const symbols = symbolsOf("emoji", sea);
  for (const cell of sea.latest) {
    const mark = sea.marks[cell];
    if (mark && mark !== "clear") symbols[cell] = LATEST[mark];
  }
  for (const cell of sea.chosen ?? []) if (cell !== sea.heat?.best) symbols[cell] = GLYPHS.emoji.aim;

  const all = lines(sea.size);
  const rows = all.map((row) => NUMBERS[row] + all.map((column) => symbols[cellAt(column, row)]).join(""));
  return [`⚓${LETTERS.slice(0, sea.size).join(ZERO_WIDTH_SPACE)}`, ...rows].join("\n");
}
