import type { Random } from "../random.ts";
import type { Position } from "../ai/position.ts";
import { countChances } from "./exact.ts";
import { type Precision, sampleChances } from "./sampling.ts";

/** Rough chances are good enough to add up over a game, where errors cancel. */
const ROUGH: Precision = { error: 0.05, effective: 20, fleets: 800 };
const ROUGH_STATES = 1000;
/** Close chances are good enough to show: an error of 5 points would be five standard errors. */
const CLOSE: Precision = { error: 0.01, effective: 200, fleets: 30_000 };
/** A crowded grid is quicker to count than to sample, so a short count is tried first, and a long one last. */
const CLOSE_STATES = { first: 3000, last: 40_000 };

/** By cell, the chance of a ship in a uniformly dealt fleet. Undefined where it is too hard to work out. */
type Chances = Generator<void, readonly number[] | undefined>;

export function* roughChances(position: Position, random: Random): Chances {
  return (yield* sampleChances(position, ROUGH, random)) ?? (yield* countChances(position, ROUGH_STATES));
}

export function* closeChances(position: Position, random: Random): Chances {
  return (
    (yield* countChances(position, CLOSE_STATES.first)) ??
    (yield* sampleChances(position, CLOSE, random)) ??
    (yield* countChances(position, CLOSE_STATES.last))
  );
}
