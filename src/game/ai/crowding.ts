import { MAX_SIZE } from "../grid.ts";
import type { Berth } from "./berths.ts";
import type { Squadron } from "./position.ts";

/** A number for each of a squadron's berths, in their order. */
export type PerBerth = number[];

/** `crowding[a][b][at]` is the chance that one undamaged ship of squadron `b` is in the way of berth `at` of `a`. */
export type Crowding = readonly (readonly PerBerth[])[];

/** Keeps a possible berth possible between rounds, when a ship that seems to rule it out may be elsewhere. */
const LEAST_ROOM = 0.02;
const ROUNDING = 1e-9;

/**
 * Belief propagation between ships. The first round spreads each ship evenly over its berths. Later rounds
 * move it away from the rest of the fleet, leaving out the ship that is asking, so two ships come out exact.
 */
export function crowdingOf(squadrons: readonly Squadron[], rounds: number): Crowding {
  const inTheWay = squadrons.map((other) => obstacle(other, undefined, squadrons));
  let crowding: Crowding = squadrons.map((_, own) => inTheWay.map((chances) => chances[own]!));
  for (let round = 1; round < rounds; round++) {
    const previous = crowding;
    crowding = squadrons.map((asker, own) =>
      squadrons.map((other, at) => obstacle(other, roomFor(squadrons, previous, at, own), [asker])[0]!),
    );
  }
  return crowding;
}

/** For each intact berth of squadron `own`, the chance that the fleet leaves it free, one ship of `asker` aside. */
function roomFor(squadrons: readonly Squadron[], crowding: Crowding, own: number, asker: number): PerBerth {
  const room: PerBerth = [];
  for (let at = 0; at < squadrons[own]!.intact; at++) room.push(1);
  for (const [other, { count }] of squadrons.entries()) {
    const chances = crowding[own]![other]!;
    for (let ships = count - Number(other === own) - Number(other === asker); ships > 0; ships--)
      for (let at = 0; at < room.length; at++) room[at]! *= Math.max(LEAST_ROOM, 1 - chances[at]!);
  }
  return room;
}

// Summed-area tables of a ship's top-left cell, one for each direction. No call outlives their use.
const SIDE = MAX_SIZE + 1;
const across = new Float64Array(SIDE * SIDE);
const down = new Float64Array(SIDE * SIDE);

/** The chance that a ship, spread over its intact berths by `weights`, clashes with each berth of the askers. */
function obstacle(ship: Squadron, weights: PerBerth | undefined, askers: readonly Squadron[]): PerBerth[] {
  across.fill(0);
  down.fill(0);
  let total = 0;
  for (let at = 0; at < ship.intact; at++) {
    const { hull } = ship.berths[at]!;
    const weight = weights ? weights[at]! : 1;
    (hull.top === hull.bottom ? across : down)[(hull.top + 1) * SIDE + hull.left + 1] = weight;
    total += weight;
  }
  accumulate(across);
  accumulate(down);
  return askers.map(({ berths }) => sharesReaching(berths, ship.length - 1, total || 1));
}

/** A ship clashes with a berth when its top-left cell is inside the claim, or within `reach` before it. */
function sharesReaching(berths: readonly Berth[], reach: number, total: number): PerBerth {
  const shares: PerBerth = [];
  for (const { claim } of berths) {
    const { top, left, bottom, right } = claim;
    const weight =
      sumOf(across, top, Math.max(0, left - reach), bottom, right) +
      sumOf(down, Math.max(0, top - reach), left, bottom, right);
    const share = weight / total;
    shares.push(share > 1 - ROUNDING ? 1 : share);
  }
  return shares;
}

function accumulate(table: Float64Array): void {
  for (let row = SIDE; row < table.length; row += SIDE) {
    let sum = 0;
    for (let at = row + 1; at < row + SIDE; at++) table[at] = (sum += table[at]!) + table[at - SIDE]!;
  }
}

function sumOf(table: Float64Array, top: number, left: number, bottom: number, right: number): number {
  const above = top * SIDE;
  const below = (bottom + 1) * SIDE;
  return table[below + right + 1]! - table[below + left]! - table[above + right + 1]! + table[above + left]!;
}
