import { hitCount } from "../board/chart.ts";
import type { Circumstances } from "../match/actions.ts";
import { type Match, playerAt, seatsOf } from "../match/match.ts";
import { cellsFiredBy, chartFor } from "../match/seas.ts";
import { newChallenge } from "../modes/duel.ts";
import type { Pair } from "../sides.ts";
import type { Player } from "../terms.ts";
import { MAX_MISSED, type Times } from "../time.ts";
import { FULL_GAME_SHOTS, TOURNAMENT_POINTS, type TournamentTerms } from "../views/tournament.ts";
import { isOnStreak } from "./standings.ts";
import type { Entrant, Tournament } from "./tournament.ts";

/**
 * A blitz duel that needs no accepting. Its players start two deadlines from losing, and any move clears that. So
 * one who never comes loses at their first shot, and having fired none, unrated.
 */
export function newTournamentGame(
  [player, opponent]: Pair<Player>,
  { rules, firing }: TournamentTerms,
  circumstances: Circumstances,
): Match {
  const match = newChallenge(player, { opponent, rules, firing, pace: "blitz" }, circumstances);
  const seats = match.seats.map((seat) => ({ ...seat, status: "placing" as const, missed: MAX_MISSED - 2 }));
  return { ...match, phase: "placing", seats };
}

/** How a game went, by player id. */
export interface GameResult {
  readonly gameId: string;
  /** Absent when the game was called off, or neither player came. */
  readonly winnerId: string | undefined;
  /** Whether it was lost on time by one who never came, or was not back after an outage. */
  readonly isForfeit: boolean;
  /** Whether it ended before each had fired `FULL_GAME_SHOTS`. A friend could give away any number of those. */
  readonly isShort: boolean;
}

function isShort(match: Match): boolean {
  return seatsOf(match).some((seat) => cellsFiredBy(match, seat).length < FULL_GAME_SHOTS);
}

/** A game that the bell interrupts goes to whoever leads on hits, unless it is level or has barely begun. */
export function resultAtBell(gameId: string, match: Match): GameResult | undefined {
  const lead = hitCount(chartFor(match, 0)) - hitCount(chartFor(match, 1));
  if (lead === 0 || isShort(match)) return undefined;
  const winnerId = playerAt(match, lead > 0 ? 0 : 1)?.id;
  return { gameId, winnerId, isForfeit: false, isShort: false };
}

export function resultOf(gameId: string, match: Match): GameResult {
  const [winner] = match.ending?.winners ?? [];
  return {
    gameId,
    winnerId: winner === undefined ? undefined : playerAt(match, winner)?.id,
    isForfeit: match.ending?.reason === "timed-out" && !match.ending.counted,
    isShort: isShort(match),
  };
}

/** Frees the game's players, and scores it. Nobody holds it afterwards, so it cannot score again. */
export function withResult(tournament: Tournament, result: GameResult, { startedAt = 0 }: Times): Tournament {
  const { gameId, winnerId, isForfeit } = result;
  const players = tournament.entrants.filter((entrant) => entrant.gameId === gameId);
  if (players.length === 0) return tournament;

  function scored(entrant: Entrant): Entrant {
    if (winnerId === undefined) return entrant;
    if (entrant.player.id === winnerId) return result.isShort ? withShortWin(entrant) : withWin(entrant);
    // A restart stopped their panel, so they may never have learnt that the game was waiting for them.
    if (isForfeit && entrant.askedAt < startedAt) return entrant;
    const forfeits = (entrant.forfeits ?? 0) + Number(isForfeit);
    return { ...entrant, played: entrant.played + 1, forfeits, streak: 0 };
  }

  const entrants = tournament.entrants.map((entrant) =>
    players.includes(entrant) ? { ...scored(entrant), gameId: undefined } : entrant,
  );
  return { ...tournament, entrants };
}

function withWin(entrant: Entrant): Entrant {
  const { points, played, won, streak } = entrant;
  const gained = isOnStreak(entrant) ? TOURNAMENT_POINTS.onStreak : TOURNAMENT_POINTS.win;
  return { ...entrant, points: points + gained, played: played + 1, won: won + 1, streak: streak + 1 };
}

/** It leaves the streak as it was, and scores only the first time against this opponent. */
function withShortWin(entrant: Entrant): Entrant {
  const { points, streak, lastOpponentId, shortWinsOver, hasShortWinOverAnyone } = entrant;
  const winner = { ...withWin(entrant), streak };
  if (hasShortWinOverAnyone || shortWinsOver.some((id) => id === lastOpponentId))
    return { ...winner, points };
  return lastOpponentId === undefined
    ? { ...winner, hasShortWinOverAnyone: true }
    : { ...winner, shortWinsOver: [...shortWinsOver, lastOpponentId] };
}
