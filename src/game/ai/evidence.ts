import type { Crowding } from "./crowding.ts";
import type { Account } from "./damage.ts";
import type { HabitFit } from "./habit-fits.ts";
import type { Squadron } from "./position.ts";
import { sum } from "./sums.ts";

/** An account of the live hits, and the chance that it is the true one. */
export interface WeighedAccount {
  readonly account: Account;
  readonly chance: number;
  /** The part of `chance` that comes from each habit. */
  readonly byHabit: readonly number[];
}

/** Bayes' rule: each account, under each habit, weighs as much as the fleets that go with it. */
export function weigh(
  squadrons: readonly Squadron[],
  accounts: readonly Account[],
  fits: readonly HabitFit[],
  crowding: Crowding,
): WeighedAccount[] {
  const pairClearances = pairClearancesOf(squadrons, crowding);
  const weights = accounts.map((account) => {
    const noClash = chanceOfNoClash(account, crowding, pairClearances);
    return fits.map((fit) => noClash * supportOf(account, fit));
  });
  const total = sum(weights.map((own) => sum(own)));
  const weighed: WeighedAccount[] = [];
  for (const [at, account] of accounts.entries()) {
    const byHabit = weights[at]!.map((weight) => weight / total);
    const chance = sum(byHabit);
    if (chance > 0) weighed.push({ account, chance, byHabit });
  }
  return weighed;
}

/** The weight that a habit gives to all the fleets that go with an account, were clashes allowed. */
function supportOf(
  { casualties, spare, weight }: Account,
  { posterior, weights, intactTotals }: HabitFit,
): number {
  let support = posterior * weight;
  for (const { squadron, at } of casualties) support *= weights[squadron]![at]!;
  for (let own = 0; own < spare.length; own++)
    for (let ship = 0; ship < spare[own]!; ship++) support *= intactTotals[own]!;
  return support;
}

/** The chance that the undamaged ships keep clear of the casualties and of each other, taken pair by pair. */
function chanceOfNoClash(account: Account, crowding: Crowding, pairClearances: readonly number[][]): number {
  const { spare } = account;
  let chance = 1;
  for (let own = 0; own < spare.length; own++) {
    for (let ship = 0; ship < spare[own]!; ship++) {
      chance *= clearanceOf(account, own, crowding);
      for (let other = 0; other <= own; other++)
        for (let pairs = other === own ? ship : spare[other]!; pairs > 0; pairs--)
          chance *= pairClearances[own]![other]!;
    }
  }
  return chance;
}

/** The chance that an undamaged ship of one squadron keeps clear of an account's casualties. */
export function clearanceOf({ casualties }: Account, own: number, crowding: Crowding): number {
  let clearance = 1;
  for (const { squadron, at } of casualties) clearance *= 1 - crowding[squadron]![own]![at]!;
  return clearance;
}

/** For each two squadrons, the chance that an undamaged ship of one keeps clear of one of the other. */
function pairClearancesOf(squadrons: readonly Squadron[], crowding: Crowding): number[][] {
  return squadrons.map(({ intact }, own) =>
    crowding[own]!.map((chances) => 1 - sum(chances, intact) / (intact || 1)),
  );
}
