import { isPublic, type Match, opponentOf, playerAt, type Seat } from "../match/match.ts";
import { modeOf } from "../modes/modes.ts";
import { neverChose } from "../modes/party-scores.ts";
import type { Player } from "../terms.ts";
import { tournamentView } from "../tournament/standings.ts";
import { hasTakenPart, type Tournament, turnoutOf } from "../tournament/tournament.ts";
import { SEASON_POINTS, type Source } from "../views/seasons.ts";
import type { DailyScore } from "../views/standings.ts";
import { podiumOf } from "../views/tournament.ts";

/** What a day's limits count. */
export interface Claim {
  readonly source: Source;
  /** Stands for a duel's opponent. */
  readonly rival?: string | undefined;
}

/** What a result is worth, if the day's limits allow it. */
export interface Award extends Claim {
  readonly points: number;
}

export function isWithinLimits(earlier: readonly Claim[], { source, rival }: Claim): boolean {
  const alike = earlier.filter((claim) => claim.source === source);
  return alike.length < SEASON_POINTS[source].perDay && alike.every((claim) => claim.rival !== rival);
}

/** Giving up at once uses no spare missile, so only a solved puzzle scores. */
export function dailyAward(score: DailyScore): Award | undefined {
  const used = "sparesUsed" in score ? score.sparesUsed : 0;
  return score.won ? { source: "daily", points: SEASON_POINTS.daily.win - used } : undefined;
}

/** For a seat in a counted duel or party. */
export function matchAward(match: Match, seat: Seat): Award | undefined {
  if (!isPublic(match)) return undefined;
  const result = match.ending?.winners.includes(seat) ? "win" : "loss";
  const { duel, party } = SEASON_POINTS;
  if (modeOf(match).isHeadToHead)
    return { source: "duel", rival: playerAt(match, opponentOf(seat))?.id, points: duel[result] };
  const people = match.seats.filter(({ commander }) => commander.kind !== "computer");
  const isEarned = people.length >= party.people && !neverChose(match, seat);
  return isEarned ? { source: "party", points: party[result] } : undefined;
}

/** For everyone who played, once the bell has ended it. */
export function tournamentAwards(id: string, tournament: Tournament): [Player, Award][] {
  const { people, podium, loss } = SEASON_POINTS.tournament;
  if (tournament.ending?.reason !== "bell" || turnoutOf(tournament) < people) return [];
  const placed = podiumOf(tournamentView(id, tournament));
  const prizes = new Map(placed.map(({ player, rank }) => [player.id, podium[rank - 1]]));
  return tournament.entrants
    .filter(hasTakenPart)
    .map(({ player }) => [player, { source: "tournament", points: prizes.get(player.id) ?? loss }]);
}
