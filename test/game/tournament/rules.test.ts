import { describe, expect, test } from "vitest";
import { nextTick } from "../../../src/game/match/clock.ts";
import { decide } from "../../../src/game/match/decide.ts";
import type { Match } from "../../../src/game/match/match.ts";
import { awaited } from "../../../src/game/match/turns.ts";
import { seededRandom } from "../../../src/game/random.ts";
import { HOUR, MINUTE, SECOND } from "../../../src/game/time.ts";
import { podiumOf, TOURNAMENT_SIZE } from "../../../src/game/views/tournament.ts";
import { nextStepAt } from "../../../src/game/tournament/clock.ts";
import { decideTournament, type TournamentAction } from "../../../src/game/tournament/decide.ts";
import { newTournamentGame, resultOf } from "../../../src/game/tournament/games.ts";
import { pairings, REMATCH_AFTER } from "../../../src/game/tournament/pairing.ts";
import { tournamentView } from "../../../src/game/tournament/standings.ts";
import type { Tournament } from "../../../src/game/tournament/tournament.ts";
import { refusalOf, valueOf } from "../fixtures.ts";
import { beat, entrant, HOST, join, lobby, pair, player, result, started, step, TERMS } from "./playing.ts";

const why = (tournament: Tournament, action: TournamentAction, now = 0) =>
  refusalOf(decideTournament(tournament, action, { now }));
const pairsAt = (tournament: Tournament, now = 0) =>
  pairings(tournament, now).map((two) => two.map((it) => it.player.id).join(""));
const TICK = { kind: "tick" } as const;

describe("the lobby", () => {
  test("it starts once, with two players", () => {
    expect(why(lobby("a"), { kind: "start" })).toBe("too-few");
    expect(why(started("ab"), { kind: "start" })).toBe("started");
    expect(pairsAt(lobby("ab"))).toEqual([]);
  });

  test("any organiser may call off one whose organiser has been forgotten", () => {
    const orphan = step(lobby("ab"), { kind: "forget", playerId: HOST.id });
    expect(step(orphan, { kind: "call-off", player: player("a"), isModerator: false }).ending?.reason).toBe(
      "called-off",
    );
  });

  test("it expires after an hour, and fills up", () => {
    expect(step(lobby("ab"), TICK, HOUR - 1).ending).toBeUndefined();
    expect(step(lobby("ab"), TICK, HOUR).ending).toEqual({ reason: "expired" });
    const crowd = String.fromCharCode(...Array.from({ length: TOURNAMENT_SIZE.max }, (_, n) => 200 + n));
    expect(why(lobby(crowd), { kind: "join", player: player("a") })).toBe("full");
  });

  test("the organiser or a moderator calls it off", () => {
    const callOff = (id: string, isModerator: boolean) =>
      ({ kind: "call-off", player: player(id), isModerator }) as const;
    expect(why(lobby("ab"), callOff("a", false))).toBe("not-official");
    expect(step(lobby("ab"), callOff("a", true)).ending).toEqual({ reason: "called-off", by: player("a") });
    expect(
      podiumOf(tournamentView("t", step(beat(started("ab"), "a", "b"), callOff("host", false)))),
    ).toEqual([]);
  });
});

describe("scores", () => {
  test("a win scores 2, or 4 after two in a row, until a loss", () => {
    let tournament = started("ab");
    const points = ["ab", "ab", "ab", "ab", "ba", "ab"].map(([winner, loser]) => {
      tournament = beat(tournament, winner!, loser!);
      return entrant(tournament, "a").points;
    });
    expect(points).toEqual([2, 4, 8, 12, 12, 14]);
  });

  test("a game that ends at the bell scores nothing, even before a tick", () => {
    const playing = pair(started("ab"), "a", "b");
    expect(entrant(step(playing, result("ab", "a"), 30 * MINUTE - 1), "a").points).toBe(2);
    expect(why(playing, result("ab", "a"), 30 * MINUTE)).toBe("over");
  });

  test("an outage puts the bell off by its length", () => {
    const outages = [{ from: MINUTE, to: 41 * MINUTE }];
    const resumed = step(started("ab"), TICK, 41 * MINUTE, outages);
    expect(tournamentView("t", resumed)).toMatchObject({ closesAt: 70 * MINUTE, wasInterrupted: true });
    expect(tournamentView("t", step(resumed, TICK, 45 * MINUTE, outages)).wasInterrupted).toBe(false);
    expect(step(resumed, TICK, 70 * MINUTE, outages).ending).toEqual({ reason: "bell" });
  });

  test("a no-show loses their streak, unless they could not be shown the game", () => {
    const playing = pair(beat(started("ab"), "a", "b"), "a", "b");
    const missed = result("ab", "b", true);
    expect(entrant(step(playing, missed, 2 * MINUTE), "a")).toMatchObject({ streak: 0, played: 2 });
    const resumed = step(playing, missed, 2 * MINUTE, [{ from: 1, to: 2 }]);
    expect(entrant(resumed, "a")).toMatchObject({ streak: 0, played: 2 });
    const excused = valueOf(decideTournament(playing, missed, { now: 2 * MINUTE, startedAt: 2 }));
    expect(entrant(excused, "a")).toMatchObject({ streak: 1, played: 1, gameId: undefined });
    expect(entrant(excused, "b").points).toBe(2);
  });

  test("a short win builds no streak, and scores once against each opponent", () => {
    let tournament = started("abc");
    const points = ["b", "b", "c", "b", "c"].map((loser) => {
      tournament = step(pair(tournament, "a", loser), result(`a${loser}`, "a", false, true));
      return entrant(tournament, "a").points;
    });
    expect(points).toEqual([2, 2, 4, 4, 4]);
    expect(entrant(beat(tournament, "a", "b"), "a")).toMatchObject({ points: 6, streak: 1 });
    expect(entrant(step(tournament, { kind: "forget", playerId: "b" }), "a").shortWinsOver).toEqual(["c"]);
  });

  test("a short game ends its loser's streak, and not its winner's", () => {
    const both = beat(beat(started("abc"), "a", "c"), "b", "c");
    const after = step(pair(both, "a", "b"), result("ab", "a", false, true));
    expect([entrant(after, "a").streak, entrant(after, "b").streak]).toEqual([1, 0]);
  });

  test("nobody scores when neither came, or the game was called off", () => {
    for (const ending of [result("ab", undefined, true), result("ab", undefined)])
      expect(step(pair(started("ab"), "a", "b"), ending).entrants).toMatchObject([
        { played: 0, points: 0, gameId: undefined },
        { played: 0, points: 0, gameId: undefined },
      ]);
  });

  test("one who leaves keeps their points and their place on the podium, which ties share", () => {
    const left = step(beat(beat(started("abcde"), "a", "b"), "c", "d"), {
      kind: "leave",
      player: player("a"),
    });
    const podium = podiumOf(tournamentView("t", step(left, TICK, HOUR)));
    expect(podium.map((row) => [row.rank, row.player.id, row.points])).toEqual([
      [1, "a", 2],
      [1, "c", 2],
    ]);
  });
});

describe("pairing", () => {
  test("winners meet winners", () => {
    const round = beat(beat(started("abcd"), "a", "b"), "d", "c");
    expect(pairsAt(round)).toEqual(["ad", "bc"]);
  });

  test("of an odd number, the one who came last waits, whatever their rank", () => {
    const playing = pair(started("abcd"), "a", "b");
    expect(pairsAt(join(step(playing, result("ab", "a")), "a", SECOND), SECOND)).toEqual(["cd"]);
  });

  test("a pair is split so that two who have just met need not wait", () => {
    const round = beat(beat(beat(beat(started("abcdef"), "a", "e"), "b", "f"), "b", "f"), "c", "d");
    const rest = step(step(round, { kind: "rest", playerId: "e" }), { kind: "rest", playerId: "f" });
    expect(pairsAt(rest)).toEqual(["bc", "ad"]);
  });

  test("two who have just met wait for someone else, unless there is nobody else", () => {
    const met = pair(beat(started("abcd"), "a", "b"), "c", "d");
    expect(pairsAt(met, REMATCH_AFTER - 1)).toEqual([]);
    expect(pairsAt(met, REMATCH_AFTER)).toEqual(["ab"]);
    expect(pairsAt(beat(started("ab"), "a", "b"))).toEqual(["ab"]);
  });
});

describe("reach", () => {
  test("a wait lapses before its card's token, and asking again renews it", () => {
    const renewed = join(lobby("abc"), "bc", 10 * MINUTE);
    const running = step(renewed, { kind: "start" }, 16 * MINUTE);
    expect(entrant(running, "a")).toMatchObject({ status: "resting", played: 0 });
    expect(pairsAt(running, 16 * MINUTE)).toEqual(["bc"]);
  });

  test("a restart ends every wait, and a gateway resume none", () => {
    const times = { now: MINUTE, outages: [{ from: SECOND, to: 2 * SECOND }] };
    const at = (startedAt: number) => valueOf(decideTournament(started("ab"), TICK, { ...times, startedAt }));
    expect([pairsAt(at(0), MINUTE), pairsAt(at(2 * SECOND), MINUTE)]).toEqual([["ab"], []]);
  });

  test("nobody is paired in the last minute and a half, unless an outage puts the bell off", () => {
    const asked = (now: number) => join(started("ab"), "ab", now);
    expect([pairsAt(asked(28.5 * MINUTE - 1)), pairsAt(asked(28.5 * MINUTE))]).toEqual([["ab"], []]);
    const outages = [{ from: 28.5 * MINUTE, to: 38 * MINUTE }];
    expect(pairsAt(step(asked(28 * MINUTE), TICK, 37 * MINUTE, outages))).toEqual(["ab"]);
  });
});

test("the next step is the first thing to fall due", () => {
  const next = (tournament: Tournament, now = 0) => nextStepAt(step(tournament, TICK, now), { now });
  const playing = pair(started("ab"), "a", "b");
  expect(next(lobby(""))).toBe(HOUR);
  expect(next(lobby("a"))).toBe(14 * MINUTE);
  expect(next(started("ab"), SECOND)).toBe(SECOND);
  expect(next(pair(beat(started("abcd"), "a", "b"), "c", "d"))).toBe(REMATCH_AFTER);
  expect([0, 28.5, 30].map((minutes) => next(playing, minutes * MINUTE))).toEqual([
    28.5 * MINUTE,
    30 * MINUTE,
    Infinity,
  ]);
  const times = { now: MINUTE, outages: [{ from: 0, to: MINUTE }] };
  expect(nextStepAt(playing, times)).toBe(MINUTE);
  expect(nextStepAt(step(playing, TICK, MINUTE, times.outages), times)).toBe(4 * MINUTE);
});

describe.each(["single", "salvo"] as const)("a no-show, firing %s", (firing) => {
  /** Seat 0 gets ready and fires at once if it comes. Seat 1 never does. */
  function playOut(first: number, comes: boolean) {
    const random = seededRandom(1);
    const fresh = newTournamentGame([player("a"), player("b")], { ...TERMS, firing }, { now: 0, random });
    let [match, now]: [Match, number] = [{ ...fresh, first }, 0];
    while (!match.ending) {
      const moves = comes && awaited(match).includes(0);
      if (!moves) now = nextTick(match, { now });
      const move =
        match.phase === "placing" ? ({ kind: "ready" } as const) : ({ kind: "fire", cells: [0] } as const);
      match = valueOf(decide(match, 0, moves ? move : TICK, { now, random })).match;
    }
    return { match, now };
  }

  test.each([0, 1])(
    "costs their opponent two minutes at most, unrated, when seat %i fires first",
    (first) => {
      const { match, now } = playOut(first, true);
      expect(now).toBe(firing === "salvo" ? 120 * SECOND : 90 * SECOND);
      expect(match.ending).toMatchObject({ reason: "timed-out", counted: false });
      expect(resultOf("g", match)).toEqual({
        gameId: "g",
        winnerId: "a",
        isForfeit: true,
        isShort: true,
      });
    },
  );

  test("wins nothing against another", () => {
    expect(resultOf("g", playOut(0, false).match).winnerId).toBeUndefined();
  });
});
