import { expect, test } from "vitest";
import { playerAt, heldSeat } from "../../../src/game/match/match.ts";
import { newChallenge } from "../../../src/game/modes/duel.ts";
import { MINUTE } from "../../../src/game/time.ts";
import { cell, refusalOf, valueOf } from "../fixtures.ts";
import {
  accepted,
  ADA,
  at,
  attempt,
  begin,
  BEN,
  challenged,
  CLEO,
  fire,
  play,
  take,
  tick,
} from "./playing.ts";

const joinAs = (player) => ({ kind: "join", player }) as const;

test("only the invitee accepts or declines, and only the challenger cancels", () => {
  const match = challenged("quick");
  expect(heldSeat(match, BEN.id)).toBeUndefined();
  expect(
    [
      attempt(match, 0, joinAs(ADA)),
      attempt(match, undefined, joinAs(CLEO)),
      attempt(match, 0, { kind: "decline" }),
      attempt(match, undefined, { kind: "decline" }),
      attempt(match, 1, { kind: "cancel" }),
      attempt(match, 1, { kind: "shuffle" }),
      attempt(match, 0, { kind: "start" }),
      fire(match, 0, cell("A1")),
    ].map((decision) => refusalOf(decision)?.why),
  ).toEqual([
    "own-challenge",
    "not-invited",
    "own-challenge",
    "not-invited",
    "not-challenger",
    "not-a-player",
    "not-host",
    "not-accepted",
  ]);

  expect(take(match, 1, { kind: "decline" }).ending).toMatchObject({
    reason: "declined",
    winners: [],
    counted: false,
  });
  expect(take(match, 0, { kind: "cancel" }).ending?.reason).toBe("cancelled");
  expect(take(match, 0, { kind: "withdraw" }).ending?.reason).toBe("withdrawn");
});

test("an open challenge goes to the first to accept, and accepting twice changes nothing", () => {
  const open = newChallenge(
    ADA,
    { opponent: undefined, rules: "quick", firing: "single", pace: "live" },
    at(),
  );
  const taken = take(open, undefined, joinAs(CLEO));
  expect([taken.phase, playerAt(taken, 1)]).toEqual(["placing", CLEO]);
  expect(refusalOf(attempt(taken, undefined, joinAs(BEN)))).toEqual({ why: "challenge-taken" });
  expect(valueOf(attempt(taken, 1, joinAs(CLEO)))).toEqual({ match: taken, events: [] });
});

test("a challenger can be ready first, and the battle then begins with the invitee's Ready", () => {
  const early = take(challenged("quick"), 0, { kind: "ready" });
  expect(early.phase).toBe("lobby");
  expect(take(take(early, 1, joinAs(BEN)), 1, { kind: "ready" }).phase).toBe("firing");
});

test("a challenge expires, and can then not be accepted", () => {
  expect(tick(challenged("quick"), 30 * MINUTE - 1).ending).toBeUndefined();
  const expired = tick(challenged("quick"), 30 * MINUTE);
  expect(expired.ending?.reason).toBe("expired");
  expect(refusalOf(attempt(expired, 1, joinAs(BEN)))).toEqual({ why: "challenge-closed" });
});

test("a resignation counts once each has fired", () => {
  const resign = (match) => take(match, 0, { kind: "resign" }).ending;
  expect(resign(accepted("quick"))).toMatchObject({ winners: [1], counted: false });
  expect(resign(play(begin("quick"), "A1"))).toMatchObject({ winners: [1], counted: false });
  expect(resign(play(begin("quick"), "A1 A1"))).toMatchObject({ winners: [1], counted: true });
});

test("forgetting takes a player, or the moderator who ended it, out of a match", () => {
  const ended = take(begin("quick"), undefined, { kind: "call-off", reason: "moderated", by: CLEO });
  for (const { id, name } of [ADA, BEN, CLEO]) {
    expect(JSON.stringify(ended)).toContain(name);
    expect(JSON.stringify(take(ended, undefined, { kind: "forget", playerId: id }))).not.toContain(name);
  }
});
