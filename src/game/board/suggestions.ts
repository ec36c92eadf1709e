import { type Chart, followUps, openCells } from "./chart.ts";
import { type Cell, columnOf, rowName, rowOf } from "./grid.ts";
import { cellTokens, parseCell } from "../notation/cell.ts";
import { columnFrom, pointAt, rowFrom } from "../notation/point.ts";
import type { Token } from "../notation/tokens.ts";

const MAX_SUGGESTIONS = 25;
const GOLDEN_RATIO = (1 + Math.sqrt(5)) / 2;

/** The open cells that `text` names or could grow into, best first. */
export function suggestCells(chart: Chart, text: string): Cell[] {
  const tokens = cellTokens(text);
  const cells = tokens.length === 0 ? openingOffer(chart) : completions(chart, tokens);
  return cells.slice(0, MAX_SUGGESTIONS);
}

/** Ways to go on with a turn of `allowed` shots: the cells already typed, and one more. */
export function suggestShots(chart: Chart, text: string, allowed: number): Cell[][] {
  const parts = text.trimStart().split(/[\s,;]+/);
  const earlier: Cell[] = [];
  while (parts.length > 1 && earlier.length < allowed - 1) {
    const cell = parseCell(chart.rules.size, parts[0]!);
    if (!cell.ok) break;
    earlier.push(cell.value);
    parts.shift();
  }
  const next = suggestCells(chart, earlier.length > 0 ? parts.join(" ") : text);
  return next.filter((cell) => !earlier.includes(cell)).map((cell) => [...earlier, cell]);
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
