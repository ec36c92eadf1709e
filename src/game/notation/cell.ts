import { type Cell, cellAt } from "../grid.ts";
import type { CellFault } from "../refusals.ts";
import { accept, refuse, type Result } from "../result.ts";
import { isLine, pointAt } from "./point.ts";
import { tidy } from "./tidy.ts";
import { type Token, tokenize } from "./tokens.ts";

/** One cell has no direction, so an arrow beside it is only decoration. */
export function cellTokens(text: string): Token[] {
  return tokenize(tidy(text)).filter(({ kind }) => kind !== "arrow");
}

export function parseCell(size: number, text: string): Result<Cell, CellFault> {
  const tokens = cellTokens(text);
  const point = pointAt(size, tokens, 0);
  if (!point || tokens.length > 2) return refuse({ why: whyNoCell(size, tokens) });

  const hasColumn = isLine(size, point.column);
  const hasRow = isLine(size, point.row);
  if (hasColumn && hasRow) return accept(cellAt(point.column, point.row));
  return refuse({ why: hasColumn ? "no-such-row" : hasRow ? "no-such-column" : "outside-grid" });
}

function whyNoCell(size: number, tokens: readonly Token[]): CellFault["why"] {
  if (tokens.length === 2 && tokens.every(({ kind }) => kind === "number")) return "two-numbers";
  return pointAt(size, tokens, 0) && pointAt(size, tokens, 2) ? "several-cells" : "not-a-cell";
}
