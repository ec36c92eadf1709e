import type { Crowding } from "./crowding.ts";
import type { Account } from "./damage.ts";
import type { Theory } from "./theories.ts";
import type { Squadron } from "./position.ts";
import { sum } from "./sums.ts";

/** An account of the live hits, with its chance. */
export interface Finding {
  readonly account: Account;
  readonly chance: number;
  /** The part of `chance` that comes from each theory. */
  readonly byTheory: readonly number[];
}

/** Bayes' rule: each account, under each theory, weighs as much as the fleets that go with it. */
export function weigh(
  squadrons: readonly Squadron[],
  accounts: readonly Account[],
  theories: readonly Theory[],
  crowding: Crowding,
): Finding[] {
  const harmony = harmonyOf(squadrons, crowding);
  const weights = accounts.map((account) => {
    const fit = fitOf(account, crowding, harmony);
    return theories.map((theory) => fit * supportOf(account, theory));
  });
  const total = sum(weights.map((own) => sum(own)));
  const findings: Finding[] = [];
  for (const [at, account] of accounts.entries()) {
    const byTheory = weights[at]!.map((weight) => weight / total);
    const chance = sum(byTheory);
    if (chance > 0) findings.push({ account, chance, byTheory });
  }
  return findings;
}

/** The weight that a theory gives to all the fleets that go with an account, were clashes allowed. */
function supportOf({ casualties, spare, weight }: Account, { credit, weights, spaces }: Theory): number {
  let support = credit * weight;
  for (const { squadron, at } of casualties) support *= weights[squadron]![at]!;
  for (let own = 0; own < spare.length; own++)
    for (let ship = 0; ship < spare[own]!; ship++) support *= spaces[own]!;
  return support;
}

/** The chance that the undamaged ships keep clear of the casualties and of each other, taken pair by pair. */
function fitOf(account: Account, crowding: Crowding, harmony: readonly number[][]): number {
  const { spare } = account;
  let fit = 1;
  for (let own = 0; own < spare.length; own++) {
    for (let ship = 0; ship < spare[own]!; ship++) {
      fit *= clearanceOf(account, own, crowding);
      for (let other = 0; other <= own; other++)
        for (let pairs = other === own ? ship : spare[other]!; pairs > 0; pairs--)
          fit *= harmony[own]![other]!;
    }
  }
  return fit;
}

/** The chance that an undamaged ship of one squadron keeps clear of an account's casualties. */
export function clearanceOf({ casualties }: Account, own: number, crowding: Crowding): number {
  let clearance = 1;
  for (const { squadron, at } of casualties) clearance *= 1 - crowding[squadron]![own]![at]!;
  return clearance;
}

/** For each two squadrons, the chance that an undamaged ship of one keeps clear of one of the other. */
function harmonyOf(squadrons: readonly Squadron[], crowding: Crowding): number[][] {
  return squadrons.map(({ intact }, own) =>
    crowding[own]!.map((chances) => 1 - sum(chances, intact) / (intact || 1)),
  );
}
