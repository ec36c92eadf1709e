import type { Fleet } from "../../board/fleet.ts";
import type { Cell } from "../../board/grid.ts";
import type { Ruleset } from "../../board/rules.ts";
import { commonHabits, type Habit } from "../habits.ts";
import { berthsIn } from "../position.ts";
import { sum } from "../sums.ts";
import { posteriorsOf } from "../habit-fits.ts";
import { favouritesOf, mirrorsOf, repeatsOf } from "./repeats.ts";
import { styleHabit } from "./style.ts";

/** What the admiral keeps of one player's finished games under one ruleset. */
export interface Memory {
  /** The player's latest fleets, all different, newest first. */
  readonly fleets: readonly Fleet[];
  /** The cells that the player fired at in their latest games, in order; the newest game first. */
  readonly searches: readonly (readonly Cell[])[];
  /** By a habit's name, its share of the belief, from how well it predicted the fleets so far. */
  readonly trust: Readonly<Record<string, number>>;
}

export const KEPT = { fleets: 10, searches: 8 } as const;

/** A game given up sooner than this shows nothing of how its player searches. */
const SHORTEST_SEARCH = 10;
/** The chance supposed, at each game, that the player has changed their ways. It bounds what a bait can cost. */
const CHANGE_CHANCE = 0.1;

/** The memory after one more game, in which the player laid out `fleet` and fired at `fired`. */
export function remember(
  memory: Memory | undefined,
  rules: Ruleset,
  fleet: Fleet,
  fired: readonly Cell[],
): Memory {
  const { fleets = [], searches = [] } = memory ?? {};
  const others = fleets.filter((other) => !isSame(other, fleet));
  return {
    fleets: [fleet, ...others].slice(0, KEPT.fleets),
    searches: fired.length < SHORTEST_SEARCH ? searches : [fired, ...searches].slice(0, KEPT.searches),
    trust: trustAfter(rules, memory, fleet),
  };
}

/** The ways that this player may lay out their next fleet, each with its chance. */
export function expectedHabits(rules: Ruleset, memory: Memory | undefined): Habit[] {
  if (!memory) return commonHabits(rules);
  const fleets = memory.fleets.map((fleet) => berthsIn(rules, fleet));
  const habits = [
    ...commonHabits(rules),
    ...repeatsOf(rules, fleets),
    ...mirrorsOf(rules, fleets),
    favouritesOf(rules, fleets),
    styleHabit(rules, fleets),
  ];
  const priors = sharesByName(
    habits,
    habits.map(({ prior }) => prior),
  );
  // Habits of one name, such as repeating this fleet or that, divide its trust as they divide its prior.
  const total = sum(habits.map(({ prior }) => prior));
  return habits.map((habit) => {
    const prior = priors[habit.name]!;
    const trust = (1 - CHANGE_CHANCE) * (memory.trust[habit.name] ?? prior) + CHANGE_CHANCE * prior;
    return { ...habit, prior: (trust * habit.prior) / (prior * total) };
  });
}

/** Bayes' rule. Each habit is judged on a fleet that it was not made from. */
function trustAfter(rules: Ruleset, memory: Memory | undefined, fleet: Fleet): Memory["trust"] {
  const habits = expectedHabits(rules, memory);
  return sharesByName(habits, posteriorsOf(rules, berthsIn(rules, fleet), habits));
}

function sharesByName(habits: readonly Habit[], weights: readonly number[]): Record<string, number> {
  const total = sum(weights);
  const shares: Record<string, number> = {};
  for (const [at, { name }] of habits.entries()) shares[name] = (shares[name] ?? 0) + weights[at]! / total;
  return shares;
}

function isSame(fleet: Fleet, other: Fleet): boolean {
  return fleet.every(({ origin, direction }, ship) => {
    return origin === other[ship]?.origin && direction === other[ship].direction;
  });
}
