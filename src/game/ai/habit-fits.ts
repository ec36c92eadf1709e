import { type Berth, crossesAny, perLength } from "../board/berths.ts";
import { CELLS } from "../board/grid.ts";
import type { Ruleset } from "../board/rules.ts";
import type { Habit } from "./habits.ts";
import type { PerBerth, Position } from "./position.ts";
import { filled, sum } from "./sums.ts";

/** How well one habit fits a position, and where it puts the ships afloat. */
export interface HabitFit {
  /** The habit's prior, times how well it predicted the sunk ships. Not normalised. */
  readonly posterior: number;
  /** For each squadron, how much likelier than in a uniform deal the habit makes each berth. */
  readonly weights: readonly PerBerth[];
  /** For each squadron, the total weight of its intact berths. */
  readonly intactTotals: readonly number[];
}

/** Roughly the chance that a ship of this length shares a side with one other ship, both dealt uniformly. */
const contactRateOf = perLength((rules, length) => {
  if (!rules.mayTouch) return 0;
  // Whichever way it points, the other touches from about twice as many places as their lengths add up to.
  const other = sum(rules.ships.map((ship) => ship.length)) / rules.ships.length;
  return (2 * (length + other)) / rules.size ** 2;
});

export function fitHabits({ rules, sunk, squadrons }: Position, habits: readonly Habit[]): HabitFit[] {
  const posteriors = posteriorsOf(rules, sunk, habits);
  const besideWreck = filled(CELLS, 0);
  for (const { beside } of sunk) for (const cell of beside) besideWreck[cell] = 1;

  const weights = squadrons.map(({ length, berths }) => {
    const touching = berths.map((berth) => crossesAny(berth, besideWreck));
    const share = shareTouching(rules, length, sunk.length);
    return habits.map((habit) => {
      const { contact } = habit;
      const byBerth = habit.weights(length);
      const scale = 1 / meanFactor(contact, share);
      const own = filled(berths.length, 0);
      for (let at = 0; at < berths.length; at++)
        own[at] = byBerth[berths[at]!.index]! * (touching[at] ? contact * scale : scale);
      return own;
    });
  });
  return posteriors.map((posterior, habit) => ({
    posterior,
    weights: weights.map((own) => own[habit]!),
    intactTotals: weights.map((own, at) => sum(own[habit]!, squadrons[at]!.intact)),
  }));
}

/** For each habit, its prior times how much better than a uniform deal it predicted these ships. */
export function posteriorsOf(rules: Ruleset, ships: readonly Berth[], habits: readonly Habit[]): number[] {
  const posteriors = habits.map(({ prior }) => prior);
  for (const [earlier, berth] of ships.entries()) {
    const { length } = berth.cells;
    const touches = touchesAny(berth, ships.slice(0, earlier));
    const share = shareTouching(rules, length, earlier);
    for (const [habit, { contact, weights }] of habits.entries())
      posteriors[habit]! *=
        (weights(length)[berth.index]! * (touches ? contact : 1)) / meanFactor(contact, share);
  }
  return posteriors;
}

export function touchesAny({ beside }: Berth, others: readonly Berth[]): boolean {
  return others.some(({ cells }) => cells.some((cell) => beside.includes(cell)));
}

/** The chance that a uniformly dealt ship shares a side with any of so many others. */
export function shareTouching(rules: Ruleset, length: number, others: number): number {
  return 1 - (1 - contactRateOf(rules, length)) ** others;
}

function meanFactor(contact: number, shareTouched: number): number {
  return 1 + (contact - 1) * shareTouched;
}
