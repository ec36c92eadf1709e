import { type Match, playerAt, seatsOf } from "../match/match.ts";
import { withLookalikes } from "../views/names.ts";
import { TOURNAMENT_POINTS, type TournamentScore, type TournamentView } from "../views/tournament.ts";
import { isLastNight } from "./nights.ts";
import { keptApartUntil, waitingIn } from "./pairing.ts";
import { type Entrant, entrantOf, ranked, type Tournament, waitsUntil } from "./tournament.ts";

/** From 1. Equal points share a rank. An unranked player has none, and costs nobody a place. */
function rankOf({ entrants }: Tournament, { points, isUnranked }: Entrant): number | undefined {
  if (isUnranked) return undefined;
  return 1 + entrants.filter((other) => !other.isUnranked && other.points > points).length;
}

/** By seat, what scoring this match did for its players. */
export function scoresBetween(
  before: Tournament,
  after: Tournament,
  match: Match,
): (TournamentScore | null)[] {
  return seatsOf(match).map((seat) => {
    const playerId = playerAt(match, seat)?.id ?? "";
    const [was, is] = [entrantOf(before, playerId), entrantOf(after, playerId)];
    return was && is ? { gained: is.points - was.points, points: is.points, rank: rankOf(after, is) } : null;
  });
}

export function isOnStreak({ streak }: Entrant): boolean {
  return streak >= TOURNAMENT_POINTS.streak;
}

export function tournamentView(id: string, tournament: Tournament): TournamentView {
  const { terms, schedule, phase, closesAt, resumedAt, isPairingOver = false, ending } = tournament;
  const entrants = ranked(tournament);
  const waiting = waitingIn(tournament);
  const players = withLookalikes(entrants.map(({ player }) => player));
  const rows = entrants.map((entrant, at) => {
    const { points, played, won, status, gameId } = entrant;
    const rank = rankOf(tournament, entrant);
    return {
      rank,
      player: players[at]!,
      points,
      played,
      won,
      status,
      gameId,
      isOnStreak: isOnStreak(entrant),
      waitsUntil: waitsUntil(entrant),
      keptApartUntil: keptApartUntil(entrant, waiting),
    };
  });
  const wasInterrupted = resumedAt !== undefined;
  return {
    kind: "tournament",
    id,
    terms,
    phase,
    night: schedule && {
      isWeekly: schedule.isWeekly,
      isPutOff: schedule.isPutOff ?? false,
      isLast: isLastNight(tournament),
    },
    closesAt,
    isPairingOver,
    wasInterrupted,
    rows,
    ending,
  };
}
