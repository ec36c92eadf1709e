import { codeBlock } from "@discordjs/builders";
import { byCell, type Cell, cellAt, columnName, lines, rowName } from "../../game/board/grid.ts";
import type { Sea } from "../sea.ts";
import { symbolsOf } from "./symbols.ts";

/** Text has no colours, so brackets mark the last shots, and dashes tie a ship's cells together. */
export function paintText(sea: Sea): string {
  const symbols = symbolsOf("text", sea);
  const marked = [...sea.latest, ...(sea.chosen ?? [])];
  const shipAt = byCell<number>();
  sea.ships.forEach(({ cells }, ship) => cells.forEach((cell) => (shipAt[cell] = ship)));

  const between = (left: Cell | undefined, right: Cell | undefined): string => {
    const [closes, opens] = [left, right].map((cell) => cell !== undefined && marked.includes(cell));
    if (closes || opens) return closes ? (opens ? "|" : "]") : "[";
    if (right === undefined) return "";
    return left !== undefined && shipAt[left] !== undefined && shipAt[left] === shipAt[right] ? "-" : " ";
  };

  const all = lines(sea.size);
  const rows = all.map((row) => {
    const cells = all.map((column) => cellAt(column, row));
    const drawn = cells.map((cell, column) => symbols[cell] + between(cell, cells[column + 1]));
    const line = rowName(row).padStart(2) + between(undefined, cells[0]) + drawn.join("");
    return sea.numbers ? line.padEnd(2 * sea.size + 4) + sea.numbers.row[row] : line;
  });
  if (sea.numbers) rows.push(`   ${sea.numbers.column.join(" ")}`);
  return codeBlock([`   ${all.map(columnName).join(" ")}`, ...rows].join("\n"));
}
