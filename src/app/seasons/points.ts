import { peopleIn, type Seat } from "../../game/match/match.ts";
import {
  type Award,
  dailyAward,
  isWithinLimits,
  matchAward,
  tournamentAwards,
} from "../../game/seasons/awards.ts";
import { lastDayOfSeason, lastDayOfWeek, seasonOf, weekOf } from "../../game/seasons/periods.ts";
import type { Player } from "../../game/terms.ts";
import type { Game } from "../../store/records/games.ts";
import { visits } from "../../store/records/seasons.ts";
import type { TournamentRecord } from "../../store/records/tournaments.ts";
import type { ActionContext } from "../core/app.ts";
import { isUnranked, keyedHash } from "../core/marks.ts";
import { setTimer } from "../core/timers.ts";
import { serverOf } from "../core/venues.ts";
import { dailyScoreOf } from "../daily/daily.ts";
import { type Days, daysIn, midnightAfter } from "../settings/calendar.ts";
import { settingsOf } from "../settings/server-settings.ts";
import { saveScore, seasonScoreAt } from "./scores.ts";

// Every record written here is one player's, so a busy server's games do not contend.

/** Gives a counted game's players their season points, and counts it in the server's week. */
export async function scoreInSeason(context: ActionContext, game: Game): Promise<Game> {
  const { match, venue } = game;
  const guildId = serverOf(venue);
  if (guildId === undefined || !match.ending?.counted) return game;
  const people = peopleIn(match).map(({ seat, player }) => ({ seat, player, award: awardOf(game, seat) }));
  // A game that scores nothing matters only to Monday's post.
  const isScored = people.some(({ award }) => award);
  if (!isScored && !(await settingsOf(context.records.unchecked, venue)).recap) return game;

  const today = await daysIn(context, guildId);
  let { results } = game;
  for (const [at, { seat, player, award }] of people.entries()) {
    const seasonPoints = await recordVisit(context, guildId, today, player, {
      award,
      games: at === 0 ? 1 : 0,
    });
    results = results?.with(seat, { ...results[seat], seasonPoints });
  }
  return { ...game, results };
}

/** For the write that ends a tournament. */
export async function scoreTournament(
  context: ActionContext,
  { id, venue: { guildId }, tournament }: TournamentRecord,
): Promise<void> {
  const today = await daysIn(context, guildId);
  for (const [player, award] of tournamentAwards(id, tournament))
    await recordVisit(context, guildId, today, player, { award, games: 0 });
}

/** A player whom a moderator has unranked scores as ever, out of sight. */
function awardOf(game: Game, seat: Seat): Award | undefined {
  if (!game.daily) return matchAward(game.match, seat);
  const unranked = game.results?.[seat]?.daily?.unranked;
  return unranked === "late" || unranked === "replayed" ? undefined : dailyAward(dailyScoreOf(game));
}

/** Gives the points that the table gained, if any. The day's limits are kept in a mark, so that `forget` lifts none. */
async function recordVisit(
  context: ActionContext,
  guildId: string,
  today: Days,
  player: Player,
  { award, games }: { award: Award | undefined; games: number },
): Promise<number | undefined> {
  const { day } = today;
  const week = String(weekOf(day));
  const ref = visits.at(guildId, week, await keyedHash(context, "visit", guildId, week, player.id));
  const visit = await context.records.get(ref);
  if (!visit) setTimer(context, midnightAfter(lastDayOfWeek(day), guildId, today));

  const claims = visit?.day === day ? [...visit.claims] : [];
  let gained: number | undefined;
  if (award) {
    const rival = award.rival && (await keyedHash(context, "claim", guildId, day, player.id, award.rival));
    const claim = { source: award.source, rival };
    if (isWithinLimits(claims, claim)) {
      claims.push(claim);
      gained = await addPoints(context, guildId, today, player, award.points);
    }
  }
  context.records.put(ref, { games: (visit?.games ?? 0) + games, day, claims });
  return gained;
}

async function addPoints(
  context: ActionContext,
  guildId: string,
  today: Days,
  player: Player,
  points: number,
): Promise<number | undefined> {
  const season = seasonOf(today.day);
  const old = await context.records.get(seasonScoreAt(player.id, guildId, season));
  if (!old) setTimer(context, midnightAfter(lastDayOfSeason(season), guildId, today));
  const score = {
    player,
    points: (old?.points ?? 0) + points,
    isUnranked: await isUnranked(context, guildId, player.id),
  };
  await saveScore(context, player.id, guildId, season, score);
  return score.isUnranked ? undefined : points;
}
