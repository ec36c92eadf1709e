import { CELLS } from "../board/grid.ts";
import type { Random } from "../random.ts";
import { countsOf } from "./counting.ts";
import { crowdingOf } from "./crowding.ts";
import { accountsOf } from "./damage.ts";
import { type WeighedAccount, weigh } from "./evidence.ts";
import { commonHabits, type Habit } from "./habits.ts";
import type { PerBerth, Position } from "./position.ts";
import { filled, sum } from "./sums.ts";
import { fitHabits } from "./habit-fits.ts";
import { placeUndamaged } from "./undamaged.ts";

/** Where the fleet lies, given all that is known. */
export interface Estimate {
  readonly weighed: readonly WeighedAccount[];
  /** For each squadron, how many of its ships are expected in each berth. */
  readonly odds: readonly PerBerth[];
  /** For each squadron, the chance of one of its undamaged ships in each cell. */
  readonly undamaged: readonly (readonly number[])[];
  /** The chance of a damaged ship in each cell. */
  readonly damaged: readonly number[];
  /** The chance of any ship in each cell. */
  readonly chances: readonly number[];
}

/** How many accounts of the live hits are kept, which bounds the work. */
export const ACCOUNTS = 200;

export function estimateOf(
  position: Position,
  random: Random,
  limit = ACCOUNTS,
  habits: readonly Habit[] = commonHabits(position.rules),
): Estimate {
  const { squadrons } = position;
  const crowding = crowdingOf(squadrons);
  const fits = fitHabits(position, habits);
  const weighed = weigh(squadrons, accountsOf(position, limit, random), fits, crowding);
  // In a great tangle of hits, every account that was kept may prove impossible.
  const odds = weighed.length > 0 ? placeUndamaged(squadrons, weighed, fits, crowding) : roughOdds(position);
  for (const { account, chance } of weighed)
    for (const { squadron, at } of account.casualties) odds[squadron]![at]! += chance;
  return { weighed, odds, ...chancesByCell(position, odds) };
}

function roughOdds({ squadrons, hits }: Position): PerBerth[] {
  return squadrons.map((squadron) => {
    const counts = countsOf(squadron, hits);
    const scale = squadron.count / sum(counts);
    return counts.map((count) => count * scale);
  });
}

export function chancesByCell(
  { squadrons, open }: Position,
  odds: readonly PerBerth[],
): Omit<Estimate, "weighed" | "odds"> {
  const damaged = filled(CELLS, 0);
  const undamaged = squadrons.map(({ berths, intact, length }, own) => {
    const heat = filled(CELLS, 0);
    for (let at = 0; at < berths.length; at++) {
      const { cells } = berths[at]!;
      const tally = at < intact ? heat : damaged;
      for (let part = 0; part < length; part++) tally[cells[part]!]! += odds[own]![at]!;
    }
    return heat;
  });
  const chances = damaged.slice();
  for (const heat of undamaged) for (const cell of open) chances[cell]! += heat[cell]!;
  return { undamaged, damaged, chances };
}
