import fc from "fast-check";
import type { Chart } from "../../src/game/board/chart.ts";
import { dealFleet } from "../../src/game/board/deal.ts";
import { clashesOf, type Direction, type Fleet, isComplete, shipsOf } from "../../src/game/board/fleet.ts";
import { type Cell, cellAt, cellName, columnOf, rowOf } from "../../src/game/board/grid.ts";
import { seededRandom } from "../../src/game/random.ts";
import type { Result } from "../../src/game/result.ts";
import { type Ruleset, type RulesetId, RULESETS } from "../../src/game/board/rules.ts";
import { survey } from "../../src/game/board/waters.ts";

export const ALL_RULES = Object.values(RULESETS);

// These read only the plainest notation, so that no test of the rules rests on the parser.
export const cell = (name: string): Cell =>
  cellAt("ABCDEFGHIJ".indexOf(name.charAt(0).toUpperCase()), Number(name.slice(1)) - 1);
export const cells = (text: string) => text.split(" ").filter(Boolean).map(cell);
export const names = (list: readonly Cell[]) => list.map(cellName).join(" ");
export const fleet = (text: string): Fleet =>
  text.split(" ").map((ship) => ({ direction: ship.charAt(0) as Direction, origin: cell(ship.slice(1)) }));

export const FLEETS: Record<RulesetId, Fleet> = {
  quick: fleet("hb2 hb4 vh5"),
  classic: fleet("hb2 hb4 hb6 hb8 vj9"),
  armada: fleet("ha1 ha2 ha3 ha4 ha6 ha7 ha8 ha10 hd10 hj10"),
  seabattle: fleet("hb2 hg2 hb4 hf4 hi4 hb6 he6 hg6 hi6 hj10"),
};

export const dealt = (rules: Ruleset) => fc.nat().map((seed) => dealFleet(rules, seededRandom(seed)));

export const shipCells = (rules: Ruleset, ships: Fleet) =>
  shipsOf(rules, ships).flatMap((ship) => ship.cells);

/** In king's moves: 1 for cells that touch, at a side or a corner. */
export const distance = (a: Cell, b: Cell) =>
  Math.max(Math.abs(columnOf(a) - columnOf(b)), Math.abs(rowOf(a) - rowOf(b)));

export function valueOf<T>(result: Result<T, unknown>): T {
  if (!result.ok) throw new Error(`Refused: ${JSON.stringify(result.refusal)}`);
  return result.value;
}

export const refusalOf = <R>(result: Result<unknown, R>) => (result.ok ? undefined : result.refusal);

export const chartAfter = (rules: Ruleset, shots: string, hidden = FLEETS[rules.id]): Chart =>
  survey(rules, { fleet: hidden, shots: cells(shots) });

export function isLegal(rules: Ruleset, fleet: Fleet): boolean {
  return isComplete(rules, fleet) && clashesOf(rules, shipsOf(rules, fleet)).length === 0;
}
