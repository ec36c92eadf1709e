import { describe, expect, test } from "vitest";
import { chooseSalvo, chooseShot } from "../../../src/game/ai/computer.ts";
import { openCells } from "../../../src/game/board/chart.ts";
import { dealFleet } from "../../../src/game/board/deal.ts";
import { allCells, cellName } from "../../../src/game/board/grid.ts";
import { seededRandom } from "../../../src/game/random.ts";
import { RULESETS } from "../../../src/game/board/rules.ts";
import { LEVELS } from "../../../src/game/terms.ts";
import { survey } from "../../../src/game/board/waters.ts";
import { cell, chartAfter, FLEETS } from "../fixtures.ts";
import { EVERY_RULESET, tangle } from "./fixtures.ts";

const { quick } = RULESETS;

describe.each(LEVELS)("a salvo by %s", (level) => {
  test.each(EVERY_RULESET)("is of different open cells, in a tangle of %s hits", (_, rules) => {
    for (let seed = 0; seed < 4; seed++) {
      const random = seededRandom(seed);
      const chart = tangle(rules, dealFleet(rules, random), random);
      const salvo = chooseSalvo(level, chart, 5, random);

      expect(new Set(salvo).size).toBe(5);
      expect(openCells(chart)).toEqual(expect.arrayContaining(salvo));
    }
  });

  test("takes what is left when fewer cells are open, though no ship can be in some", () => {
    const shots = allCells(quick.size).filter((other) => other !== cell("H7") && other !== cell("A8"));
    const salvo = chooseSalvo(level, survey(quick, { fleet: FLEETS.quick, shots }), 3, seededRandom(1));
    expect(salvo.map(cellName).toSorted()).toEqual(["A8", "H7"]);
  });

  test("of one shot is its ordinary shot", () => {
    const chart = chartAfter(quick, "A1 C2");
    expect(chooseSalvo(level, chart, 1, seededRandom(4))).toEqual([
      chooseShot(level, chart, seededRandom(4)),
    ]);
  });
});
