import { hitCount } from "../../game/board/chart.ts";
import { dealFleet } from "../../game/board/deal.ts";
import type { Fleet } from "../../game/board/fleet.ts";
import { playerAt } from "../../game/match/match.ts";
import { cellsFiredBy, chartFor } from "../../game/match/seas.ts";
import { HUNT_RULES } from "../../game/board/rules.ts";
import { type Daily, type Game, games, type Venue } from "../../store/records/games.ts";
import { erasedAttempts } from "../../store/records/marks.ts";
import { attempts, type DailyScore, dailyScores } from "../../store/records/players.ts";
import { type Ref, sortable } from "../../store/table.ts";
import type { Reader } from "../../store/transaction.ts";
import { atDayEnd, daysIn } from "../settings/calendar.ts";
import { keyedRandom } from "../core/entropy.ts";
import { keyedHash, secretOf } from "../core/marks.ts";
import type { ActionContext } from "../core/app.ts";
import { setTimer } from "../core/timers.ts";
import { scopeOf } from "../core/venues.ts";

/** One day's hunt in one server. */
export type Edition = Pick<Daily, "scope" | "day">;

export function editionAt(venue: Venue, day: number): Edition {
  return { scope: scopeOf(venue), day };
}

export async function dailyFleet(context: ActionContext, { scope, day }: Edition): Promise<Fleet> {
  return dealFleet(HUNT_RULES, keyedRandom(await secretOf(context, "daily"), `${scope}:${day}`));
}

export function attemptOf(playerId: string, { scope, day }: Edition): Ref<string> {
  return attempts.at(playerId, scope, String(day));
}

/** The player's attempt. One given up before its first shot has shown them nothing, and is none. */
export async function findAttempt(
  records: Reader,
  playerId: string,
  edition: Edition,
): Promise<Game | undefined> {
  const gameId = await records.get(attemptOf(playerId, edition));
  const game = gameId === undefined ? undefined : await records.get(games.at(gameId));
  return game?.match.ending?.counted === false ? undefined : game;
}

/** What a game begun now holds of today's hunt. */
export async function newDaily(context: ActionContext, playerId: string, venue: Venue): Promise<Daily> {
  const { day, endsAt } = await daysIn(context, venue.guildId);
  const isReplay = await context.records.get(await erasedAttemptOf(context, playerId, venue, day));
  return { ...editionAt(venue, day), endsAt, isReplay };
}

/** A change of timezone moves the end of the day, and with it the moment when a lost fleet may be shown. */
export async function withDayEnd(context: ActionContext, game: Game): Promise<Game> {
  const { daily, venue, match } = game;
  if (!daily || !match.ending) return game;
  const today = await daysIn(context, venue.guildId);
  return { ...game, daily: { ...daily, endsAt: today.day > daily.day ? context.now : today.endsAt } };
}

export function dailyScoreOf({ match }: Game): DailyScore {
  const chart = chartFor(match, 0);
  return {
    player: playerAt(match, 0)!,
    won: chart.afloat.length === 0,
    shots: chart.shots.length,
    hits: hitCount(chart),
  };
}

/** Winners by fewest missiles, then the rest by most hits. */
export function scoreOrder({ won, shots, hits }: DailyScore): string {
  return sortable(won ? shots : 999 - hits, 3);
}

export function scoreRef({ scope, day }: Edition, score: DailyScore): Ref<DailyScore> {
  return dailyScores.at(scope, String(day), scoreOrder(score), score.player.id);
}

async function erasedAttemptOf(
  context: ActionContext,
  playerId: string,
  venue: Venue,
  day: number,
): Promise<Ref<true>> {
  const hash = await keyedHash(context, "attempt", scopeOf(venue), day, playerId);
  return erasedAttempts.at(venue.guildId ?? "", String(day), hash);
}

/** Takes a daily hunt off its leaderboard, as the game is deleted. While its day runs, a mark tells a replay. */
export async function unlistDaily(context: ActionContext, game: Game, edition: Edition): Promise<void> {
  const { records } = context;
  const { match, venue } = game;
  const score = dailyScoreOf(game);
  const attempt = attemptOf(score.player.id, edition);
  if ((await records.get(attempt)) === game.id) records.delete(attempt);
  if (match.ending?.counted) records.delete(scoreRef(edition, score));

  const today = await daysIn(context, venue.guildId);
  if (today.day > edition.day || cellsFiredBy(match, 0).length === 0) return;
  records.put(await erasedAttemptOf(context, score.player.id, venue, edition.day), true);
  setTimer(context, atDayEnd("erased-attempts", venue.guildId, today));
}
