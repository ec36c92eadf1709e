import { type Chart, followUps, openCells } from "./chart.ts";
import { type Cell, cellAt, columnOf, rowName, rowOf } from "./grid.ts";
import { columnFrom, gridFault, pointAt, rowFrom, shotTokens } from "../notation/cell.ts";
import type { Token } from "../notation/tokens.ts";
import type { Vocabulary } from "../notation/vocabulary.ts";

const MAX_SUGGESTIONS = 25;
const GOLDEN_RATIO = (1 + Math.sqrt(5)) / 2;

/**
 * Ways to go on with a turn of `allowed` shots, best first: the cells already typed, and an open one that the rest
 * of the text names or could grow into.
 */
export function suggestShots(
  chart: Chart,
  text: string,
  allowed: number,
  vocabularies: readonly Vocabulary[],
): Cell[][] {
  const { size } = chart.rules;
  const tokens = shotTokens(text, vocabularies);
  const earlier: Cell[] = [];
  while (earlier.length < allowed - 1 && (tokens.length > 2 || /[\s,;]$/.test(text))) {
    const point = pointAt(size, tokens, 0);
    if (!point || gridFault(size, point)) break;
    earlier.push(cellAt(point.column, point.row));
    tokens.splice(0, 2);
  }
  return (tokens.length === 0 ? openingOffer(chart) : completions(chart, tokens))
    .filter((cell) => !earlier.includes(cell))
    .slice(0, MAX_SUGGESTIONS)
    .map((cell) => [...earlier, cell]);
}

// Reading order puts row 1 before row 10, and so the exact match first.
function completions(chart: Chart, tokens: readonly Token[]): Cell[] {
  const { size } = chart.rules;
  if (tokens.length > (pointAt(size, tokens, 0) ? 2 : 1)) return [];
  const matches = (cell: Cell, token: Token): boolean => {
    if (token.kind === "letter") return columnOf(cell) === columnFrom(token.letter);
    if (token.kind !== "number") return false;
    const mayGrow = token === tokens.at(-1) && rowName(rowOf(cell)).startsWith(token.text);
    return mayGrow || rowOf(cell) === rowFrom(size, token.text);
  };
  return openCells(chart).filter((cell) => tokens.every((token) => matches(cell, token)));
}

/** Follow-ups, then cells from all over the grid, on one colour of a chessboard while that lasts. */
function openingOffer(chart: Chart): Cell[] {
  // A puzzle's player would take an offer for a hint.
  if (chart.numbers) return [];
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
