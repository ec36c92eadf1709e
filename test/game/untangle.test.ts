import fc from "fast-check";
import { expect, test } from "vitest";
import { dealFleet } from "../../src/game/board/deal.ts";
import { adjust } from "../../src/game/board/editor.ts";
import { untangle } from "../../src/game/board/untangle.ts";
import { below, seededRandom } from "../../src/game/random.ts";
import { ALL_RULES, isLegal } from "./fixtures.ts";

test.each(ALL_RULES)("in $id, a ship left across others is the only one to move", (rules) => {
  let clashes = 0;
  fc.assert(
    fc.property(fc.nat(), (seed) => {
      const random = seededRandom(seed);
      const ship = below(random, rules.ships.length);
      const before = adjust(rules, dealFleet(rules, random), ship, { row: below(random, rules.size) });
      const { fleet, moved } = untangle(rules, before, ship, random);
      expect(isLegal(rules, fleet)).toBe(true);
      expect(moved).toEqual(isLegal(rules, before) ? [] : [ship]);
      expect(fleet.with(ship, before[ship]!)).toEqual(before);
      clashes += moved.length;
    }),
    { seed: 1 },
  );
  expect(clashes).toBeGreaterThan(0);
});
