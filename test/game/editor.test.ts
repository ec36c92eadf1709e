import fc from "fast-check";
import { expect, test } from "vitest";
import { adjust } from "../../src/game/board/editor.ts";
import { isComplete } from "../../src/game/board/fleet.ts";
import { RULESETS } from "../../src/game/board/rules.ts";
import { type Adjustment, NUDGES } from "../../src/game/terms.ts";
import { ALL_RULES, dealt, fleet, FLEETS } from "./fixtures.ts";

test.each<[string, Adjustment, string]>([
  ["hb2", "left", "ha2"],
  ["hb2", "right", "hc2"],
  ["hb2", "up", "hb1"],
  ["hb2", "down", "hb3"],
  ["hb2", "turn", "vb2"],
  ["vb2", "turn", "hb2"],
  ["hb2", { column: 3 }, "hd2"],
  ["hb2", { row: 7 }, "hb8"],
  ["ha2", "left", "ha2"],
  ["hd2", "right", "hd2"],
  ["vb4", "down", "vb4"],
  ["hb8", "turn", "vb4"],
  ["hb2", { column: 7 }, "hd2"],
])("a Carrier at %s, told %j, lies at %s", (from, adjustment, to) => {
  expect(adjust(RULESETS.quick, fleet(`${from} hb4 vh5`), 0, adjustment)).toEqual(fleet(`${to} hb4 vh5`));
});

test("a ship that the fleet does not have moves nothing", () => {
  for (const ship of [-1, 3])
    expect(adjust(RULESETS.quick, FLEETS.quick, ship, "left")).toEqual(FLEETS.quick);
});

test.each(ALL_RULES)("in $id, editing moves one ship at a time and keeps it on the grid", (rules) => {
  const line = fc.integer({ min: -3, max: 12 });
  const adjustment = fc.oneof(
    fc.constantFrom(...NUDGES),
    fc.record({ column: line }),
    fc.record({ row: line }),
  );
  const edits = fc.array(fc.tuple(fc.nat(rules.ships.length - 1), adjustment), {
    maxLength: 40,
    size: "max",
  });
  fc.assert(
    fc.property(dealt(rules), edits, (start, steps) => {
      let before = start;
      for (const [ship, step] of steps) {
        const after = adjust(rules, before, ship, step);
        expect(isComplete(rules, after)).toBe(true);
        expect(after.toSpliced(ship, 1)).toEqual(before.toSpliced(ship, 1));
        before = after;
      }
    }),
    { numRuns: 50 },
  );
});
