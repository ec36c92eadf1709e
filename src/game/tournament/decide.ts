import { accept, refuse, type Result } from "../result.ts";
import type { Pair } from "../sides.ts";
import type { Player } from "../terms.ts";
import type { Times } from "../time.ts";
import { TOURNAMENT_SIZE, type TournamentRefusal } from "../views/tournament.ts";
import { tick } from "./clock.ts";
import { type GameResult, withResult } from "./games.ts";
import {
  entrantOf,
  isSigningUp,
  started,
  type Tournament,
  turnoutOf,
  waitsUntil,
  withEntrant,
  withoutEntrant,
} from "./tournament.ts";

/** Whoever starts it or calls it off has been found to have the permission to run one, or to moderate. */
export type TournamentAction =
  | { readonly kind: "join" | "leave"; readonly player: Player }
  | { readonly kind: "call-off"; readonly player: Player; readonly isModerator: boolean }
  | { readonly kind: "pair"; readonly players: Pair<Player>; readonly gameId: string }
  | { readonly kind: "result"; readonly result: GameResult }
  /** `rest` is for a waiting player who has gone off to another game. */
  | { readonly kind: "rest" | "forget"; readonly playerId: string }
  | { readonly kind: "start" | "tick" | "abandon" };

type TournamentDecision = Result<Tournament, TournamentRefusal>;

/** Every rule of a tournament, as one pure step. The clock comes first, so that nothing slips in after the bell. */
export function decideTournament(
  tournament: Tournament,
  action: TournamentAction,
  times: Times,
): TournamentDecision {
  const decision = apply(tick(tournament, times), action, times);
  if (!decision.ok || decision.value === tournament) return decision;
  return accept({ ...decision.value, revision: tournament.revision + 1 });
}

function apply(tournament: Tournament, action: TournamentAction, times: Times): TournamentDecision {
  if (action.kind === "tick") return accept(tournament);
  if (action.kind === "forget") return accept(forget(tournament, action.playerId));
  if (tournament.ending) return refuse("over");
  switch (action.kind) {
    case "join":
      return join(tournament, action.player, times.now);
    case "leave":
      return leave(tournament, action.player.id);
    case "rest":
      return accept(withEntrant(tournament, action.playerId, { status: "resting" }));
    case "start":
      return start(tournament, times.now);
    case "pair":
      return accept(pair(tournament, action.players, action.gameId));
    case "result":
      return accept(withResult(tournament, action.result, times));
    case "call-off":
      if (!action.isModerator && !isRunBy(tournament, action.player)) return refuse("not-official");
      return accept({ ...tournament, ending: { reason: "called-off", by: action.player } });
    case "abandon":
      return accept({ ...tournament, ending: { reason: "unreachable" } });
  }
}

/** One whose organiser has been forgotten is any organiser's to call off. */
function isRunBy({ organiser }: Tournament, player: Player): boolean {
  return organiser === undefined || organiser.id === player.id;
}

function join(tournament: Tournament, player: Player, now: number): TournamentDecision {
  const entrant = entrantOf(tournament, player.id);
  if (entrant?.gameId !== undefined) return accept(withEntrant(tournament, player.id, { status: "resting" }));
  const isEarly = isSigningUp(tournament) && waitsUntil({ askedAt: now }) <= tournament.closesAt;
  const asking = { player, status: isEarly ? "resting" : "waiting", askedAt: now } as const;
  if (entrant) return accept(withEntrant(tournament, player.id, asking));
  if (tournament.entrants.length >= TOURNAMENT_SIZE.max) return refuse("full");
  const newcomer = { ...asking, points: 0, played: 0, won: 0, streak: 0, shortWinsOver: [] };
  return accept({ ...tournament, entrants: [...tournament.entrants, newcomer] });
}

/** Their points stay, and a game that they are in goes on. One who has played none leaves no trace. */
function leave(tournament: Tournament, playerId: string): TournamentDecision {
  const entrant = entrantOf(tournament, playerId);
  if (!entrant) return refuse("not-entered");
  if (entrant.played === 0 && entrant.gameId === undefined)
    return accept(withoutEntrant(tournament, playerId));
  return accept(withEntrant(tournament, playerId, { status: "left" }));
}

function start(tournament: Tournament, now: number): TournamentDecision {
  if (tournament.phase !== "lobby") return refuse("started");
  if (tournament.schedule) return refuse("scheduled");
  if (tournament.entrants.length < TOURNAMENT_SIZE.min) return refuse("too-few");
  return accept(started(tournament, now));
}

function pair(tournament: Tournament, [a, b]: Pair<Player>, gameId: string): Tournament {
  const playing = { status: "resting", gameId } as const;
  const half = withEntrant(tournament, a.id, { ...playing, lastOpponentId: b.id });
  return withEntrant(half, b.id, { ...playing, lastOpponentId: a.id });
}

function forget(tournament: Tournament, playerId: string): Tournament {
  const { organiser, ending } = tournament;
  return {
    ...tournament,
    organiser: organiser?.id === playerId ? undefined : organiser,
    ending: ending?.by?.id === playerId ? { reason: ending.reason } : ending,
    turnout: turnoutOf(tournament),
    entrants: withoutEntrant(tournament, playerId).entrants.map((entrant) => ({
      ...entrant,
      lastOpponentId: entrant.lastOpponentId === playerId ? undefined : entrant.lastOpponentId,
      shortWinsOver: entrant.shortWinsOver.filter((id) => id !== playerId),
      hasShortWinOverAnyone: entrant.hasShortWinOverAnyone || entrant.shortWinsOver.includes(playerId),
    })),
  };
}
