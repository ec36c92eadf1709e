import type { Ruleset } from "../board/rules.ts";
import type { Squadron } from "./position.ts";

/** How the admiral trades the chance of a hit now against the shots still to come. Tuned by self-play. */
export interface SearchWeights {
  /** How much it matters to find one of these ships, against the others afloat. */
  readonly urgency: (squadron: Squadron, isShortest: boolean) => number;
  /** The bonus for a cell on the cheapest lattice for a ship of this length. */
  readonly latticeBonus: (length: number) => number;
  /** How many rounds to spend discounting the berths that other shots are about to cross anyway. */
  readonly foresight: number;
  /** What the best searching shot is worth, where a sure hit on a damaged ship is worth 1. */
  readonly searchWorth: (shortestLength: number) => number;
  /** The exponent on a cell's search value. Below 1, a middling cell keeps more of `searchWorth`. */
  readonly searchCurve: number;
  /** The penalty for firing next to a ship of this length: water that sinking it would have cleared. */
  readonly waste?: (length: number) => number;
}

/** The game lasts until the best-hidden ship is found, and the others tend to turn up on the way. */
const SHIPS_MAY_TOUCH: SearchWeights = {
  urgency: ({ intact }, isShortest) => (intact + 1) ** 0.6 * (isShortest ? 1.2 : 1),
  latticeBonus: (length) => (length === 2 ? 0.24 : 0.16),
  foresight: 4,
  searchWorth: (shortestLength) => (shortestLength === 2 ? 0.43 : 0.55),
  searchCurve: 0.6,
};

/** Most open water must be tried for the one-cell ships. What can be saved is the water round each ship. */
const SHIPS_KEEP_APART: SearchWeights = {
  urgency: ({ length, intact }) => (length * (intact + 1)) ** 0.85,
  latticeBonus: () => 0.1,
  foresight: 0,
  searchWorth: () => 0.23,
  searchCurve: 1,
  waste: (length) => 0.23 * length ** 0.25,
};

export function searchWeightsFor(rules: Ruleset): SearchWeights {
  return rules.mayTouch ? SHIPS_MAY_TOUCH : SHIPS_KEEP_APART;
}
