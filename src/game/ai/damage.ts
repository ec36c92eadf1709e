import { type Berth, isClear } from "../board/berths.ts";
import type { Random } from "../random.ts";
import { hitsOn, type Position } from "./position.ts";

/** A ship supposed to lie through live hits, in berth `at` of a squadron. */
export interface Casualty {
  readonly squadron: number;
  readonly at: number;
  readonly berth: Berth;
  /** Roughly how much supposing it does for an account's chance. */
  readonly promise: number;
}

/** One way to account for the live hits. */
export interface Account {
  readonly casualties: readonly Casualty[];
  /** For each squadron, the ships that it leaves undamaged. */
  readonly spare: readonly number[];
  /** How many ways of naming its ships, and how many accounts dropped for lack of room, it stands for. */
  readonly weight: number;
  /** A guess at its chance, good enough to decide which accounts to keep. */
  readonly promise: number;
}

/** About one cell in this many holds a ship, so each hit accounted for is worth that factor. */
const PER_HIT = 6;

/**
 * Every way to account for the live hits, or a fair sample of about `limit` when there are more.
 * A sample may, rarely, end up empty.
 */
export function accountsOf(position: Position, limit: number, random: Random): Account[] {
  const suspects = suspectsOf(position);
  const spare = position.squadrons.map(({ count }) => count);
  let accounts: Account[] = [{ casualties: [], spare, weight: 1, promise: 1 }];
  for (const hit of position.hits) {
    const through = suspects.filter(({ berth }) => berth.cells.includes(hit));
    const longer: Account[] = [];
    for (const account of accounts) {
      if (account.casualties.some(({ berth }) => berth.cells.includes(hit))) longer.push(account);
      else for (const suspect of through) if (admits(account, suspect)) longer.push(extend(account, suspect));
    }
    accounts = longer.length > limit ? thin(longer, limit, random) : longer;
  }
  return accounts;
}

export function suspectsOf({ squadrons, hits }: Position): Casualty[] {
  const suspects: Casualty[] = [];
  for (const [squadron, { berths, intact }] of squadrons.entries()) {
    for (let at = intact; at < berths.length; at++) {
      const berth = berths[at]!;
      suspects.push({ squadron, at, berth, promise: PER_HIT ** hitsOn(berth, hits) / (intact + 1) });
    }
  }
  return suspects;
}

function admits({ casualties, spare }: Account, suspect: Casualty): boolean {
  return spare[suspect.squadron]! > 0 && isClear(suspect.berth, casualties);
}

function extend({ casualties, spare, weight, promise }: Account, casualty: Casualty): Account {
  const ships = spare[casualty.squadron]!;
  return {
    casualties: [...casualties, casualty],
    spare: spare.with(casualty.squadron, ships - 1),
    weight: weight * ships,
    promise: promise * ships * casualty.promise,
  };
}

/** Systematic resampling. A survivor's weight makes up for its chance of being dropped, so sums stay unbiased. */
function thin(accounts: readonly Account[], limit: number, random: Random): Account[] {
  const stride = accounts.reduce((sum, { promise }) => sum + promise, 0) / limit;
  const kept: Account[] = [];
  let due = random();
  for (const account of accounts) {
    const chance = Math.min(1, account.promise / stride);
    if ((due -= chance) >= 0) continue;
    due++;
    kept.push({ ...account, weight: account.weight / chance, promise: account.promise / chance });
  }
  return kept;
}
