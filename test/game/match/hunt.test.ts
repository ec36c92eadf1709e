import fc from "fast-check";
import { describe, expect, test } from "vitest";
import type { Match } from "../../../src/game/match/match.ts";
import { chartFor } from "../../../src/game/match/seas.ts";
import { allCells, type Cell } from "../../../src/game/board/grid.ts";
import { HUNT_RULES } from "../../../src/game/board/rules.ts";
import { missilesLeft, newHunt } from "../../../src/game/modes/hunt.ts";
import { cell, cells, dealt, FLEETS, refusalOf, shipCells, valueOf } from "../fixtures.ts";
import { ADA, fire } from "./playing.ts";

const launchAll = (hunt: Match, targets: Cell[]) =>
  targets.reduce((now, target) => valueOf(fire(now, 0, target)).match, hunt);

test("the water round a wreck stays unmarked, and costs a missile like any other", () => {
  const sunk = launchAll(newHunt(ADA, "normal", FLEETS.seabattle, 0), cells("J10"));
  expect([...chartFor(sunk, 0).marks.entries()].filter(([, mark]) => mark)).toEqual([[cell("J10"), "sunk"]]);

  const wasted = launchAll(sunk, cells("I9"));
  expect(chartFor(wasted, 0).marks[cell("I9")]).toBe("miss");
  expect(missilesLeft(wasted, 0)).toBe(68);
});

test("a spent cell, or one off the grid, is refused", () => {
  const hunt = launchAll(newHunt(ADA, "normal", FLEETS.seabattle, 0), cells("B2"));
  expect(refusalOf(fire(hunt, 0, cell("B2")))).toEqual({ why: "cell-spent", cell: cell("B2"), mark: "hit" });
  expect(refusalOf(fire(hunt, 0, 100))).toEqual({ why: "off-grid" });
});

describe.each([
  ["easy", 80],
  ["normal", 70],
  ["hard", 60],
  ["expert", 50],
] as const)("a hunt on %s, with %i missiles", (difficulty, missiles) => {
  /** Wastes so many missiles on water, then goes for the ships until the hunt ends. */
  const afterWasting = (wasted: number, check: (hunt: Match) => void) =>
    fc.assert(
      fc.property(dealt(HUNT_RULES), (fleet) => {
        const ships = shipCells(HUNT_RULES, fleet);
        const water = allCells(10).filter((target) => !ships.includes(target));
        const targets = [...water.slice(0, wasted), ...ships].slice(0, missiles);
        const hunt = launchAll(newHunt(ADA, difficulty, fleet, 0), targets);
        check(hunt);
        expect(refusalOf(fire(hunt, 0, water.at(-1)!))).toEqual({ why: "game-over" });
      }),
      { numRuns: 10 },
    );

  test("spends one on every shot, hit or miss", () => {
    afterWasting(7, (hunt) =>
      expect([hunt.ending?.reason, missilesLeft(hunt)]).toEqual(["sunk", missiles - 27]),
    );
  });

  test("is won by sinking the last ship with the last missile", () => {
    afterWasting(missiles - 20, (hunt) =>
      expect([hunt.ending?.reason, missilesLeft(hunt)]).toEqual(["sunk", 0]),
    );
  });

  test("is lost when it needed one more", () => {
    afterWasting(missiles - 19, (hunt) => {
      expect([hunt.ending?.reason, missilesLeft(hunt)]).toEqual(["out-of-missiles", 0]);
      expect(chartFor(hunt, 0).afloat).toHaveLength(1);
    });
  });
});
