import { expect, test } from "vitest";
import { reviewOf, sink } from "../../../bench/arena/games.ts";
import { analyse } from "../../../src/game/review/analysis.ts";
import type { Chart } from "../../../src/game/board/chart.ts";
import { dealFleet } from "../../../src/game/board/deal.ts";
import { cellName } from "../../../src/game/board/grid.ts";
import { seededRandom } from "../../../src/game/random.ts";
import { RULESETS } from "../../../src/game/board/rules.ts";
import { cell, chartAfter, fleet } from "../fixtures.ts";
import { EVERY_RULESET, tangle } from "./fixtures.ts";

const { quick, classic } = RULESETS;
const review = (chart: Chart) => reviewOf(chart, seededRandom(1));

// The carrier lies on B2 to F2, and these shots leave D2 a sure hit.
const CORNERED = "B1 B3 C1 C3 A2 B2 C2";

test("the analysis pauses several times for every shot", () => {
  expect([...analyse(chartAfter(quick, "A1 B2 C2"), seededRandom(1))].length).toBeGreaterThan(3 * 5);
});

test("a game without a shot has nothing to show", () => {
  expect(review(chartAfter(quick, ""))).toEqual({
    skill: 0,
    expectedHits: 0,
    hits: 0,
    luck: 0,
    luckiest: undefined,
    costliest: [],
  });
});

test("a first shot that hits in the corner is the luckiest, judged on the empty grid", () => {
  const { luckiest, luck, hits, expectedHits } = review(
    chartAfter(classic, "A1 B1 C1", fleet("ha1 ha3 ha5 ha7 ha9")),
  );

  expect(luckiest).toMatchObject({ number: 1, shot: { cell: cell("A1") }, chart: { shots: [] } });
  expect(luckiest!.chance).toBeCloseTo(0.08, 2);
  expect(cellName(luckiest!.best)).toMatch(/^[D-G][4-7]$/);
  expect([...luckiest!.chances.values()].reduce((sum, chance) => sum + chance)).toBeCloseTo(17);
  expect(hits).toBe(3);
  expect(luck).toBe(3 - expectedHits);
});

test("walking away from a sure hit is the costliest choice, shown once however often it is made", () => {
  const { costliest } = review(chartAfter(quick, `${CORNERED} A8 H1 H8`));
  const overlooked = costliest.filter(({ best }) => best === cell("D2"));

  expect(overlooked).toEqual([costliest[0]]);
  expect(overlooked[0]!.number).toBeGreaterThan(7);
  expect(overlooked[0]!.bestChance).toBeCloseTo(1);
});

test("the order of two sure hits costs nothing", () => {
  // With the battleship and the submarine sunk, the carrier must fill B2 to F2.
  const opening = `B4 C4 D4 E4 H5 H6 H7 ${CORNERED}`;
  const [inOrder, backwards] = ["D2 E2 F2", "F2 E2 D2"].map((ending) =>
    review(chartAfter(quick, `${opening} ${ending}`)),
  );

  expect(backwards!.skill).toBe(inOrder!.skill);
  expect(backwards!.costliest.filter(({ number }) => number > 14)).toEqual([]);
});

test.each(EVERY_RULESET)("the admiral's lattice shots on %s are never called costly", (_, rules) => {
  const { chart } = sink("admiral", rules, dealFleet(rules, seededRandom(1)), seededRandom(2));
  const { skill, costliest } = review(chart);

  expect(costliest).toEqual([]);
  expect(skill).toBeGreaterThanOrEqual(98);
});

test.each(EVERY_RULESET)("a tangle of %s hits gets figures within their bounds", (_, rules) => {
  const random = seededRandom(3);
  const { skill, luck, luckiest, costliest } = review(tangle(rules, dealFleet(rules, random), random));
  const chances = [luckiest, ...costliest].flatMap((moment) => [...(moment?.chances.values() ?? [])]);

  expect(skill >= 0 && skill <= 100).toBe(true);
  expect(Number.isFinite(luck)).toBe(true);
  expect(chances.filter((chance) => !(chance >= 0 && chance <= 1))).toEqual([]);
});

test("a low skill that came of small losses gets the largest of them as its lesson", () => {
  const { skill, costliest } = review(chartAfter(classic, "B2 I2 B9", fleet("ha1 ha3 ha5 ha7 vj9")));

  expect(skill).toBeLessThan(50);
  expect(costliest).toMatchObject([{ grade: "weak", reason: { why: "room" } }]);
});
