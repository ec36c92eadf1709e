import type { Random } from "../random.ts";
import type { Position } from "../ai/position.ts";
import { type Batch, fleetDrawer } from "./fleets.ts";

/** How well the chances must be known, and how much work that is worth. */
export interface Precision {
  /** The standard error allowed in any cell. */
  readonly error: number;
  /** With fewer fleets than this carrying the weight, the error itself cannot be trusted. */
  readonly effective: number;
  /** The most fleets to draw. */
  readonly fleets: number;
}

/** The error is read from the spread of this many batches, which grow until it is small enough. */
const BATCHES = 16;
/** Fleets added to a batch at first, and at most: about a millisecond of work. */
const STEP = { first: 12, most: 100 };

/** The chance of a ship in each cell, from drawn fleets. Undefined if they leave it in doubt. */
export function* sampleChances(
  position: Position,
  { error, effective, fleets }: Precision,
  random: Random,
): Generator<void, number[] | undefined> {
  const draw = fleetDrawer(position, random);
  const batches = Array.from({ length: BATCHES }, () => draw(STEP.first));
  for (let size = STEP.first; ;) {
    const whole = batches.reduce(joined);
    const chances = whole.cells.map((weight) => weight / whole.weight);
    const errorAt = (cell: number): number =>
      Math.hypot(...batches.map(({ cells, weight }) => cells[cell]! - chances[cell]! * weight)) /
      whole.weight;
    if (
      whole.weight ** 2 > effective * whole.squares &&
      position.open.every((cell) => errorAt(cell) <= error)
    )
      return chances;

    const step = Math.min(size, STEP.most);
    if ((size += step) * BATCHES > fleets) return undefined;
    for (const [at, batch] of batches.entries()) {
      batches[at] = joined(batch, draw(step));
      yield;
    }
  }
}

function joined(one: Batch, other: Batch): Batch {
  return {
    weight: one.weight + other.weight,
    squares: one.squares + other.squares,
    cells: one.cells.map((weight, cell) => weight + other.cells[cell]!),
  };
}
