import { type Cell, cellAt, MAX_SIZE } from "../board/grid.ts";
import type { CellFault } from "../views/refusals.ts";
import { accept, refuse, type Result } from "../result.ts";
import { letterFault } from "./alphabets.ts";
import { settleArrows } from "./arrows.ts";
import { isLine, type Point, pointAt } from "./point.ts";
import { tidy } from "./tidy.ts";
import { type Token, tokenize } from "./tokens.ts";

/** One cell has no direction, so an arrow beside it is only decoration. */
export function cellTokens(text: string): Token[] {
  return settleArrows(MAX_SIZE, tokenize(tidy(text))).filter(({ kind }) => kind !== "arrow");
}

export function parseCell(size: number, text: string): Result<Cell, CellFault> {
  const cells = parseCells(size, text);
  if (!cells.ok) return cells;
  const [cell, another] = cells.value;
  return cell !== undefined && another === undefined ? accept(cell) : refuse({ why: "several-cells" });
}

/** One or more cells, as for a salvo. A range, such as `a1-a3`, is every cell in it. */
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
  if (why) return refuse({ why });

  // With a dash on its other side too, a cell is part of a list.
  const isLinked = (index: number): boolean => index > 0 && (tokens[2 * index]?.linked ?? false);
  const endsRange = (index: number): boolean =>
    isLinked(index) && !isLinked(index - 1) && !isLinked(index + 1);
  return accept(
    points
      .flatMap((point, index) =>
        endsRange(index) ? [...between(points[index - 1]!, point), point] : [point],
      )
      .map(({ column, row }) => cellAt(column, row)),
  );
}

/** None, unless the two share a row or a column. */
function between(from: Point, to: Point): Point[] {
  const [across, down] = [to.column - from.column, to.row - from.row];
  if (across !== 0 && down !== 0) return [];
  return Array.from({ length: Math.abs(across + down) - 1 }, (_, step) => ({
    column: from.column + Math.sign(across) * (step + 1),
    row: from.row + Math.sign(down) * (step + 1),
  }));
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
