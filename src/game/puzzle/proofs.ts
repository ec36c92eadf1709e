import { type Berth, berthsOf } from "../board/berths.ts";
import { type Chart, type OpenLine, openLines } from "../board/chart.ts";
import { type Cell, lineOf } from "../board/grid.ts";
import type { Hint, Proof } from "../views/puzzle.ts";

// The three reasons for which a cell must hold a ship. Each reads a chart alone, and a shot never spoils one: a
// cell that is proved stays proved until it is sunk. So the order in which a player takes them does not matter.

/** Easiest first. */
export const REASONS = ["full-line", "longest-ship", "short-line"] as const;

/** All that the reasons prove of a puzzle's chart, easiest first, and worked out only as far as it is read. */
export function* proofsOf(chart: Chart): Generator<Proof> {
  const open = openLines(chart.rules.size, chart);
  for (const { line, cells, hidden } of open)
    if (cells.length === hidden) yield { reason: "full-line", line, certain: cells, shown: cells };

  const length = chart.afloat[0]?.length;
  if (length === undefined) return;
  const places = berthsOf(chart.rules, length).filter((berth) => fits(chart, berth));
  const byRoom = coveredBy(places);
  if (byRoom) yield { reason: "longest-ship", length, ...byRoom };

  const tried = places.map((berth) => ({ berth, short: open.find((line) => leavesShort(berth, line)) }));
  const ruledOut = tried.flatMap(({ berth, short }) =>
    short ? { cells: berth.cells, line: short.line } : [],
  );
  const byLines = coveredBy(tried.flatMap(({ berth, short }) => (short ? [] : berth)));
  if (ruledOut.length > 0 && byLines) yield { reason: "short-line", length, ruledOut, ...byLines };
}

/** The easiest proof of this cell, or of any. */
export function proofOf(chart: Chart, cell?: Cell): Proof | undefined {
  for (const proof of proofsOf(chart)) if (cell === undefined || proof.certain.includes(cell)) return proof;
  return undefined;
}

export function hintFor(chart: Chart, cell?: Cell): Hint | undefined {
  const proof = proofOf(chart, cell);
  return proof && { chart, cell: cell ?? proof.certain[0]!, proof };
}

/** Whether its cells are open, and the line that it lies along hides enough. */
function fits({ marks, numbers }: Chart, { cells, placement }: Berth): boolean {
  const axis = placement.direction === "h" ? "row" : "column";
  return (
    cells.length <= numbers![axis][lineOf(axis, placement.origin)]! && cells.every((cell) => !marks[cell])
  );
}

/** The water round a ship there would close too many of the line's cells. */
function leavesShort({ margin }: Berth, { cells, hidden }: OpenLine): boolean {
  return cells.filter((cell) => !margin.includes(cell)).length < hidden;
}

function coveredBy(places: readonly Berth[]): { certain: Cell[]; shown: Cell[]; places: number } | undefined {
  const certain = places[0]?.cells.filter((cell) => places.every(({ cells }) => cells.includes(cell))) ?? [];
  if (certain.length === 0) return undefined;
  return { certain, shown: [...new Set(places.flatMap(({ cells }) => cells))], places: places.length };
}
