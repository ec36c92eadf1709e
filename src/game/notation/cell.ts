import { type Chart, followUps, openCells } from "../chart.ts";
import { type Cell, cellAt, columnOf, rowName, rowOf } from "../grid.ts";
import { accept, type CellFault, refuse, type Result } from "../refusals.ts";
import { columnFrom, isLine, pointAt, rowFrom } from "./point.ts";
import { tidy } from "./tidy.ts";
import { type Token, tokenize } from "./tokens.ts";

const MAX_SUGGESTIONS = 25;
const GOLDEN_RATIO = (1 + Math.sqrt(5)) / 2;

/** One cell has no direction, so an arrow beside it is only decoration. */
function cellTokens(text: string): Token[] {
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

/** The open cells that `text` names or could grow into, best first. */
export function suggestCells(chart: Chart, text: string): Cell[] {
  const tokens = cellTokens(text);
  const cells = tokens.length === 0 ? openingOffer(chart) : completions(chart, tokens);
  return cells.slice(0, MAX_SUGGESTIONS);
}

// Reading order puts row 1 before row 10, and so the exact match first.
function completions(chart: Chart, tokens: readonly Token[]): Cell[] {
  const { size } = chart.rules;
  if (tokens.length > (pointAt(size, tokens, 0) ? 2 : 1)) return [];
  const matches = (cell: Cell, token: Token): boolean => {
    if (token.kind === "letter") return columnOf(cell) === columnFrom(token.letter);
    if (token.kind !== "number") return false;
    const mayGrow = token === tokens.at(-1) && rowName(rowOf(cell)).startsWith(token.digits);
    return mayGrow || rowOf(cell) === rowFrom(size, token.digits);
  };
  return openCells(chart).filter((cell) => tokens.every((token) => matches(cell, token)));
}

/** Follow-ups, then cells from all over the grid, on one colour of a chessboard while that lasts. */
function openingOffer(chart: Chart): Cell[] {
  const first = followUps(chart);
  const rest = openCells(chart).filter((cell) => !first.includes(cell));
  const lattice = rest.filter((cell) => (columnOf(cell) + rowOf(cell)) % 2 === 0);
  const room = MAX_SUGGESTIONS - first.length;
  return [...first, ...spread(lattice.length >= room ? lattice : rest, room)];
}

/** Multiples of the golden ratio scatter evenly, where a fixed stride would keep to a few columns. */
function spread(cells: readonly Cell[], count: number): Cell[] {
  const rank = (cell: Cell): number => (cell * GOLDEN_RATIO) % 1;
  const chosen = cells.toSorted((a, b) => rank(a) - rank(b)).slice(0, count);
  return cells.filter((cell) => chosen.includes(cell));
}
