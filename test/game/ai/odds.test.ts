import { describe, expect, test } from "vitest";
import { withoutPause } from "../../../bench/arena/games.ts";
import { accountsOf } from "../../../src/game/ai/damage.ts";
import { estimateOf } from "../../../src/game/ai/odds.ts";
import { positionOf } from "../../../src/game/ai/position.ts";
import { countChances } from "../../../src/game/review/exact.ts";
import { sampleChances } from "../../../src/game/review/sampling.ts";
import type { Chart } from "../../../src/game/board/chart.ts";
import { seededRandom } from "../../../src/game/random.ts";
import { type Ruleset, RULESETS } from "../../../src/game/board/rules.ts";
import { cell, chartAfter, fleet } from "../fixtures.ts";
import { exactChances, mean, times } from "./fixtures.ts";

const { classic } = RULESETS;

// Small enough to try every fleet.
const POND: Ruleset = {
  ...classic,
  size: 5,
  ships: [
    { name: "Cruiser", length: 3 },
    { name: "Destroyer", length: 2 },
    { name: "Destroyer", length: 2 },
  ],
};
const inPond = (mayTouch: boolean, shots: string) =>
  chartAfter({ ...POND, mayTouch }, shots, fleet("hb2 va4 hd5"));

const estimated = (chart: Chart) => estimateOf(positionOf(chart), seededRandom(1)).chances;

function worstError(chances: ArrayLike<number>, exact: ReadonlyMap<number, number>) {
  return Math.max(...[...exact].map(([open, chance]) => Math.abs(chances[open]! - chance)));
}

describe.each([
  ["only misses", "C3 A1 E3 C4 C5"],
  ["one hit", "C3 A1 E3 C2 C4"],
  ["hits on two ships", "C3 C2 A4 B4 E1"],
  ["a line of hits and a sunk ship", "C3 B2 C2 A4 A5"],
])("after %s", (_, shots) => {
  test.each([true, false])("the chances match a count of every fleet (ships may touch: %s)", (mayTouch) => {
    const chart = inPond(mayTouch, shots);
    const exact = exactChances(chart);
    const position = positionOf(chart);
    const { chances } = estimateOf(position, seededRandom(1));
    const precision = { error: 0.005, effective: 200, fleets: 100_000 };
    const sampled = withoutPause(sampleChances(position, precision, seededRandom(2)));

    expect(worstError(withoutPause(countChances(position, Infinity))!, exact)).toBeLessThan(1e-9);
    expect(worstError(sampled!, exact)).toBeLessThan(0.02);
    // The quick estimate takes ships in pairs and allows for habits, so on so crowded a grid it is only close.
    expect(worstError(chances, exact)).toBeLessThan(0.15);
  });
});

test("a cell that the damaged ship must cover is certain, and no more", () => {
  const chances = estimated(chartAfter(classic, "A2 B2 C2 B1 B3 C1 C3"));
  expect(chances[cell("D2")]).toBeCloseTo(1, 9);
});

test("two ships sunk along the border make the rest of the border likelier than the middle", () => {
  const sinking = "A1 B1 C1 D1 E1 J3 J4 J5 J6";
  const before = estimated(chartAfter(classic, ""));
  const after = estimated(chartAfter(classic, sinking, fleet("ha1 vj3 hb10 hf10 va5")));

  expect(before[cell("E10")]).toBeLessThan(before[cell("E6")]!);
  expect(after[cell("E10")]).toBeGreaterThan(after[cell("E6")]!);
});

test("ships that sank apart make the water beside them less likely", () => {
  const chances = estimated(chartAfter(classic, "B2 C2 D2 E2 F2 B4 C4 D4 E4 B6 C6 D6 B8 C8 D8"));
  // Each has four berths for the destroyer, but only E7 has berths that touch a wreck.
  expect(chances[cell("E7")]).toBeLessThan(0.95 * chances[cell("H7")]!);
});

describe("scattered hits", () => {
  const position = positionOf(chartAfter(classic, "D2 C4 C6"));
  const weightOf = (limit: number, seed: number) =>
    accountsOf(position, limit, seededRandom(seed)).reduce((sum, { weight }) => sum + weight, 0);

  test("have more accounts than are kept, and those kept stand for the rest", () => {
    expect(accountsOf(position, Infinity, seededRandom(1)).length).toBeGreaterThan(1000);
    expect(accountsOf(position, 200, seededRandom(1)).length).toBeLessThanOrEqual(200);
    expect(mean(times(50, (seed) => weightOf(200, seed))) / weightOf(Infinity, 1)).toBeCloseTo(1, 1);
  });

  test("still point beside a hit when no account is kept", () => {
    const { weighed, chances } = estimateOf(position, seededRandom(1), 0);
    expect(weighed).toEqual([]);
    expect(chances[cell("C5")]).toBeGreaterThan(10 * chances[cell("H8")]!);
  });
});
