import { ordinal, rate, rating as newcomer } from "openskill";
import { otherSeat, type Pair, pairOf, type Seat, SEATS } from "../game/seats.ts";
import type { RatingChange } from "../game/standings.ts";
import { type Player, SETTLED_AFTER } from "../game/terms.ts";
import { dayOf } from "../game/time.ts";
import type { Duel } from "../store/game-records.ts";
import { ladder, type Rating, ratings, rivalries } from "../store/player-records.ts";
import { type Ref, sortable } from "../store/table.ts";
import type { Work } from "./sessions.ts";

const MAX_POINTS = 9999;

/** Each further win over one rival in a day moves the ratings this share of the one before. */
const REPEAT_WEIGHT = 1 / 4;

/** OpenSkill's cautious estimate, three deviations under the mean, on a scale that starts at 1000. */
function pointsOf(skill: { mu: number; sigma: number }): number {
  return Math.max(0, Math.min(MAX_POINTS, Math.round(1000 + 40 * ordinal(skill))));
}

export function ladderOrder({ points }: Rating): string {
  return sortable(MAX_POINTS - points, 4);
}

export function rungOf(guildId: string, rating: Rating): Ref<Rating> {
  return ladder.at(guildId, ladderOrder(rating), rating.player.id);
}

export function isProvisional({ played }: Rating): boolean {
  return played < SETTLED_AFTER;
}

/** Counts a duel in its players' rivalry, and rates it if it was played in one of the bot's own servers. */
export async function countDuel(
  work: Work,
  { owner, opponent, venue }: Pick<Duel, "owner" | "opponent" | "venue">,
  winner: Seat,
): Promise<Pair<RatingChange> | undefined> {
  if (!opponent) return undefined;
  const players = [owner, opponent] as const;
  const guildId = venue.hosted ? venue.guildId : undefined;
  const [winsToday, stored] = await Promise.all([
    Promise.all(
      SEATS.map((seat) => countRivalry(work, players[seat], players[otherSeat(seat)], seat === winner)),
    ),
    Promise.all(guildId ? players.map(({ id }) => work.records.get(ratings.at(id, guildId))) : []),
  ]);
  if (!guildId) return undefined;
  const before = pairOf((seat) => ({
    ...(stored[seat] ?? firstRating(players[seat])),
    player: players[seat],
  }));
  return rateDuel(work, guildId, before, winner, winsToday[winner]!);
}

/** Adds a duel to a player's record against one rival, and tells how many they had already won today. */
async function countRivalry(work: Work, player: Player, rival: Player, won: boolean): Promise<number> {
  const day = dayOf(work.now);
  const ref = rivalries.at(player.id, rival.id);
  const old = (await work.records.get(ref)) ?? { played: 0, won: 0, day, wonToday: 0 };
  const wonToday = old.day === day ? old.wonToday : 0;
  work.records.put(ref, {
    played: old.played + 1,
    won: old.won + Number(won),
    day,
    wonToday: wonToday + Number(won),
  });
  return wonToday;
}

function rateDuel(
  work: Work,
  guildId: string,
  before: Pair<Rating>,
  winner: Seat,
  earlierToday: number,
): Pair<RatingChange> {
  // Without `limitSigma`, growing doubt could cost a favourite points for a win.
  const teams = rate([[before[0]], [before[1]]], { rank: [winner, otherSeat(winner)], limitSigma: true });
  const weight = REPEAT_WEIGHT ** earlierToday;

  return pairOf((seat) => {
    const old = before[seat];
    const [full] = teams[seat];
    const skill = {
      mu: old.mu + weight * (full.mu - old.mu),
      sigma: old.sigma + weight * (full.sigma - old.sigma),
    };
    const rating = {
      player: old.player,
      played: old.played + 1,
      won: old.won + Number(seat === winner),
      ...skill,
      points: pointsOf(skill),
    };
    work.records.delete(rungOf(guildId, old));
    work.records.put(rungOf(guildId, rating), rating);
    work.records.put(ratings.at(rating.player.id, guildId), rating);
    return { before: old.points, after: rating.points, provisional: isProvisional(rating) };
  });
}

function firstRating(player: Player): Rating {
  const { mu, sigma } = newcomer();
  return { player, played: 0, won: 0, mu, sigma, points: pointsOf({ mu, sigma }) };
}
