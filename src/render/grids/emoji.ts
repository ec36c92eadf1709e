import { inlineCode } from "@discordjs/builders";
import type { Numbers } from "../../game/board/chart.ts";
import { cellAt, lines, rowName } from "../../game/board/grid.ts";
import type { Sea } from "../sea.ts";
import { isReadersAt, LATEST, SHARED_WRECKS, symbolsOf, toldApart, WRECKS } from "./symbols.ts";

const LETTERS = ["🇦", "🇧", "🇨", "🇩", "🇪", "🇫", "🇬", "🇭", "🇮", "🇯"];

// Without it, neighbouring letters fuse into flags. Phones delete a zero-width space.
const WORD_JOINER = "\u2060";

export function paintEmoji(sea: Sea): string {
  const symbols = symbolsOf("emoji", sea);
  const sunk = sea.ships.filter(({ isSunk, cells }) => isSunk && !isReadersAt(sea, cells[0]!));
  toldApart(sunk, () => (sea.owners ? SHARED_WRECKS : WRECKS)).forEach((wreck, ship) => {
    for (const cell of sunk[ship]!.cells) symbols[cell] = wreck;
  });
  for (const cell of sea.latest) {
    const mark = sea.marks[cell];
    if (mark && mark !== "clear" && !(mark === "hit" && sea.owners)) symbols[cell] = LATEST[mark];
  }

  const letters = LETTERS.slice(0, sea.size).join(WORD_JOINER);
  const rows = lines(sea.size).map((row) => symbols.slice(cellAt(0, row), cellAt(sea.size, row)).join(""));
  if (sea.numbers) return withNumbers(letters, rows, sea.numbers);
  return [`⚓${letters}`, ...rows.map((cells, row) => keycap(row + 1) + cells)].join("\n");
}

function keycap(number: number): string {
  return number === 10 ? "🔟" : `${number}\ufe0f\u20e3`;
}

/** Only keycaps line up under columns, so the numbers have them all, and the rows are named in small type. */
function withNumbers(letters: string, rows: readonly string[], numbers: Numbers): string {
  const margin = (label: string): string => `${inlineCode(label)} `;
  return [
    `${margin("·")}${letters} 🚢`,
    ...rows.map((cells, row) => `${margin(rowName(row))}${cells} ${keycap(numbers.row[row]!)}`),
    `${margin("·")}${numbers.column.map(keycap).join("")} 🚢`,
  ].join("\n");
}
