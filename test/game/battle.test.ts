import { describe, expect, test } from "vitest";
import {
  arrange,
  awaited,
  chartFor,
  declareReady,
  fire,
  hasBegun,
  newBattle,
  latestVolleys,
  victor,
} from "../../src/game/battle.ts";
import { begin, cell, fleet, FLEETS, names, play, refusalOf, valueOf } from "./fixtures.ts";

describe("placing", () => {
  const placing = newBattle("quick", false, 1, [FLEETS.quick, FLEETS.quick]);

  test("both place at once, and the first mover fires when both are ready", () => {
    expect(awaited(placing)).toEqual([0, 1]);
    const half = valueOf(declareReady(placing, 1));
    expect(awaited(half)).toEqual([0]);
    expect(refusalOf(fire(half, 1, cell("A1")))).toEqual({ why: "still-placing" });

    const begun = valueOf(declareReady(half, 0));
    expect(hasBegun(begun)).toBe(true);
    expect(awaited(begun)).toEqual([1]);
  });

  test("a new layout is counted, and leaves the other side alone", () => {
    const moved = valueOf(arrange(placing, 0, fleet("va1 vb1 vc1")));
    expect(moved.sides[0]).toMatchObject({ fleet: fleet("va1 vb1 vc1"), layout: 1 });
    expect(moved.sides[1]).toEqual(placing.sides[1]);
  });

  test("a layout may clash while it is edited, but cannot be confirmed", () => {
    const crossed = valueOf(arrange(placing, 0, fleet("ha2 vb1 vh1")));
    expect(refusalOf(declareReady(crossed, 0))).toEqual({
      why: "clash",
      clash: { kind: "overlap", ship: 1, other: 0, cell: cell("B2") },
    });
  });

  test("a confirmed fleet is final", () => {
    const ready = valueOf(declareReady(placing, 0));
    expect(refusalOf(arrange(ready, 0, fleet("va1 vb1 vc1")))).toEqual({ why: "already-ready" });
    expect(refusalOf(declareReady(ready, 0))).toEqual({ why: "already-ready" });
  });
});

describe("firing", () => {
  test("a shot out of turn or off the grid is refused", () => {
    expect(refusalOf(fire(begin("quick"), 1, cell("A1")))).toEqual({ why: "not-your-turn" });
    for (const target of [cell("I1"), cell("A9"), -1, 100, 0.5, Number.NaN])
      expect(refusalOf(fire(begin("quick"), 0, target))).toEqual({ why: "off-grid" });
  });

  test.each([
    ["quick", "A1", "A1", "miss"],
    ["quick", "B2", "B2", "hit"],
    ["armada", "A1", "D1", "sunk"],
    ["seabattle", "J10", "I9", "clear"],
  ] as const)("in %s, after %s, %s is spent as %s", (rules, first, second, mark) => {
    const battle = play(begin(rules), `${first} H1`);
    expect(refusalOf(fire(battle, 0, cell(second)))).toEqual({ why: "cell-spent", cell: cell(second), mark });
  });

  test("a sinking names the ship and reveals its cells", () => {
    const battle = play(begin("quick"), "H5 A1 H7 A2 H6");
    expect(chartFor(battle, 0).shots).toEqual([
      { cell: cell("H5"), result: "hit" },
      { cell: cell("H7"), result: "hit" },
      {
        cell: cell("H6"),
        result: "sunk",
        ship: { name: "Submarine", length: 3, index: 2, cells: ["H5", "H6", "H7"].map(cell) },
      },
    ]);
  });

  test("with extra shots, a turn runs until the first miss", () => {
    const battle = play(begin("quick", { extraShot: true, first: 1 }), "H5 H6 H7 A1 A8");
    const turns = latestVolleys(battle, [chartFor(battle, 0), chartFor(battle, 1)]).map(({ seat, shots }) => [
      seat,
      names(shots.map((shot) => shot.cell)),
    ]);
    expect(turns).toEqual([
      [1, "H5 H6 H7 A1"],
      [0, "A8"],
    ]);
  });

  test("with extra shots, a perfect run wins before the enemy fires", () => {
    const battle = play(begin("quick", { extraShot: true }), "B2 C2 D2 E2 F2 B4 C4 D4 E4 H5 H6 H7");
    expect(victor(battle)).toBe(0);
    expect(chartFor(battle, 1).shots).toEqual([]);
  });
});
