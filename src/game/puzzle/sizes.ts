import { type Ruleset, RULESETS } from "../board/rules.ts";
import type { PuzzleSize } from "../terms.ts";
import { weekOf } from "../seasons/periods.ts";

export function puzzleRuleset(size: number, lengths: readonly number[]): Ruleset {
  const { seabattle } = RULESETS;
  const ships = lengths.map((length) => seabattle.ships.find((ship) => ship.length === length)!);
  return { ...seabattle, size, ships, oneHitSinks: true, showsNumbers: true };
}

export const PUZZLE_RULES: Readonly<Record<PuzzleSize, Ruleset>> = {
  6: puzzleRuleset(6, [3, 2, 2, 1, 1]),
  7: puzzleRuleset(7, [4, 3, 2, 2, 1, 1]),
  8: puzzleRuleset(8, [4, 3, 3, 2, 2, 2]),
};

const FROM_MONDAY: readonly PuzzleSize[] = [6, 6, 7, 7, 7, 8, 8];

/** The daily puzzle grows from Monday to the weekend. */
export function sizeOn(day: number): PuzzleSize {
  return FROM_MONDAY[day - weekOf(day)]!;
}
