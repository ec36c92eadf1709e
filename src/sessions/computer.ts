import { chooseShot } from "../game/ai/computer.ts";
import { type Battle, chartFor, fire, hasBegun, victor } from "../game/battle.ts";
import { below, type Random, seededRandom } from "../game/random.ts";
import type { Seat } from "../game/seats.ts";
import type { Level } from "../game/terms.ts";

export const COMPUTER: Seat = 1;

/** Plays the computer's turn, if it has one. It is shown its chart, and nothing else. */
export function withComputerTurn(battle: Battle, level: Level, random: Random): Battle {
  // It samples heavily, which a seeded stream does far faster than a secure one.
  const fast = seededRandom(below(random, 2 ** 32));
  while (hasBegun(battle) && battle.turn === COMPUTER && victor(battle) === undefined) {
    const step = fire(battle, COMPUTER, chooseShot(level, chartFor(battle, COMPUTER), fast));
    if (!step.ok) throw new Error(`The computer's shot was refused: ${step.refusal.why}`);
    battle = step.value;
  }
  return battle;
}
