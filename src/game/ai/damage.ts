import { type Berth, isClear } from "../board/berths.ts";
import type { Random } from "../random.ts";
import { hitsOn, type Position } from "./position.ts";

/** A ship supposed to lie through live hits, in berth `at` of a squadron. */
export interface Casualty {
  readonly squadron: number;
  readonly at: number;
  readonly berth: Berth;
  /** Roughly the factor by which this casualty raises an account's chance. */
  readonly roughWeight: number;
}

/** One way to account for the live hits. */
export interface Account {
  readonly casualties: readonly Casualty[];
  /** For each squadron, the ships that it leaves undamaged. */
  readonly spare: readonly number[];
  /** How many ways of naming its ships, and how many accounts dropped by `thin`, this account stands for. */
  readonly weight: number;
  /** A guess at the account's chance, good enough to decide which accounts to keep. */
  readonly roughWeight: number;
}

/** About one cell in this many holds a ship, so each hit accounted for is worth that factor. */
const PER_HIT = 6;

/**
 * Every way to account for the live hits, or a fair sample of about `limit` when there are more.
 * A sample may, rarely, end up empty.
 */
export function accountsOf(position: Position, limit: number, random: Random): Account[] {
  const candidates = possibleCasualties(position);
  const spare = position.squadrons.map(({ count }) => count);
  let accounts: Account[] = [{ casualties: [], spare, weight: 1, roughWeight: 1 }];
  for (const hit of position.hits) {
    const through = candidates.filter(({ berth }) => berth.cells.includes(hit));
    const longer: Account[] = [];
    for (const account of accounts) {
      if (account.casualties.some(({ berth }) => berth.cells.includes(hit))) longer.push(account);
      else
        for (const candidate of through)
          if (admits(account, candidate)) longer.push(extend(account, candidate));
    }
    accounts = longer.length > limit ? thin(longer, limit, random) : longer;
  }
  return accounts;
}

/** Every berth through a live hit. */
export function possibleCasualties({ squadrons, hits }: Position): Casualty[] {
  const candidates: Casualty[] = [];
  for (const [squadron, { berths, intact }] of squadrons.entries()) {
    for (let at = intact; at < berths.length; at++) {
      const berth = berths[at]!;
      candidates.push({ squadron, at, berth, roughWeight: PER_HIT ** hitsOn(berth, hits) / (intact + 1) });
    }
  }
  return candidates;
}

function admits({ casualties, spare }: Account, candidate: Casualty): boolean {
  return spare[candidate.squadron]! > 0 && isClear(candidate.berth, casualties);
}

function extend({ casualties, spare, weight, roughWeight }: Account, casualty: Casualty): Account {
  const ships = spare[casualty.squadron]!;
  return {
    casualties: [...casualties, casualty],
    spare: spare.with(casualty.squadron, ships - 1),
    weight: weight * ships,
    roughWeight: roughWeight * ships * casualty.roughWeight,
  };
}

/** Systematic resampling. A survivor's weight makes up for its chance of being dropped, so sums stay unbiased. */
function thin(accounts: readonly Account[], limit: number, random: Random): Account[] {
  const stride = accounts.reduce((sum, { roughWeight }) => sum + roughWeight, 0) / limit;
  const kept: Account[] = [];
  let due = random();
  for (const account of accounts) {
    const chance = Math.min(1, account.roughWeight / stride);
    if ((due -= chance) >= 0) continue;
    due++;
    kept.push({ ...account, weight: account.weight / chance, roughWeight: account.roughWeight / chance });
  }
  return kept;
}
