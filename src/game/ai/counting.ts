import { CELLS } from "./berths.ts";
import { hitsOn, type Position } from "./position.ts";

/** How much likelier a berth is for each hit that it would explain. */
const PER_HIT = 20;

/** The textbook estimate: for each cell, the berths through it, counted ship by ship. */
export function countBerths({ squadrons, hits }: Position): Float64Array {
  const counts = new Float64Array(CELLS);
  for (const { berths, intact, count } of squadrons) {
    for (const [at, berth] of berths.entries()) {
      const weight = at < intact ? count : count * PER_HIT ** hitsOn(berth, hits);
      for (const cell of berth.cells) counts[cell]! += weight;
    }
  }
  return counts;
}
