import { describe, expect, test } from "vitest";
import { claimant, deadlineOf, nextTick, remindsAt } from "../../../src/game/match/clock.ts";
import { clashesAt } from "../../../src/game/match/placing.ts";
import { cellsFiredBy, fleetOf } from "../../../src/game/match/seas.ts";
import { DAY, HOUR, MINUTE, SECOND } from "../../../src/game/time.ts";
import { cell, fleet, FLEETS, refusalOf, valueOf } from "../fixtures.ts";
import { accepted, at, attempt, begin, play, take, tick, turnOf } from "./playing.ts";

describe.each([
  { pace: "live", claim: 5 * MINUTE, close: HOUR },
  { pace: "slow", claim: 2 * DAY, close: 7 * DAY },
] as const)("at $pace pace", ({ pace, claim, close }) => {
  const match = play(begin("quick", { pace }), "A1 A1");

  test("the one who waits can claim the win at the deadline, and nobody else", () => {
    const claimAs = (seat, now) => attempt(match, seat, { kind: "claim" }, now);
    expect([claimAs(1, claim - 1), claimAs(0, claim)].map(refusalOf)).toEqual(
      Array(2).fill({ why: "too-early-to-claim" }),
    );
    expect(valueOf(claimAs(1, claim)).match.ending).toMatchObject({
      reason: "claimed",
      winners: [1],
      counted: true,
    });
  });

  test("the clock announces the deadline once, and later closes the duel", () => {
    expect(nextTick(match, at())).toBe(claim);
    const overdue = tick(match, claim);
    expect(valueOf(attempt(overdue, undefined, { kind: "tick" }, close - 1)).events).toEqual([]);
    expect(tick(overdue, close).ending).toMatchObject({ reason: "timed-out", winners: [1] });
    expect(tick(accepted("quick", { pace }), close).ending).toMatchObject({ winners: [], counted: false });
  });

  test("an outage counts against nobody", () => {
    const outages = [{ from: MINUTE, to: MINUTE + HOUR }];
    expect(claimant(match, { now: claim + HOUR - 1, outages })).toBeUndefined();
    expect(claimant(match, { now: claim + HOUR, outages })).toBe(1);
  });
});

test("moving ships restarts that player's clock alone, for up to 15 minutes in all", () => {
  let match = take(accepted("quick"), 1, { kind: "shuffle" }, 50 * SECOND);
  expect([0, 1].map((seat) => remindsAt(match, seat, at()))).toEqual([MINUTE, 110 * SECOND]);

  match = take(match, 0, { kind: "ready" }, MINUTE);
  const deadlines = [4, 8, 12, 14].map((minute) => {
    match = take(match, 1, { kind: "shuffle" }, minute * MINUTE);
    return deadlineOf(match, at()) / MINUTE;
  });
  expect(deadlines).toEqual([9, 13, 15, 15]);
});

test("a wait that began while the host's clock ran ahead starts again", () => {
  const ahead = take(begin("quick"), 0, { kind: "fire", cells: [cell("A1")] }, 8 * HOUR);
  expect(deadlineOf(tick(ahead, MINUTE), at())).toBe(6 * MINUTE);
});

describe("in blitz", () => {
  const blitz = { pace: "blitz" } as const;
  const runOut = (match) => tick(match, nextTick(match, at()));

  test("after a minute a fleet stands as it lies, unless it is illegal", () => {
    const crossed = take(
      accepted("quick", blitz),
      1,
      { kind: "place", fleet: fleet("ha2 vb1 vh1") },
      59 * SECOND,
    );
    expect(tick(crossed, MINUTE - 1).phase).toBe("placing");
    const begun = tick(crossed, MINUTE);
    expect([begun.phase, fleetOf(begun, 0), clashesAt(begun, 1)]).toEqual(["firing", FLEETS.quick, []]);
  });

  test("after 30 seconds the shot is fired at random, and nobody is reminded or can claim", () => {
    const match = begin("quick", blitz);
    expect([nextTick(match, at()), remindsAt(match, 0, at()), claimant(match, at(HOUR))]).toEqual([
      30 * SECOND,
      Infinity,
      undefined,
    ]);
    const late = runOut(match);
    expect([cellsFiredBy(late, 0).length, turnOf(late), nextTick(late, at())]).toEqual([1, 1, MINUTE]);
  });

  test("a salvo has a minute, and keeps the cells that were chosen", () => {
    const match = take(begin("classic", { ...blitz, firing: "salvo" }), 0, {
      kind: "choose",
      cell: cell("J1"),
    });
    expect(nextTick(match, at())).toBe(MINUTE);
    expect(cellsFiredBy(runOut(match), 0)).toEqual([cell("J1"), expect.any(Number)]);
  });

  test("running out three times in a row loses, and a shot in time starts the count again", () => {
    const miss = (match, target) => play(runOut(match), target);
    const twice = miss(miss(begin("quick", blitz), "A1"), "A2");
    expect(runOut(twice).ending).toMatchObject({ reason: "timed-out", winners: [1] });

    const open = ["A1", "A2", "A3"].find((name) => !cellsFiredBy(twice, 0).includes(cell(name)));
    expect(miss(miss(play(twice, `${open} A3`), "A4"), "A5").ending).toBeUndefined();
  });

  test("a shot that is lined up and cancelled does not start the count again", () => {
    const late = runOut(play(runOut(begin("quick", blitz)), "A1"));
    const target = [cell("A1"), cell("A2"), cell("A3")].find((it) => !cellsFiredBy(late, 0).includes(it));
    const cancelled = take(take(late, 0, { kind: "fire", cells: [target] }), 0, { kind: "cancel-shot" });
    expect(runOut(play(cancelled, "A2")).ending).toMatchObject({ reason: "timed-out", winners: [1] });
  });

  test("a salvo that is chosen in full and never fired has run out too", () => {
    const start = begin("quick", { ...blitz, firing: "salvo" });
    const late = runOut(take(start, 0, { kind: "choose", cell: cell("H8") }));
    expect([cellsFiredBy(late, 0), late.seats[0].missed]).toEqual([[cell("H8")], 1]);
  });

  test("a loss on time counts though every shot was random, unless its player never came", () => {
    const playOut = (match) => (match.ending ? match.ending : playOut(runOut(match)));
    expect(playOut(begin("quick", blitz))).toMatchObject({ winners: [1], counted: true });
    const oneCame = take(accepted("quick", blitz), 1, { kind: "ready" });
    expect(playOut(oneCame)).toMatchObject({ winners: [1], counted: false });
    expect(playOut(play(begin("quick", blitz), "A1 A1"))).toMatchObject({ winners: [1], counted: true });
  });

  test("an outage counts against nobody", () => {
    expect(nextTick(begin("quick", blitz), { now: 0, outages: [{ from: SECOND, to: HOUR }] })).toBe(
      HOUR + 29 * SECOND,
    );
  });
});
