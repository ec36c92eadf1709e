import { type Cell, cellAt } from "../grid.ts";
import type { CellFault } from "../refusals.ts";
import { accept, refuse, type Result } from "../result.ts";
import { letterFault } from "./alphabets.ts";
import { isLine, type Point, pointAt } from "./point.ts";
import { tidy } from "./tidy.ts";
import { type Token, tokenize } from "./tokens.ts";

/** One cell has no direction, so an arrow beside it is only decoration. */
export function cellTokens(text: string): Token[] {
  return tokenize(tidy(text)).filter(({ kind }) => kind !== "arrow");
}

export function parseCell(size: number, text: string): Result<Cell, CellFault> {
  const cells = parseCells(size, text);
  if (!cells.ok) return cells;
  const [cell, another] = cells.value;
  return cell !== undefined && another === undefined ? accept(cell) : refuse({ why: "several-cells" });
}

/** One or more cells, as for a salvo. */
export function parseCells(size: number, text: string): Result<Cell[], CellFault> {
  const tokens = cellTokens(text);
  const points: Point[] = [];
  for (let start = 0; start === 0 || start < tokens.length; start += 2) {
    const point = pointAt(size, tokens, start);
    if (!point)
      return refuse(letterFault(tidy(text)) ?? { why: isTwoNumbers(tokens) ? "two-numbers" : "not-a-cell" });
    points.push(point);
  }
  const why = points.map((point) => gridFault(size, point)).find((fault) => fault !== undefined);
  return why ? refuse({ why }) : accept(points.map(({ column, row }) => cellAt(column, row)));
}

function isTwoNumbers(tokens: readonly Token[]): boolean {
  return tokens.length === 2 && tokens.every(({ kind }) => kind === "number");
}

function gridFault(
  size: number,
  { column, row }: Point,
): "no-such-row" | "no-such-column" | "outside-grid" | undefined {
  if (isLine(size, column)) return isLine(size, row) ? undefined : "no-such-row";
  return isLine(size, row) ? "no-such-column" : "outside-grid";
}
