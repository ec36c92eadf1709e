import type { Random } from "../random.ts";
import { CELLS, clash } from "./berths.ts";
import { type Crowding, crowdingOf, type PerBerth } from "./crowding.ts";
import { type Account, accountsOf } from "./damage.ts";
import { theoriesOf, type Theory } from "./habits.ts";
import type { Position, Squadron } from "./position.ts";

/** For each squadron, how many of its ships are expected in each berth. */
export type Odds = readonly PerBerth[];

/** With this many ships afloat they crowd each other enough for a second round to matter. */
const CROWD = 6;

/**
 * Where the fleet lies, given all that is known: each account of the live hits, under each habit, weighted by
 * the room that it leaves for the other ships. Undefined when `limit` accounts were too few to find one.
 */
export function oddsOf(position: Position, limit: number, random: Random): Odds | undefined {
  const { squadrons } = position;
  const crowding = crowdingOf(squadrons, sum(squadrons.map(({ count }) => count)) >= CROWD ? 2 : 1);
  const theories = theoriesOf(position);
  const spaces = theories.map(({ weights }) =>
    squadrons.map(({ intact }, own) => sum(weights[own]!, intact)),
  );
  const harmony = harmonyOf(squadrons, crowding);

  const odds = squadrons.map(({ berths }) => berths.map(() => 0));
  // For each squadron and theory, the weight of undamaged ships.
  const undamaged = squadrons.map(() => theories.map(() => 0));
  let total = 0;
  for (const account of accountsOf(position, limit, random)) {
    const fit = fitOf(account, crowding, harmony);
    let accountWeight = 0;
    for (let theory = 0; theory < theories.length; theory++) {
      const weight = fit * supportOf(account, theories[theory]!, spaces[theory]!);
      for (let own = 0; own < squadrons.length; own++)
        undamaged[own]![theory]! += weight * account.spare[own]!;
      accountWeight += weight;
    }
    for (const { squadron, at } of account.casualties) odds[squadron]![at]! += accountWeight;
    total += accountWeight;
  }
  if (total === 0) return undefined;

  for (const [own, { intact, berths }] of squadrons.entries())
    for (let at = intact; at < berths.length; at++) odds[own]![at]! /= total;
  const spare = undamaged.map((weights) => sum(weights) / total);
  for (const [own, { intact }] of squadrons.entries()) {
    if (spare[own] === 0) continue;
    const chances = odds[own]!;
    for (const [theory, { weights }] of theories.entries()) {
      const share = undamaged[own]![theory]! / total / spaces[theory]![own]!;
      const liked = weights[own]!;
      for (let at = 0; at < intact; at++) chances[at]! += share * liked[at]!;
    }
    makeRoom(squadrons, own, odds, spare, crowding);
  }
  return odds;
}

/** The chance that an undamaged ship of one squadron keeps clear of one of another. */
function harmonyOf(squadrons: readonly Squadron[], crowding: Crowding): number[][] {
  return squadrons.map(({ intact }, own) =>
    crowding[own]!.map((chances) => 1 - sum(chances, intact) / (intact || 1)),
  );
}

/** The chance that the undamaged ships keep clear of the casualties and of each other, pair by pair. */
function fitOf({ casualties, spare, weight }: Account, crowding: Crowding, harmony: number[][]): number {
  let fit = weight;
  for (let own = 0; own < spare.length; own++) {
    for (let ship = 0; ship < spare[own]!; ship++) {
      for (const { squadron, at } of casualties) fit *= 1 - crowding[squadron]![own]![at]!;
      for (let other = 0; other <= own; other++)
        for (let pairs = other === own ? ship : spare[other]!; pairs > 0; pairs--)
          fit *= harmony[own]![other]!;
    }
  }
  return fit;
}

/** The weight that a theory gives to all the fleets that go with an account, were clashes allowed. */
function supportOf({ casualties, spare }: Account, { credit, weights }: Theory, spaces: number[]): number {
  let support = credit;
  for (const { squadron, at } of casualties) support *= weights[squadron]![at]!;
  for (let own = 0; own < spare.length; own++)
    for (let ship = 0; ship < spare[own]!; ship++) support *= spaces[own]!;
  return support;
}

/** Moves a squadron's undamaged ships away from the berths where another ship is likely to be in the way. */
function makeRoom(
  squadrons: readonly Squadron[],
  own: number,
  odds: Odds,
  spare: number[],
  crowding: Crowding,
): void {
  const { berths, intact } = squadrons[own]!;
  const chances = odds[own]!;
  for (const [other, squadron] of squadrons.entries()) {
    const undamaged = spare[other]! / squadron.count;
    const inTheWay = crowding[own]![other]!;
    const blocked = inTheWay.map((chance) => chance * undamaged);
    for (let casualty = squadron.intact; casualty < squadron.berths.length; casualty++) {
      const chance = odds[other]![casualty]! / squadron.count;
      const berth = squadron.berths[casualty]!;
      for (let at = 0; at < intact; at++) if (clash(berth, berths[at]!)) blocked[at]! += chance;
    }
    for (let ships = squadron.count - Number(other === own); ships > 0; ships--)
      for (let at = 0; at < intact; at++) chances[at]! *= Math.max(0, 1 - blocked[at]!);
  }
  const scale = spare[own]! / (sum(chances, intact) || 1);
  for (let at = 0; at < intact; at++) chances[at]! *= scale;
}

/** The chance of a ship in each cell. */
export function chancesOf({ squadrons }: Position, odds: Odds): Float64Array {
  const chances = new Float64Array(CELLS);
  for (const [own, { berths }] of squadrons.entries())
    for (let at = 0; at < berths.length; at++)
      for (const cell of berths[at]!.cells) chances[cell]! += odds[own]![at]!;
  return chances;
}

function sum(values: readonly number[], count = values.length): number {
  let total = 0;
  for (let at = 0; at < count; at++) total += values[at]!;
  return total;
}
