import { TOURNAMENT_POINTS, type TournamentView } from "../views/tournament.ts";
import type { Entrant, Tournament } from "./tournament.ts";

/** Best first. */
export function ranked({ entrants }: Tournament): Entrant[] {
  return entrants.toSorted((a, b) => b.points - a.points || b.won - a.won);
}

/** From 1. Equal points share a rank. */
export function rankOf({ entrants }: Tournament, { points }: Entrant): number {
  return 1 + entrants.filter((other) => other.points > points).length;
}

export function isOnStreak({ streak }: Entrant): boolean {
  return streak >= TOURNAMENT_POINTS.streak;
}

export function tournamentView(id: string, tournament: Tournament): TournamentView {
  const { terms, organiser, phase, closesAt, resumedAt, ending } = tournament;
  const rows = ranked(tournament).map((entrant) => {
    const { player, points, played, won, status, gameId } = entrant;
    const rank = rankOf(tournament, entrant);
    return { rank, player, points, played, won, status, gameId, isOnStreak: isOnStreak(entrant) };
  });
  const wasInterrupted = resumedAt !== undefined;
  return { kind: "tournament", id, terms, organiser, phase, closesAt, wasInterrupted, rows, ending };
}
