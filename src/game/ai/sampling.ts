import { type Berth, isClear } from "../berths.ts";
import { CELLS } from "../grid.ts";
import { pick, type Random } from "../random.ts";
import type { Account } from "./damage.ts";
import type { Finding } from "./evidence.ts";
import type { Position } from "./position.ts";

/** Samples between pauses: about a millisecond of work. */
const BATCH = 25;

/** A ship without a hit, in one imagined fleet. */
interface Stray {
  readonly berth: Berth;
  /** The berths that it could take if the other undamaged ships were away. */
  readonly choices: readonly Berth[];
}

/**
 * The chance of a ship in each cell of a uniformly dealt fleet, by importance sampling of whole fleets. It is
 * slower than `estimateOf`, but takes no shortcut: `findings` only decides how many samples each account gets.
 * Undefined if every sample ran out of room.
 */
export function* sampleChances(
  position: Position,
  findings: readonly Finding[],
  samples: number,
  random: Random,
): Generator<void, Float64Array | undefined> {
  const chances = new Float64Array(CELLS);
  let total = 0;
  let imagined = 0;
  for (const { account, chance } of findings) {
    const choices = choicesOf(position, account);
    const share = Math.ceil(chance * samples);
    for (let sample = 0; sample < share; sample++) {
      if (++imagined % BATCH === 0) yield;
      const { strays, ways } = imagine(choices, random);
      if (ways === 0) continue;
      const weight = (ways * account.weight) / share;
      total += weight;
      for (const { berth } of account.casualties) for (const cell of berth.cells) chances[cell]! += weight;
      for (const stray of strays) spread(chances, stray, strays, weight);
    }
  }
  return total > 0 ? chances.map((weight) => weight / total) : undefined;
}

/** For each ship that an account leaves undamaged, longest first, its berths clear of the casualties. */
function choicesOf({ squadrons }: Position, { casualties, spare }: Account): (readonly Berth[])[] {
  const choices = squadrons.flatMap(({ berths, intact }, own) => {
    const clear = berths.slice(0, intact).filter((berth) => isClear(berth, casualties));
    return Array.from({ length: spare[own]! }, () => clear);
  });
  return choices.toReversed();
}

/** Places the ships in turn. `ways` multiplies the choices that each had, which undoes the bias of going in turn. */
function imagine(ships: readonly (readonly Berth[])[], random: Random): { strays: Stray[]; ways: number } {
  const strays: Stray[] = [];
  let ways = 1;
  for (const choices of ships) {
    const free = choices.filter((berth) => isClear(berth, strays));
    ways *= free.length;
    if (ways === 0) break;
    strays.push({ berth: pick(random, free), choices });
  }
  return { strays, ways };
}

/** Counts a ship in every berth that the others leave it, not only the one drawn: far less noise for the work. */
function spread(chances: Float64Array, stray: Stray, strays: readonly Stray[], weight: number): void {
  const others = strays.filter((other) => other !== stray);
  const free = stray.choices.filter((berth) => isClear(berth, others));
  const share = weight / free.length;
  for (const { cells } of free) for (const cell of cells) chances[cell]! += share;
}
