import { hitsOn, type PerBerth, type Position, type Squadron } from "./position.ts";
import { type Cell, CELLS } from "../board/grid.ts";
import { filled } from "./sums.ts";

/** How much likelier a berth is for each hit that it would explain. */
const PER_HIT = 20;

/** The textbook estimate, which takes each ship alone: a berth counts once, and far more through hits. */
export function countsOf({ berths, intact }: Squadron, hits: readonly Cell[]): PerBerth {
  return berths.map((berth, at) => (at < intact ? 1 : PER_HIT ** hitsOn(berth, hits)));
}

/** For each cell, the count of the berths through it, over all ships afloat. */
export function countBerths({ squadrons, hits }: Position): number[] {
  const totals = filled(CELLS, 0);
  for (const squadron of squadrons)
    for (const [at, count] of countsOf(squadron, hits).entries())
      for (const cell of squadron.berths[at]!.cells) totals[cell]! += count * squadron.count;
  return totals;
}
