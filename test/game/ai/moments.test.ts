import { describe, expect, test } from "vitest";
import { reviewOf, sink, withoutPause } from "../../../bench/arena/games.ts";
import { rateShots } from "../../../src/game/review/analysis.ts";
import { positionOf } from "../../../src/game/ai/position.ts";
import { countChances } from "../../../src/game/review/exact.ts";
import { choicesOf, momentsOf } from "../../../src/game/review/moments.ts";
import { sampleChances } from "../../../src/game/review/sampling.ts";
import type { Chart } from "../../../src/game/board/chart.ts";
import { dealFleet } from "../../../src/game/board/deal.ts";
import { allCells, cellName } from "../../../src/game/board/grid.ts";
import { seededRandom } from "../../../src/game/random.ts";
import { HUNT_RULES, RULESETS } from "../../../src/game/board/rules.ts";
import { survey } from "../../../src/game/board/waters.ts";
import { cell, chartAfter, fleet, FLEETS, shipCells } from "../fixtures.ts";
import { exactChance } from "./count.ts";
import { shuffled } from "./fixtures.ts";

const { quick, classic, armada } = RULESETS;

const lastTurn = (chart: Chart, salvos?: number[]) =>
  withoutPause(momentsOf(choicesOf(chart, salvos).at(-1)!, seededRandom(1)))!;

describe("on a crowded grid", () => {
  const hidden = fleet("hc8 hd3 hc10 vh9 vh2 va4 hd5 hj9 hd1 hb1");
  const water = allCells(10).filter((other) => !shipCells(HUNT_RULES, hidden).includes(other));
  const missing = (shots: number) => survey(HUNT_RULES, { fleet: hidden, shots: water.slice(0, shots) });

  test.each([
    [55, "C8", 0.64],
    [46, "A9", 0.42],
  ])("after misses row by row, shot %d gives %s its exact chance", (shots, name, chance) => {
    const { chart, chances } = lastTurn(missing(shots))[0]!;
    expect(exactChance(chart, cell(name))).toBeCloseTo(chance, 2);
    expect(chances.get(cell(name))).toBeCloseTo(chance, 2);
  });

  test("sampling that cannot reach its precision gives no figure, and nor does a count past its budget", () => {
    const position = positionOf(missing(54));
    const precision = { error: 0.01, effective: 200, fleets: 1000 };
    expect(withoutPause(sampleChances(position, precision, seededRandom(1)))).toBeUndefined();
    expect(withoutPause(countChances(position, 100))).toBeUndefined();
  });

  test.each([
    ["hunt", HUNT_RULES, 55],
    ["classic", classic, 62],
    ["armada", armada, 35],
  ])("after random fire in a %s game, the chances shown are within 5 points", (_, rules, shots) => {
    const random = seededRandom(5);
    const fired = shuffled(allCells(10), random).slice(0, shots);
    const ships = dealFleet(rules, random);
    const open = fired.filter(
      (target, at) => !survey(rules, { fleet: ships, shots: fired.slice(0, at) }).marks[target],
    );
    const { chart, shot, chance, best, bestChance } = lastTurn(
      survey(rules, { fleet: ships, shots: open }),
    )[0]!;

    expect(Math.abs(chance - exactChance(chart, shot.cell))).toBeLessThan(0.05);
    expect(Math.abs(bestChance - exactChance(chart, best))).toBeLessThan(0.05);
  });

  test.each([
    ["hunt", HUNT_RULES, 36],
    ["classic", classic, 32],
    ["armada", armada, 30],
  ])(
    "in the middle of a %s game, sampling is within 5 points of the count in every cell",
    (_, rules, shots) => {
      const random = seededRandom(2);
      const { chart } = sink("easy", rules, dealFleet(rules, random), random);
      const position = positionOf(choicesOf(chart)[shots]!.chart);
      const sampled = withoutPause(
        sampleChances(position, { error: 0.01, effective: 200, fleets: 30_000 }, random),
      )!;
      const exact = withoutPause(countChances(position, Infinity))!;

      expect(position.open.filter((open) => !(Math.abs(sampled[open]! - exact[open]!) < 0.05))).toEqual([]);
    },
  );
});

test.each([
  ["line", classic, "C2 D2 H8"],
  ["near-hit", classic, "D4 H8"],
  ["damaged-room", classic, "C4 A4 E5 C2 C3", fleet("hc4 hb6 hb8 hf1 vj9")],
  ["no-fit", classic, "A2 B1 A1", fleet("hc4 hb6 hb8 hf1 vj9")],
  ["would-touch", HUNT_RULES, "J10 I9"],
])("a shot can be worse for the reason %s", (why, rules, shots, hidden = FLEETS[rules.id]) => {
  expect(lastTurn(chartAfter(rules, shots, hidden))[0]!.reason).toMatchObject({ why });
});

test("a certain hit is told as one, at the cell where the ship went on", () => {
  const [moment] = lastTurn(chartAfter(quick, "G7 G8 F7 H7", fleet("ha1 ha3 vg5")));
  expect(moment).toMatchObject({ best: cell("G6"), reason: { why: "only-way", hit: cell("G7") } });
});

test("a first shot in the corner is told where the longest ship had more room", () => {
  const { reason, grade, best } = lastTurn(chartAfter(classic, "A1"))[0]!;
  expect(cellName(best)).toMatch(/^[EF][56]$/);
  expect({ grade, reason }).toEqual({
    grade: "costly",
    reason: { why: "room", ship: { name: "Carrier", length: 5 }, ways: 10, ownWays: 2 },
  });
});

test("the likeliest cell needs no reason", () => {
  expect(lastTurn(chartAfter(classic, "E5"))[0]).toMatchObject({ grade: "best", reason: undefined });
});

describe("a salvo", () => {
  test("is not blamed for missing what its own first shot showed", () => {
    const chart = chartAfter(quick, "D4 E5 F6");
    expect(lastTurn(chart)[0]!.grade).toBe("costly");
    expect(lastTurn(chart, [3]).map((moment) => moment.chart.shots.length)).toEqual([0, 0, 0]);
    expect(reviewOf(chart, seededRandom(1), [3]).costliest).toEqual([]);
  });

  test("that passes over a sure hit is charged for it once, in any order", () => {
    const salvos = [1, 1, 1, 1, 1, 1, 1, 3];
    const [one, other] = ["E2 A8 F2", "A8 F2 E2"].map((salvo) =>
      chartAfter(quick, `B1 B3 C1 C3 A2 B2 C2 ${salvo}`),
    );
    const blamed = (chart: Chart) =>
      lastTurn(chart, salvos).flatMap(({ shot, best, reason }) =>
        reason ? [cellName(shot.cell), cellName(best)] : [],
      );

    expect([blamed(one!), blamed(other!)]).toEqual([
      ["A8", "D2"],
      ["A8", "D2"],
    ]);
  });

  test("by the admiral costs nothing", () => {
    const { chart, salvos } = sink("admiral", classic, FLEETS.classic, seededRandom(1), { salvo: 5 });
    const { skill, costliest } = reviewOf(chart, seededRandom(2), salvos);
    expect(costliest).toEqual([]);
    expect(skill).toBeGreaterThanOrEqual(98);
  });
});

test("a score alone is the one that the whole review gives", () => {
  const { chart } = sink("normal", quick, FLEETS.quick, seededRandom(1));
  expect(reviewOf(chart, seededRandom(2))).toMatchObject(withoutPause(rateShots(chart, seededRandom(2))));
});
