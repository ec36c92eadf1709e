import { type Cell, cellAt, columnName, lines, rowName } from "../game/grid.ts";
import type { Theme } from "../game/terms.ts";

/** What to draw in each cell. The rest serves the text theme, which has no colours to do the job. */
export interface Canvas {
  readonly size: number;
  symbolAt(cell: Cell): string;
  /** Drawn in brackets. */
  readonly focus?: Cell | undefined;
  /** Whether a dash ties this cell to the one on its right, so that ships side by side can be told apart. */
  isTied?(cell: Cell): boolean;
}

const LETTERS = ["🇦", "🇧", "🇨", "🇩", "🇪", "🇫", "🇬", "🇭", "🇮", "🇯"];
const NUMBERS = [...lines(9).map((row) => `${row + 1}\ufe0f\u20e3`), "🔟"];

// Without it, neighbouring letters fuse into flags.
const ZERO_WIDTH_SPACE = "\u200b";

export function drawGrid(theme: Theme, canvas: Canvas): string {
  return theme === "emoji" ? inEmoji(canvas) : inText(canvas);
}

function inEmoji(canvas: Canvas): string {
  const { size } = canvas;
  const symbols = ["⚓", LETTERS.slice(0, size).join(ZERO_WIDTH_SPACE)];
  for (let row = 0; row < size; row++) {
    symbols.push("\n", NUMBERS[row]!);
    for (let column = 0; column < size; column++) symbols.push(canvas.symbolAt(cellAt(column, row)));
  }
  return symbols.join("");
}

function inText(canvas: Canvas): string {
  const all = lines(canvas.size);
  const rows = all.map((row) => {
    const cells = all.map((column) => cellAt(column, row));
    const after = (cell: Cell, column: number): string => {
      if (cell === canvas.focus) return "]";
      if (column + 1 === canvas.size) return "";
      return cell + 1 === canvas.focus ? "[" : canvas.isTied?.(cell) ? "-" : " ";
    };
    const drawn = cells.map((cell, column) => canvas.symbolAt(cell) + after(cell, column));
    return rowName(row).padStart(2) + (cells[0] === canvas.focus ? "[" : " ") + drawn.join("");
  });
  return ["```", `   ${all.map(columnName).join(" ")}`, ...rows, "```"].join("\n");
}
