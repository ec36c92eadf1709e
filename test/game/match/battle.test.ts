import { describe, expect, test } from "vitest";
import { chartFor, fleetOf } from "../../../src/game/match/seas.ts";
import { awaited } from "../../../src/game/match/turns.ts";
import { publicView } from "../../../src/game/modes/battle.ts";
import { cell, fleet, FLEETS, names, refusalOf } from "../fixtures.ts";
import { accepted, at, attempt, begin, fire, play, take } from "./playing.ts";

const READY = { kind: "ready" } as const;
const layout = (ships: string) => ({ kind: "place", fleet: fleet(ships) }) as const;

describe("placing", () => {
  const placing = accepted("quick", { first: 1 });

  test("both place at once, and the first mover fires when both are ready", () => {
    expect(awaited(placing)).toEqual([0, 1]);
    const half = take(placing, 1, READY);
    expect(awaited(half)).toEqual([0]);
    expect(refusalOf(fire(half, 1, cell("A1")))).toEqual({ why: "still-placing" });

    const begun = take(half, 0, READY);
    expect(begun.phase).toBe("firing");
    expect(awaited(begun)).toEqual([1]);
  });

  test("a new layout is counted, and leaves the other side alone", () => {
    const moved = take(placing, 0, layout("va1 vb1 vc1"));
    expect([fleetOf(moved, 0), moved.seats[0]?.layout]).toEqual([fleet("va1 vb1 vc1"), 1]);
    expect([fleetOf(moved, 1), moved.seats[1]]).toEqual([FLEETS.quick, placing.seats[1]]);
  });

  test("a layout may clash while it is edited, but cannot be confirmed", () => {
    const crossed = take(placing, 0, layout("ha2 vb1 vh1"));
    expect(refusalOf(attempt(crossed, 0, READY))).toEqual({
      why: "clash",
      clash: { kind: "overlap", ship: 1, other: 0, cell: cell("B2") },
    });
  });

  test("a confirmed fleet is final", () => {
    const ready = take(placing, 0, READY);
    expect(refusalOf(attempt(ready, 0, layout("va1 vb1 vc1")))).toEqual({ why: "already-ready" });
    expect(refusalOf(attempt(ready, 0, READY))).toEqual({ why: "already-ready" });
  });
});

describe("firing", () => {
  test("a shot off the grid is refused", () => {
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
    const battle = play(begin("quick", { firing: "extra-shot", first: 1 }), "H5 H6 H7 A1 A8");
    const turns = publicView({ id: "", match: battle }, at()).latest.map(({ side, shots }) => [
      side,
      names(shots.map((shot) => shot.cell)),
    ]);
    expect(turns).toEqual([
      [1, "H5 H6 H7 A1"],
      [0, "A8"],
    ]);
  });

  test("with extra shots, a perfect run wins before the enemy fires", () => {
    const battle = play(begin("quick", { firing: "extra-shot" }), "B2 C2 D2 E2 F2 B4 C4 D4 E4 H5 H6 H7");
    expect(battle.ending).toMatchObject({ reason: "sunk", winners: [0], counted: true });
    expect(chartFor(battle, 1).shots).toEqual([]);
  });
});
