import { ordinal, rate, rating as newcomer } from "openskill";
import { BOTH_SIDES, otherSide, type Pair, pairOf, type Side } from "../game/sides.ts";
import type { RatingChange } from "../game/standings.ts";
import { type Player, SETTLED_AFTER } from "../game/terms.ts";
import { dayOf } from "../game/time.ts";
import type { Venue } from "../store/game-records.ts";
import { ladder, type Rating, ratings, rivalries } from "../store/player-records.ts";
import { type Ref, sortable } from "../store/table.ts";
import type { ActionContext } from "../sessions/sessions.ts";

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
  context: ActionContext,
  players: Pair<Player>,
  venue: Venue,
  winner: Side,
): Promise<Pair<RatingChange> | undefined> {
  const guildId = venue.hosted ? venue.guildId : undefined;
  const [winsToday, stored] = await Promise.all([
    Promise.all(
      BOTH_SIDES.map((side) =>
        countRivalry(context, players[side], players[otherSide(side)], side === winner),
      ),
    ),
    Promise.all(guildId ? players.map(({ id }) => context.records.get(ratings.at(id, guildId))) : []),
  ]);
  if (!guildId) return undefined;
  const before = pairOf((side) => ({
    ...(stored[side] ?? firstRating(players[side])),
    player: players[side],
  }));
  return rateDuel(context, guildId, before, winner, winsToday[winner]!);
}

/** Adds a duel to a player's record against one rival, and tells how many they had already won today. */
async function countRivalry(
  context: ActionContext,
  player: Player,
  rival: Player,
  won: boolean,
): Promise<number> {
  const day = dayOf(context.now);
  const ref = rivalries.at(player.id, rival.id);
  const old = (await context.records.get(ref)) ?? { played: 0, won: 0, day, wonToday: 0 };
  const wonToday = old.day === day ? old.wonToday : 0;
  context.records.put(ref, {
    played: old.played + 1,
    won: old.won + Number(won),
    day,
    wonToday: wonToday + Number(won),
  });
  return wonToday;
}

function rateDuel(
  context: ActionContext,
  guildId: string,
  before: Pair<Rating>,
  winner: Side,
  earlierToday: number,
): Pair<RatingChange> {
  // Without `limitSigma`, growing doubt could cost a favourite points for a win.
  const teams = rate([[before[0]], [before[1]]], { rank: [winner, otherSide(winner)], limitSigma: true });
  const weight = REPEAT_WEIGHT ** earlierToday;

  return pairOf((side) => {
    const old = before[side];
    const [full] = teams[side];
    const skill = {
      mu: old.mu + weight * (full.mu - old.mu),
      sigma: old.sigma + weight * (full.sigma - old.sigma),
    };
    const rating = {
      player: old.player,
      played: old.played + 1,
      won: old.won + Number(side === winner),
      ...skill,
      points: pointsOf(skill),
    };
    context.records.delete(rungOf(guildId, old));
    context.records.put(rungOf(guildId, rating), rating);
    context.records.put(ratings.at(rating.player.id, guildId), rating);
    return { before: old.points, after: rating.points, provisional: isProvisional(rating) };
  });
}

function firstRating(player: Player): Rating {
  const { mu, sigma } = newcomer();
  return { player, played: 0, won: 0, mu, sigma, points: pointsOf({ mu, sigma }) };
}
