import fc from "fast-check";
import { expect, test } from "vitest";
import { MINUTE, SECOND } from "../../../src/game/time.ts";
import { nextStepAt, tick } from "../../../src/game/tournament/clock.ts";
import { decideTournament, type TournamentAction } from "../../../src/game/tournament/decide.ts";
import { pairings, REMATCH_AFTER, waitingIn } from "../../../src/game/tournament/pairing.ts";
import { tournamentView } from "../../../src/game/tournament/standings.ts";
import type { Entrant } from "../../../src/game/tournament/tournament.ts";
import { player, result, started, step } from "./playing.ts";

const IDS = "abcdefghi".split("");
const KINDS = ["join", "join", "join", "win", "win", "repeat", "leave", "forget"] as const;
const moves = fc.array(
  fc.record({ kind: fc.constantFrom(...KINDS), id: fc.constantFrom(...IDS), seconds: fc.nat(40) }),
  { minLength: 40, maxLength: 130, size: "max" },
);

/** The points for these results, oldest first, worked out without the rules. */
const pointsFor = (wins: boolean[]) =>
  wins.reduce((sum, won, at) => sum + (won ? (wins[at - 1] && wins[at - 2] ? 4 : 2) : 0), 0);

const haveJustMet = (a: Entrant, b: Entrant) =>
  a.lastOpponentId === b.player.id || b.lastOpponentId === a.player.id;

test("whatever people do, nobody has two games, nobody waits needlessly, and each result scores once", () => {
  const seen = { games: 0, rematches: 0, bells: 0 };
  const property = fc.property(moves, (list) => {
    let [tournament, now] = [started("abcd"), 0];
    const games = new Map<string, string[]>();
    const results = new Map<string, boolean[]>();
    let last: TournamentAction = { kind: "tick" };
    const faults: string[] = [];
    const check = (holds: boolean, fault: string) => holds || faults.push(fault);
    const attempt = (action: TournamentAction) => {
      const decision = decideTournament(tournament, action, { now });
      if (decision.ok) tournament = decision.value;
    };
    function finish(id: string, wins: boolean) {
      const [gameId, two] = [...games].find(([, ids]) => ids.includes(id)) ?? [];
      if (!gameId || !two) return;
      const winner = two.find((each) => (each === id) === wins);
      games.delete(gameId);
      attempt((last = result(gameId, winner)));
      if (now < 30 * MINUTE)
        for (const each of two) results.set(each, [...(results.get(each) ?? []), each === winner]);
    }

    for (const { kind, id, seconds } of list) {
      const due = nextStepAt(tournament, { now });
      now += seconds * SECOND;
      const isIdle = tick(tournament, { now }) === tournament && pairings(tournament, now).length === 0;
      check(isIdle || due <= now, "something fell due before the next step");
      attempt({ kind: "tick" });
      if (kind === "win") finish(id, true);
      else if (kind === "repeat") attempt(last);
      else if (kind !== "forget") attempt({ kind, player: player(id) });
      else {
        attempt({ kind, playerId: id });
        finish(id, false);
        results.delete(id);
        check(!JSON.stringify(tournament).includes(`"${id}"`), "a forgotten player is named");
      }

      const present = tournament.entrants.filter(({ status }) => status !== "left").length;
      for (const [a, b] of pairings(tournament, now)) {
        const ids = [a.player.id, b.player.id];
        check(![...games.values()].flat().some((each) => ids.includes(each)), "paired twice");
        check(now < 28.5 * MINUTE, "paired in the last minute and a half");
        check(now - Math.min(a.askedAt, b.askedAt) < 14.5 * MINUTE, "paired out of reach");
        check(a.status === "waiting" && b.status === "waiting", "paired unasked");
        const waited = now - Math.max(a.askedAt, b.askedAt);
        check(!haveJustMet(a, b) || present === 2 || waited >= REMATCH_AFTER, "met again too soon");
        const gameId = `game${seen.games++}`;
        seen.rematches += Number(haveJustMet(a, b));
        games.set(gameId, ids);
        tournament = step(tournament, { kind: "pair", players: [a.player, b.player], gameId }, now);
      }
      check(nextStepAt(tournament, { now }) > now, "a step is due for ever");
      const waiting = waitingIn(tournament);
      check(
        waiting.every((a) => waiting.every((b) => a === b || haveJustMet(a, b))),
        "two wait who could play",
      );

      const { rows } = tournamentView("t", tournament);
      for (const [at, row] of rows.entries()) {
        check(row.points === pointsFor(results.get(row.player.id) ?? []), "wrong points");
        check(row.rank === (row.points === rows[at - 1]?.points ? rows[at - 1]!.rank : at + 1), "wrong rank");
      }
    }
    seen.bells += Number(tournament.ending !== undefined);
    expect(faults).toEqual([]);
  });
  fc.assert(property, { seed: 1, numRuns: 100 });
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(10);
});
