import type { Random } from "../random.ts";
import { CELLS, clash } from "./berths.ts";
import { type Crowding, crowdingOf } from "./crowding.ts";
import { accountsOf } from "./damage.ts";
import { clearanceOf, type Finding, weigh } from "./evidence.ts";
import { theoriesOf, type Theory } from "./habits.ts";
import type { PerBerth, Position, Squadron } from "./position.ts";
import { filled, sum } from "./sums.ts";

/** For each squadron, how many of its ships are expected in each berth. */
export type Odds = readonly PerBerth[];

/** Where the fleet lies, given all that is known. Undefined if `limit` accounts of the hits were too few. */
export function oddsOf(position: Position, limit: number, random: Random): Odds | undefined {
  const { squadrons } = position;
  const crowding = crowdingOf(squadrons);
  const theories = theoriesOf(position);
  const findings = weigh(squadrons, accountsOf(position, limit, random), theories, crowding);
  if (findings.length === 0) return undefined;

  // How many of each squadron's ships are expected to be undamaged.
  const spares = squadrons.map((_, own) =>
    sum(findings.map(({ account, chance }) => chance * account.spare[own]!)),
  );
  const odds = squadrons.map((squadron, own) => {
    const chances = filled(squadron.berths.length, 0);
    if (spares[own] === 0) return chances;
    addHabits(chances, squadron, own, findings, theories);
    avoidCasualties(chances, squadron, own, findings, crowding);
    avoidUndamaged(chances, squadrons, own, spares, crowding);
    const scale = spares[own]! / (sum(chances) || 1);
    for (let at = 0; at < squadron.intact; at++) chances[at]! *= scale;
    return chances;
  });
  for (const { account, chance } of findings)
    for (const { squadron, at } of account.casualties) odds[squadron]![at]! += chance;
  return odds;
}

/** Spreads a squadron's undamaged ships as each habit would, in proportion to the belief in it. */
function addHabits(
  chances: PerBerth,
  { intact }: Squadron,
  own: number,
  findings: readonly Finding[],
  theories: readonly Theory[],
): void {
  for (const [theory, { weights, spaces }] of theories.entries()) {
    let belief = 0;
    for (const { account, byTheory } of findings) belief += byTheory[theory]! * account.spare[own]!;
    const share = belief / spaces[own]!;
    const liked = weights[own]!;
    for (let at = 0; at < intact; at++) chances[at]! += share * liked[at]!;
  }
}

/** Scales each berth by the weight of the accounts that leave it free. */
function avoidCasualties(
  chances: PerBerth,
  { berths, intact }: Squadron,
  own: number,
  findings: readonly Finding[],
  crowding: Crowding,
): void {
  const free = filled(intact, 0);
  for (const { account, chance } of findings) {
    if (account.spare[own] === 0) continue;
    const weight = (chance * account.spare[own]!) / clearanceOf(account, own, crowding);
    const { casualties } = account;
    berths: for (let at = 0; at < intact; at++) {
      for (let ship = 0; ship < casualties.length; ship++)
        if (clash(casualties[ship]!.berth, berths[at]!)) continue berths;
      free[at]! += weight;
    }
  }
  for (let at = 0; at < intact; at++) chances[at]! *= free[at]!;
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

/** The chance of a ship in each cell. */
export function chancesOf({ squadrons }: Position, odds: Odds): Float64Array {
  const chances = new Float64Array(CELLS);
  for (const [own, { berths }] of squadrons.entries())
    for (let at = 0; at < berths.length; at++)
      for (const cell of berths[at]!.cells) chances[cell]! += odds[own]![at]!;
  return chances;
}
