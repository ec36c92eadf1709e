import type { Chart } from "../board/chart.ts";
import { dealFleet } from "../board/deal.ts";
import type { Fleet } from "../board/fleet.ts";
import { type Cell, cellAt, columnOf, rowOf } from "../board/grid.ts";
import type { Ruleset } from "../board/rules.ts";
import { survey } from "../board/waters.ts";
import { pick, type Random } from "../random.ts";
import { type PuzzleSize, SPARE_MISSILES } from "../terms.ts";
import { hunches } from "./hunches.ts";
import { proofOf } from "./proofs.ts";
import { PUZZLE_RULES } from "./sizes.ts";

export type PuzzlePool = "daily" | "practice";

/**
 * One try at a puzzle: a fleet that needs no guess, and on which hunches cost both spare missiles. It takes a few
 * hundred tries, so the caller can do other work between them.
 */
export function tryPuzzle(size: PuzzleSize, pool: PuzzlePool, random: Random): Fleet | undefined {
  const rules = PUZZLE_RULES[size];
  const fleet = dealFleet(rules, random);
  if (playOut(rules, fleet, (chart) => proofOf(chart)?.certain[0]).afloat.length > 0) return undefined;
  const hasty = playOut(rules, fleet, (chart) => pick(random, hunches(chart)));
  if (missesOf(hasty) < SPARE_MISSILES || canHunchesSolve(rules, fleet, [])) return undefined;
  return [fleet, transposed(rules, fleet)].find((each) => poolOf(rules, each) === pool);
}

/** Whether some run of hunches, however their ties are broken, never misses. */
function canHunchesSolve(rules: Ruleset, fleet: Fleet, shots: readonly Cell[]): boolean {
  const chart = survey(rules, { fleet, shots });
  if (missesOf(chart) > 0) return false;
  return (
    chart.afloat.length === 0 ||
    hunches(chart).some((cell) => canHunchesSolve(rules, fleet, [...shots, cell]))
  );
}

/**
 * Half of all puzzles are for practice alone, so that it never deals any server's daily. The numbers tell which half,
 * so knowing it gives nothing away.
 */
function poolOf(rules: Ruleset, fleet: Fleet): PuzzlePool {
  const { row, column } = survey(rules, { fleet, shots: [] }).numbers!;
  return row.join() < column.join() ? "daily" : "practice";
}

/** With rows for columns, which is as hard a puzzle, in the other pool. */
function transposed({ ships }: Ruleset, fleet: Fleet): Fleet {
  return fleet.map(({ origin, direction }, ship) => ({
    origin: cellAt(rowOf(origin), columnOf(origin)),
    direction: direction === "h" && ships[ship]!.length > 1 ? "v" : "h",
  }));
}

/** The chart once `choose` has sunk the fleet, or has no cell to offer. Missiles are not limited. */
export function playOut(rules: Ruleset, fleet: Fleet, choose: (chart: Chart) => Cell | undefined): Chart {
  for (const shots: Cell[] = []; ;) {
    const chart = survey(rules, { fleet, shots });
    const cell = chart.afloat.length > 0 ? choose(chart) : undefined;
    if (cell === undefined) return chart;
    shots.push(cell);
  }
}

export function missesOf({ shots }: Chart): number {
  return shots.filter(({ result }) => result === "miss").length;
}
