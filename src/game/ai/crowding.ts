import type { Berth } from "../board/berths.ts";
import { MAX_SIZE } from "../board/grid.ts";
import type { PerBerth, Squadron } from "./position.ts";

/** `crowding[a][b][at]` is the chance that one undamaged ship of squadron `b` is in the way of berth `at` of `a`. */
export type Crowding = readonly (readonly PerBerth[])[];

// Summed-area tables of a ship's top-left cell, one for each direction. `crowdingOf` refills them for each squadron.
const SIDE = MAX_SIZE + 1;
const across = new Int32Array(SIDE * SIDE);
const down = new Int32Array(SIDE * SIDE);

/** Takes each ship to be spread evenly over its intact berths. */
export function crowdingOf(squadrons: readonly Squadron[]): Crowding {
  const crowding = squadrons.map((): PerBerth[] => []);
  for (const other of squadrons) {
    tabulate(other);
    for (const [own, { berths }] of squadrons.entries())
      crowding[own]!.push(sharesReaching(berths, other.length - 1, other.intact || 1));
  }
  return crowding;
}

function tabulate({ berths, intact }: Squadron): void {
  across.fill(0);
  down.fill(0);
  for (let at = 0; at < intact; at++) {
    const { hull } = berths[at]!;
    (hull.top === hull.bottom ? across : down)[(hull.top + 1) * SIDE + hull.left + 1] = 1;
  }
  accumulate(across);
  accumulate(down);
}

/** A ship clashes with a berth when its top-left cell is inside the claim, or within `reach` before it. */
function sharesReaching(berths: readonly Berth[], reach: number, total: number): PerBerth {
  const shares: PerBerth = [];
  for (const { claim } of berths) {
    const { top, left, bottom, right } = claim;
    const clashes =
      sumOf(across, top, Math.max(0, left - reach), bottom, right) +
      sumOf(down, Math.max(0, top - reach), left, bottom, right);
    shares.push(clashes / total);
  }
  return shares;
}

function accumulate(table: Int32Array): void {
  for (let row = SIDE; row < table.length; row += SIDE) {
    let sum = 0;
    for (let at = row + 1; at < row + SIDE; at++) table[at] = (sum += table[at]!) + table[at - SIDE]!;
  }
}

function sumOf(table: Int32Array, top: number, left: number, bottom: number, right: number): number {
  const above = top * SIDE;
  const below = (bottom + 1) * SIDE;
  return table[below + right + 1]! - table[below + left]! - table[above + right + 1]! + table[above + left]!;
}
