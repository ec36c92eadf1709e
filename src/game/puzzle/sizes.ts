import { type Ruleset, RULESETS } from "../board/rules.ts";
import type { PuzzleSize } from "../terms.ts";

export function puzzleRules(size: number, lengths: readonly number[]): Ruleset {
  const { seabattle } = RULESETS;
  const ships = lengths.map((length) => seabattle.ships.find((ship) => ship.length === length)!);
  return { ...seabattle, size, ships, oneHitSinks: true, showsNumbers: true };
}

export const PUZZLE_RULES: Readonly<Record<PuzzleSize, Ruleset>> = {
  6: puzzleRules(6, [3, 2, 2, 1, 1]),
  7: puzzleRules(7, [4, 3, 2, 2, 1, 1]),
  8: puzzleRules(8, [4, 3, 3, 2, 2, 2]),
};

/** From Thursday, which day 0 was. */
const WEEK: readonly PuzzleSize[] = [7, 7, 8, 8, 6, 6, 7];

/** The daily puzzle grows from Monday to the weekend. */
export function sizeOn(day: number): PuzzleSize {
  return WEEK[day % WEEK.length]!;
}
