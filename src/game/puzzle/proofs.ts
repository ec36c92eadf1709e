import { type Berth, berthsOf } from "../board/berths.ts";
import type { Chart } from "../board/chart.ts";
import { AXES, type Cell, cellsIn, type Line, lineOf, lines } from "../board/grid.ts";

// The three reasons for which a cell must hold a ship. Each reads a chart alone, and a shot never spoils one: a
// cell that is proved stays proved until it is sunk. So the order in which a player takes them does not matter.

/** Easiest first. */
export const REASONS = ["full-line", "longest-ship", "short-line"] as const;
export type Reason = (typeof REASONS)[number];

export type Proof = {
  /** Those that must hold a ship. There is at least one. */
  readonly certain: readonly Cell[];
  /** The line's open cells, or those of all the places left for the ship. */
  readonly shown: readonly Cell[];
} & (
  | /** A line has only as many open cells as its number. */
    { readonly reason: "full-line"; readonly line: Line }
  /** Every place left for the longest ship covers them. */
  | { readonly reason: "longest-ship"; readonly length: number; readonly places: number }
  /** The same, without the places that would leave some line short. */
  | {
      readonly reason: "short-line";
      readonly length: number;
      readonly places: number;
      readonly ruledOut: readonly [RuledOut, ...RuledOut[]];
    }
);

/** A place for a ship that would leave `line` fewer open cells than its number. */
export interface RuledOut {
  readonly cells: readonly Cell[];
  readonly line: Line;
}

/** All that the reasons prove of a puzzle's chart, easiest first, and worked out only as far as it is read. */
export function* proofsOf(chart: Chart): Generator<Proof> {
  const open = openLines(chart);
  for (const { line, cells, hidden } of open)
    if (cells.length === hidden) yield { reason: "full-line", line, certain: cells, shown: cells };

  const length = chart.afloat[0]?.length;
  if (length === undefined) return;
  const places = berthsOf(chart.rules, length).filter((berth) => fits(chart, berth));
  const byRoom = coveredBy(places);
  if (byRoom) yield { reason: "longest-ship", length, ...byRoom };

  const tried = places.map((berth) => ({ berth, short: open.find((line) => leavesShort(berth, line)) }));
  const [first, ...others] = tried.flatMap(({ berth, short }) =>
    short ? { cells: berth.cells, line: short.line } : [],
  );
  const byLines = coveredBy(tried.flatMap(({ berth, short }) => (short ? [] : berth)));
  if (first && byLines) yield { reason: "short-line", length, ruledOut: [first, ...others], ...byLines };
}

/** The easiest proof of this cell, or of any. */
export function proofOf(chart: Chart, cell?: Cell): Proof | undefined {
  for (const proof of proofsOf(chart)) if (cell === undefined || proof.certain.includes(cell)) return proof;
  return undefined;
}

/** A line that still hides a ship, with the cells that are open in it. */
export interface OpenLine {
  readonly line: Line;
  readonly hidden: number;
  readonly cells: readonly Cell[];
}

/** Rows first. */
export function openLines({
  rules,
  marks,
  numbers,
}: Pick<Chart, "marks" | "numbers"> & { rules: { size: number } }): OpenLine[] {
  const open: OpenLine[] = [];
  for (const axis of AXES)
    for (const index of lines(rules.size)) {
      const [line, hidden] = [{ axis, index }, numbers?.[axis][index]];
      if (hidden)
        open.push({ line, hidden, cells: cellsIn(rules.size, line).filter((cell) => !marks[cell]) });
    }
  return open;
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
