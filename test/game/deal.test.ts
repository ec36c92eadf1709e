import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { dealFleet } from "../../src/game/board/deal.ts";
import { cellsOf, type Fleet, type Placement, placementsOf, shipsOf } from "../../src/game/board/fleet.ts";
import { allCells, isOnGrid } from "../../src/game/board/grid.ts";
import { pick, type Random, seededRandom } from "../../src/game/random.ts";
import { type Ruleset, RULESETS } from "../../src/game/board/rules.ts";
import { ALL_RULES, dealt, distance, isLegal, shipCells } from "./fixtures.ts";

/** Judged by distances alone, so that it shares no mistake with the dealer. */
function keepsClear(rules: Ruleset, fleet: Fleet) {
  const ships = fleet.map((placement, ship) => cellsOf(rules.ships[ship]!.length, placement));
  const gap = rules.mayTouch ? 1 : 2;
  return ships.every((cells, ship) => {
    const earlier = ships.slice(0, ship).flat();
    return cells.every((cell) => earlier.every((other) => distance(cell, other) >= gap));
  });
}

const berthsAfter = (rules: Ruleset, fleet: Fleet): Placement[] =>
  placementsOf(rules.size, rules.ships[fleet.length]!.length).filter((next) =>
    keepsClear(rules, [...fleet, next]),
  );

const everyFleet = (rules: Ruleset) =>
  rules.ships.reduce<Fleet[]>(
    (fleets) => fleets.flatMap((fleet) => berthsAfter(rules, fleet).map((next) => [...fleet, next])),
    [[]],
  );

/** The tempting mistake: keep the ships laid so far, and redraw only the one that clashes. */
function dealShipByShip(rules: Ruleset, berths: Placement[][], random: Random): Fleet {
  const fleet: Placement[] = [];
  while (fleet.length < rules.ships.length) {
    const next = pick(random, berths[fleet.length]!);
    if (keepsClear(rules, [...fleet, next])) fleet.push(next);
  }
  return fleet;
}

/** For each ship and cell, the share of fleets in which that ship covers that cell. */
function shares(rules: Ruleset, fleets: Fleet[]) {
  const counts = rules.ships.map(() => new Uint32Array(100));
  for (const fleet of fleets)
    for (const { index, cells } of shipsOf(rules, fleet)) for (const cell of cells) counts[index]![cell]!++;
  return counts.flatMap((byCell) => allCells(rules.size).map((cell) => byCell[cell]! / fleets.length));
}

test.each(ALL_RULES)("a dealt fleet is legal in $id", (rules) => {
  fc.assert(
    fc.property(dealt(rules), (fleet) => {
      expect(shipCells(rules, fleet).every((cell) => isOnGrid(rules.size, cell))).toBe(true);
      expect(keepsClear(rules, fleet)).toBe(true);
      expect(isLegal(rules, fleet)).toBe(true);
    }),
  );
});

test("a seed always deals the same fleet, and its neighbour another", () => {
  const deal = (seed: number) => dealFleet(RULESETS.classic, seededRandom(seed));
  expect(deal(7)).toEqual(deal(7));
  expect(deal(7)).not.toEqual(deal(8));
});

describe.each([
  { mayTouch: true, size: 4, lengths: [3, 3, 2] },
  { mayTouch: false, size: 5, lengths: [3, 2, 1] },
])("on $size by $size, where touching is $mayTouch", ({ mayTouch, size, lengths }) => {
  const DEALS = 20_000;
  // A fair dealer strays this far in one of 75 counts about once in 2,000 seeds.
  const LIMIT = 4.5;

  const ships = lengths.map((length) => ({ name: "Cruiser" as const, length }));
  const rules: Ruleset = { ...RULESETS.quick, mayTouch, size, ships };
  const exact = shares(rules, everyFleet(rules));

  /** The furthest that any count lies from the exact one, in standard deviations. */
  function worstDeviation(deal: typeof dealFleet) {
    const random = seededRandom(1);
    const seen = shares(
      rules,
      Array.from({ length: DEALS }, () => deal(rules, random)),
    );
    return Math.max(
      ...exact.map((p, index) => Math.abs(seen[index]! - p) / Math.sqrt((p * (1 - p)) / DEALS)),
    );
  }

  test("each ship covers each cell as often as it does among all legal fleets", () => {
    expect(worstDeviation(dealFleet)).toBeLessThan(LIMIT);
  });

  test("the same measure catches a dealer that redraws one ship at a time", () => {
    const berths = lengths.map((length) => placementsOf(size, length));
    expect(worstDeviation((_, random) => dealShipByShip(rules, berths, random))).toBeGreaterThan(LIMIT);
  });
});
