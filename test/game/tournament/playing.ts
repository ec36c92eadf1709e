import type { Outage } from "../../../src/game/time.ts";
import { decideTournament, type TournamentAction } from "../../../src/game/tournament/decide.ts";
import { entrantOf, newTournament, type Tournament } from "../../../src/game/tournament/tournament.ts";
import { valueOf } from "../fixtures.ts";

export const player = (id: string) => ({ id, name: `Player ${id}` });
export const HOST = player("host");
export const TERMS = { rules: "quick", firing: "single", minutes: 30 } as const;

/** The tournament after an action that must be allowed. */
export const step = (tournament: Tournament, action: TournamentAction, now = 0, outages: Outage[] = []) =>
  valueOf(decideTournament(tournament, action, { now, outages }));

export const join = (tournament: Tournament, ids: string, now = 0) =>
  ids.split("").reduce((next, id) => step(next, { kind: "join", player: player(id) }, now), tournament);

/** Each letter is a player. */
export const lobby = (ids: string) => join(newTournament(HOST, TERMS, 0), ids);
export const started = (ids: string) => step(lobby(ids), { kind: "start" });

export const pair = (tournament: Tournament, a: string, b: string, now = 0) =>
  step(tournament, { kind: "pair", players: [player(a), player(b)], gameId: a + b }, now);

export const result = (gameId: string, winnerId: string | undefined, isForfeit = false, isShort = false) =>
  ({ kind: "result", result: { gameId, winnerId, isForfeit, isShort } }) as const;

/** A whole game, after which both ask for the next. */
export const beat = (tournament: Tournament, a: string, b: string, now = 0) =>
  join(step(pair(tournament, a, b, now), result(a + b, a), now), a + b, now);

export const entrant = (tournament: Tournament, id: string) => entrantOf(tournament, id)!;
