import { expect, test } from "vitest";
import { clashesOf, placementsOf, shipsOf } from "../../src/game/board/fleet.ts";
import { countKinds, type Ruleset, RULESETS } from "../../src/game/board/rules.ts";
import { ALL_RULES, cell, fleet, FLEETS, isLegal } from "./fixtures.ts";

const { quick } = RULESETS;
const apart: Ruleset = { ...quick, mayTouch: false };
const clashes = (rules: Ruleset, text: string) => clashesOf(rules, shipsOf(rules, fleet(text)));

test("each ruleset has its grid and its fleet", () => {
  const summary = ({ size, ships }: Ruleset) =>
    `${size}: ${countKinds(ships)
      .map(({ kind, count }) => `${count} ${kind.name} ${kind.length}`)
      .join(", ")}`;
  expect(ALL_RULES.map(summary)).toEqual([
    "8: 1 Carrier 5, 1 Battleship 4, 1 Submarine 3",
    "10: 1 Carrier 5, 1 Battleship 4, 1 Cruiser 3, 1 Submarine 3, 1 Destroyer 2",
    "10: 4 Battleship 4, 3 Cruiser 3, 2 Destroyer 2, 1 Submarine 1",
    "10: 1 Carrier 4, 2 Battleship 3, 3 Cruiser 2, 4 Destroyer 1",
  ]);
});

test.each(ALL_RULES)("a fleet in $id needs every ship, and no more", (rules) => {
  const whole = FLEETS[rules.id];
  expect(isLegal(rules, whole)).toBe(true);
  expect(isLegal(rules, whole.slice(0, -1))).toBe(false);
  expect(isLegal(rules, [...whole, ...fleet("hh8")])).toBe(false);
});

test("a ship may reach the edge, but neither cross it nor wrap to the next row", () => {
  expect(isLegal(quick, fleet("hd1 va5 hf8"))).toBe(true);
  expect(isLegal(quick, fleet("he1 va5 hf8"))).toBe(false);
  expect(isLegal(quick, fleet("hd1 va6 hf8"))).toBe(false);
  expect(isLegal(RULESETS.classic, fleet("hg1 hb4 hb6 hb8 vj9"))).toBe(false);
});

test("ships may lie side by side, or corner to corner, only where the rules let them touch", () => {
  expect(clashes(quick, "ha1 ha2 vf2")).toEqual([]);
  expect(clashes(apart, "ha1 ha2 vf2")).toEqual([
    { kind: "touch", ship: 1, other: 0, cell: cell("A2") },
    { kind: "touch", ship: 2, other: 0, cell: cell("F2") },
  ]);
});

test("ships that cross are told as an overlap, at the cell that they share", () => {
  expect(clashes(apart, "ha3 vc1 vh5")).toEqual([{ kind: "overlap", ship: 1, other: 0, cell: cell("C3") }]);
});

test("a one-cell ship lies one way in each cell, and a longer ship two", () => {
  expect([1, 2, 5].map((length) => placementsOf(10, length).length)).toEqual([100, 180, 120]);
});
