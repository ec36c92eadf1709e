import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { type Hunt, huntChart, huntOutcome, launch, missilesLeft, newHunt } from "../../src/game/hunt.ts";
import { allCells, type Cell } from "../../src/game/grid.ts";
import { HUNT_RULES } from "../../src/game/rules.ts";
import { cell, cells, dealt, FLEETS, refusalOf, shipCells, valueOf } from "./fixtures.ts";

const launchAll = (hunt: Hunt, targets: Cell[]) =>
  targets.reduce((now, target) => valueOf(launch(now, target)), hunt);

test("the water round a wreck stays unmarked, and costs a missile like any other", () => {
  const sunk = launchAll(newHunt("normal", FLEETS.seabattle), cells("J10"));
  expect([...huntChart(sunk).marks.entries()].filter(([, mark]) => mark)).toEqual([[cell("J10"), "sunk"]]);

  const wasted = launchAll(sunk, cells("I9"));
  expect(huntChart(wasted).marks[cell("I9")]).toBe("miss");
  expect(missilesLeft(wasted)).toBe(68);
});

test("a spent cell, or one off the grid, is refused", () => {
  const hunt = launchAll(newHunt("normal", FLEETS.seabattle), cells("B2"));
  expect(refusalOf(launch(hunt, cell("B2")))).toEqual({ why: "cell-spent", cell: cell("B2"), mark: "hit" });
  expect(refusalOf(launch(hunt, 100))).toEqual({ why: "off-grid" });
});

describe.each([
  ["easy", 80],
  ["normal", 70],
  ["hard", 60],
  ["expert", 50],
] as const)("a hunt on %s, with %i missiles", (difficulty, missiles) => {
  /** Wastes so many missiles on water, then goes for the ships until the hunt ends. */
  const afterWasting = (wasted: number, check: (hunt: Hunt) => void) =>
    fc.assert(
      fc.property(dealt(HUNT_RULES), (fleet) => {
        const ships = shipCells(HUNT_RULES, fleet);
        const water = allCells(10).filter((target) => !ships.includes(target));
        const targets = [...water.slice(0, wasted), ...ships].slice(0, missiles);
        const hunt = launchAll(newHunt(difficulty, fleet), targets);
        check(hunt);
        expect(refusalOf(launch(hunt, water.at(-1)!))).toEqual({ why: "game-over" });
      }),
      { numRuns: 10 },
    );

  test("spends one on every shot, hit or miss", () => {
    afterWasting(7, (hunt) =>
      expect([huntOutcome(hunt), missilesLeft(hunt)]).toEqual(["sunk", missiles - 27]),
    );
  });

  test("is won by sinking the last ship with the last missile", () => {
    afterWasting(missiles - 20, (hunt) =>
      expect([huntOutcome(hunt), missilesLeft(hunt)]).toEqual(["sunk", 0]),
    );
  });

  test("is lost when it needed one more", () => {
    afterWasting(missiles - 19, (hunt) => {
      expect([huntOutcome(hunt), missilesLeft(hunt)]).toEqual(["out-of-missiles", 0]);
      expect(huntChart(hunt).afloat).toHaveLength(1);
    });
  });
});
