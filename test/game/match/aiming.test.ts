import { describe, expect, test } from "vitest";
import { cellsFiredBy } from "../../../src/game/match/seas.ts";
import { shotsAllowed, shotsFired } from "../../../src/game/match/turns.ts";
import { publicView } from "../../../src/game/modes/battle.ts";
import { viewFor } from "../../../src/game/modes/modes.ts";
import { newSolo } from "../../../src/game/modes/solo.ts";
import { LEVELS } from "../../../src/game/terms.ts";
import { cell, cells, names, refusalOf, valueOf } from "../fixtures.ts";
import { ADA, at, attempt, begin, fire, play, take, turnOf } from "./playing.ts";

const shoot = (match, seat, targets) => valueOf(fire(match, seat, ...cells(targets))).match;
const firedBy = (match, seat) => names(cellsFiredBy(match, seat));

describe("aiming ahead", () => {
  test("a shot out of turn is lined up, and fires once, when the turn comes", () => {
    const lined = shoot(begin("quick"), 1, "D4");
    expect(shotsFired(lined)).toBe(0);
    const next = shoot(lined, 0, "A1");
    expect([firedBy(next, 1), turnOf(next)]).toEqual(["D4", 0]);
    expect(firedBy(shoot(next, 0, "A2"), 1)).toBe("D4");
  });

  test("it shows to nobody else", () => {
    const match = begin("quick");
    const { match: lined, events } = valueOf(fire(match, 1, cell("D4")));
    expect(events).toEqual([{ kind: "aimed", secretOf: 1 }]);
    const seen = (each) => [
      publicView({ id: "", match: each }, at()),
      viewFor({ id: "", match: each }, 0, at()),
    ];
    expect(seen(lined)).toStrictEqual(seen(match));
  });

  test("it can be changed or withdrawn, and is dropped if the game ends first", () => {
    const lined = shoot(begin("quick"), 1, "D4");
    expect(firedBy(shoot(shoot(lined, 1, "E5"), 0, "A1"), 1)).toBe("E5");
    expect(firedBy(shoot(take(lined, 1, { kind: "cancel-shot" }), 0, "A1"), 1)).toBe("");

    const almost = play(begin("quick", { firing: "extra-shot" }), "B2 C2 D2 E2 F2 B4 C4 D4 E4 H5 H6");
    const over = shoot(shoot(almost, 1, "D4"), 0, "H7");
    expect([over.ending?.winners, firedBy(over, 1), over.seats[1]?.aim]).toEqual([[0], "", undefined]);
  });

  test("a tap that crosses the opponent's shot counts, and one that crosses the player's own is stale", () => {
    const tap = (target) => ({ kind: "fire", turn: 0, cells: [cell(target)] }) as const;
    const fired = take(play(begin("quick"), "A1"), 1, tap("D4"));
    expect(firedBy(fired, 1)).toBe("D4");
    expect(refusalOf(attempt(fired, 1, tap("D5")))).toEqual({ why: "stale" });
  });
});

describe("salvo", () => {
  const salvo = { firing: "salvo" } as const;

  test("the first is half the fleet, and each later one a shot for each ship afloat", () => {
    let match = begin("classic", salvo);
    expect(refusalOf(fire(match, 0, cell("A1")))).toEqual({ why: "salvo-size", allowed: 2, given: 1 });
    match = shoot(match, 0, "J9 J10");
    expect([shotsAllowed(match, 1), shotsAllowed(match, 0)]).toEqual([4, 5]);
    expect(refusalOf(fire(match, 1, ...cells("A1 A2 A3 A1")))).toEqual({
      why: "cell-repeated",
      cell: cell("A1"),
    });
  });

  test("chosen cells are answered only when sent, and can be taken back", () => {
    let match = begin("classic", salvo);
    for (const [kind, target] of [
      ["choose", "B2"],
      ["choose", "B2"],
      ["choose", "A1"],
      ["unchoose", "B2"],
      ["choose", "C2"],
    ] as const)
      match = take(match, 0, { kind, cell: cell(target) });
    expect(shotsFired(match)).toBe(0);
    expect(refusalOf(attempt(match, 0, { kind: "choose", cell: cell("D2") }))?.why).toBe("salvo-size");
    expect(take(match, 0, { kind: "fire" }).log).toEqual([cells("A1 C2").map((target) => [0, target])]);
  });

  test("one that is lined up loses a shot with each ship sunk meanwhile", () => {
    const lined = shoot(begin("classic", salvo), 1, "A1 A2 A3 A4 A5");
    expect(firedBy(shoot(lined, 0, "J9 J10"), 1)).toBe("A1 A2 A3 A4");
  });

  test.each(LEVELS)("the %s computer answers with a whole salvo", (level) => {
    const match = take(newSolo(ADA, level, { rules: "classic", ...salvo, first: 1 }, at()), 0, {
      kind: "ready",
    });
    expect(match.log.map((turn) => turn.length)).toEqual([2]);
  });
});
