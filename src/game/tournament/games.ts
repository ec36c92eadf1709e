import type { Circumstances } from "../match/actions.ts";
import { type Match, participantAt, peopleIn, playerAt, type Seat } from "../match/match.ts";
import { cellsFiredBy } from "../match/seas.ts";
import { newChallenge } from "../match/setup.ts";
import type { Pair } from "../sides.ts";
import type { Player } from "../terms.ts";
import { MAX_MISSED, MINUTE, type Times } from "../time.ts";
import { TOURNAMENT_POINTS, type TournamentTerms } from "../views/tournament.ts";
import { isOnStreak } from "./standings.ts";
import type { Entrant, Tournament } from "./tournament.ts";

/** How long after a player has asked for a game they can still be shown it. */
const WITHIN_REACH = 14 * MINUTE;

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
  /** Absent when the game was called off. */
  readonly winnerId: string | undefined;
  /** Whether it was lost on time by one who never came, or was not back after an outage. */
  readonly isForfeit: boolean;
  readonly noShows: readonly string[];
}

function isNoShow(match: Match, seat: Seat): boolean {
  const { missed, activeAt } = participantAt(match, seat);
  return missed >= MAX_MISSED - 1 && activeAt === undefined && cellsFiredBy(match, seat).length === 0;
}

export function resultOf(gameId: string, match: Match): GameResult {
  const [winner] = match.ending?.winners ?? [];
  return {
    gameId,
    winnerId: winner === undefined ? undefined : playerAt(match, winner)?.id,
    isForfeit: match.ending?.reason === "timed-out" && !match.ending.counted,
    noShows: peopleIn(match).flatMap(({ seat, player }) => (isNoShow(match, seat) ? player.id : [])),
  };
}

/** Frees the game's players, and scores it. Nobody holds it afterwards, so it cannot score again. */
export function withResult(
  tournament: Tournament,
  { gameId, winnerId, isForfeit, noShows }: GameResult,
  { now, outages = [] }: Times,
): Tournament {
  const wasOutOfReach = ({ askedAt }: Entrant): boolean =>
    now - askedAt > WITHIN_REACH || outages.some(({ to }) => to > askedAt);

  function scored(entrant: Entrant): Entrant {
    const { player, points, played, won, streak } = entrant;
    if (winnerId === undefined || noShows.includes(winnerId)) return entrant;
    if (player.id === winnerId) {
      const gained = isOnStreak(entrant) ? TOURNAMENT_POINTS.onStreak : TOURNAMENT_POINTS.win;
      return { ...entrant, points: points + gained, played: played + 1, won: won + 1, streak: streak + 1 };
    }
    // They may never have learnt that the game was waiting for them.
    if (isForfeit && wasOutOfReach(entrant)) return entrant;
    return { ...entrant, played: played + 1, streak: 0 };
  }

  if (!tournament.entrants.some((entrant) => entrant.gameId === gameId)) return tournament;
  const entrants = tournament.entrants.map((entrant) =>
    entrant.gameId === gameId ? { ...scored(entrant), gameId: undefined } : entrant,
  );
  return { ...tournament, entrants };
}
