import { CELLS } from "../board/grid.ts";
import { highest } from "./choice.ts";
import type { SearchWeights } from "./search-weights.ts";
import { latticeFit } from "./lattice.ts";
import type { Estimate } from "./odds.ts";
import type { Position } from "./position.ts";
import { filled } from "./sums.ts";

/** The chance supposed for the best cell to be fired at soon; it falls with the square of a cell's value. */
const SOON = 0.29;
/** How much of a round's guess carries into the next, which keeps neighbours from taking turns to look best. */
const DAMPING = 0.3;

/**
 * How much each cell does to find the undamaged ships, from 0 to 1. A berth that another good cell also crosses
 * will be tested anyway, so it counts for less; a few rounds of that make the good cells fit together.
 */
export function searchValues(position: Position, estimate: Estimate, searchWeights: SearchWeights): number[] {
  const { open, squadrons } = position;
  const urgencies = squadrons.map((squadron, own) => searchWeights.urgency(squadron, own === 0));
  const bonuses = latticeBonuses(position, estimate, searchWeights);
  // For each cell, the chance that no shot is about to land on it.
  const spared = filled(CELLS, 1);

  for (let round = 0; ; round++) {
    const values = untested(position, estimate, urgencies, spared);
    for (const cell of open) values[cell]! *= bonuses[cell]! / spared[cell]!;
    const best = values[highest(open, values)] || 1;
    for (const cell of open) values[cell]! /= best;
    if (round === searchWeights.foresight) return values;

    const kept = round === 0 ? 0 : DAMPING;
    for (const cell of open) {
      const value = values[cell]!;
      spared[cell] = kept * spared[cell]! + (1 - kept) * (1 - SOON * value * value);
    }
  }
}

/** The lattice is for the shortest ship that can slip through one: a one-cell ship has none. */
function latticeBonuses(position: Position, { undamaged }: Estimate, searchWeights: SearchWeights): number[] {
  const own = position.squadrons.findIndex(({ length }) => length > 1);
  const squadron = position.squadrons[own];
  if (!squadron) return filled(CELLS, 1);
  const bonus = searchWeights.latticeBonus(squadron.length);
  return latticeFit(position, squadron.length, undamaged[own]!).map((fit) => 1 + bonus * fit);
}

/** For each cell, the weight of the intact berths through it that all coming shots would spare. */
function untested(
  { squadrons }: Position,
  { odds }: Estimate,
  urgencies: readonly number[],
  spared: readonly number[],
): number[] {
  const weights = filled(CELLS, 0);
  for (const [own, { berths, intact, length }] of squadrons.entries()) {
    const chances = odds[own]!;
    for (let at = 0; at < intact; at++) {
      const { cells } = berths[at]!;
      let weight = chances[at]! * urgencies[own]!;
      for (let part = 0; part < length; part++) weight *= spared[cells[part]!]!;
      for (let part = 0; part < length; part++) weights[cells[part]!]! += weight;
    }
  }
  return weights;
}
