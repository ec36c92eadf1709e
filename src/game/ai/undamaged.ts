import { crossesAny, isClear } from "../board/berths.ts";
import { CELLS } from "../board/grid.ts";
import type { Crowding } from "./crowding.ts";
import { clearanceOf, type WeighedAccount } from "./evidence.ts";
import type { HabitFit } from "./habit-fits.ts";
import type { PerBerth, Squadron } from "./position.ts";
import { filled, sum } from "./sums.ts";

/** For each squadron, how many undamaged ships are expected in each berth. */
export function placeUndamaged(
  squadrons: readonly Squadron[],
  weighed: readonly WeighedAccount[],
  fits: readonly HabitFit[],
  crowding: Crowding,
): PerBerth[] {
  const spares = squadrons.map((_, own) =>
    sum(weighed.map(({ account, chance }) => chance * account.spare[own]!)),
  );
  const claimed = claimedByCasualties(weighed);
  return squadrons.map((squadron, own) => {
    const chances = filled(squadron.berths.length, 0);
    if (spares[own] === 0) return chances;
    addHabits(chances, squadron, own, weighed, fits);
    avoidCasualties(chances, squadron, own, weighed, crowding, claimed);
    avoidUndamaged(chances, squadrons, own, spares, crowding);
    const scale = spares[own]! / (sum(chances) || 1);
    for (let at = 0; at < squadron.intact; at++) chances[at]! *= scale;
    return chances;
  });
}

/** Spreads a squadron's undamaged ships as each habit would, in proportion to the belief in it. */
function addHabits(
  chances: PerBerth,
  { intact }: Squadron,
  own: number,
  weighed: readonly WeighedAccount[],
  fits: readonly HabitFit[],
): void {
  for (const [habit, { weights, intactTotals }] of fits.entries()) {
    let belief = 0;
    for (const { account, byHabit } of weighed) belief += byHabit[habit]! * account.spare[own]!;
    const share = belief / intactTotals[own]!;
    const byBerth = weights[own]!;
    for (let at = 0; at < intact; at++) chances[at]! += share * byBerth[at]!;
  }
}

/** Scales each berth by the weight of the accounts that leave it free. */
function avoidCasualties(
  chances: PerBerth,
  { berths, intact }: Squadron,
  own: number,
  weighed: readonly WeighedAccount[],
  crowding: Crowding,
  claimed: readonly number[],
): void {
  const admitting = weighed.filter(({ account }) => account.spare[own]! > 0);
  const weights = admitting.map(
    ({ account, chance }) => (chance * account.spare[own]!) / clearanceOf(account, own, crowding),
  );
  const total = sum(weights);
  for (let at = 0; at < intact; at++) {
    const berth = berths[at]!;
    // Most berths are nowhere near the damage, and every account leaves them free.
    let free = crossesAny(berth, claimed) ? 0 : total;
    if (free === 0)
      for (let which = 0; which < admitting.length; which++)
        if (isClear(berth, admitting[which]!.account.casualties)) free += weights[which]!;
    chances[at]! *= free;
  }
}

/** Marks the cells that some account denies to other ships. */
function claimedByCasualties(weighed: readonly WeighedAccount[]): number[] {
  const claimed = filled(CELLS, 0);
  for (const { account } of weighed) {
    for (const { berth } of account.casualties) {
      for (const cell of berth.cells) claimed[cell] = 1;
      for (const cell of berth.margin) claimed[cell] = 1;
    }
  }
  return claimed;
}

/** Scales each berth by the chance that no other undamaged ship is in its way. */
function avoidUndamaged(
  chances: PerBerth,
  squadrons: readonly Squadron[],
  own: number,
  spares: readonly number[],
  crowding: Crowding,
): void {
  const { intact } = squadrons[own]!;
  for (const [other, { count }] of squadrons.entries()) {
    const undamaged = Math.min(1, spares[other]! / count);
    const inTheWay = crowding[own]![other]!;
    for (let ships = count - Number(other === own); ships > 0; ships--)
      for (let at = 0; at < intact; at++) chances[at]! *= 1 - undamaged * inTheWay[at]!;
  }
}
