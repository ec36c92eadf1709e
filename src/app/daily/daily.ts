import { hitCount } from "../../game/board/chart.ts";
import { playerAt } from "../../game/match/match.ts";
import { chartFor } from "../../game/match/seas.ts";
import { sparesUsed } from "../../game/modes/puzzle.ts";
import type { DailyScore, DailyView } from "../../game/views/standings.ts";
import { type Daily, type Game, games, type Venue } from "../../store/records/games.ts";
import { erasedAttempts } from "../../store/records/marks.ts";
import { attempts, dailyScores } from "../../store/records/players.ts";
import type { Store } from "../../store/store.ts";
import { type Ref, sortable } from "../../store/table.ts";
import type { Reader } from "../../store/transaction.ts";
import { atDayEnd, daysIn } from "../settings/calendar.ts";
import { keyedHash } from "../core/marks.ts";
import type { ActionContext } from "../core/app.ts";
import { setTimer } from "../core/timers.ts";
import { scopeOf, serverOf } from "../core/venues.ts";
import { touchHome } from "../settings/noticeboard.ts";

/** One day's daily in one server. */
export type Edition = Pick<Daily, "scope" | "day">;

export function editionAt(venue: Venue, day: number): Edition {
  return { scope: scopeOf(venue), day };
}

export function attemptOf(playerId: string, { scope, day }: Edition): Ref<string> {
  return attempts.at(playerId, scope, String(day));
}

/** The player's attempt. A hunt given up before its first shot has shown them nothing, and is none. */
export async function findAttempt(
  records: Reader,
  playerId: string,
  edition: Edition,
): Promise<Game | undefined> {
  const gameId = await records.get(attemptOf(playerId, edition));
  const game = gameId === undefined ? undefined : await records.get(games.at(gameId));
  return game?.match.ending?.counted === false ? undefined : game;
}

/** What a game begun now holds of today's daily. */
export async function newDaily(context: ActionContext, playerId: string, venue: Venue): Promise<Daily> {
  const { day, endsAt } = await daysIn(context, venue.guildId);
  const isReplay = await context.records.get(await erasedAttemptOf(context, playerId, venue, day));
  return { ...editionAt(venue, day), endsAt, isReplay };
}

/**
 * A finished daily with what has changed since: its place in the table, and the end of its day, which a change of
 * timezone moves, and with it the moment when a lost fleet may be shown.
 */
export async function asOfNow(context: ActionContext, game: Game): Promise<Game> {
  const { daily, venue, match } = game;
  if (!daily || !match.ending) return game;
  const today = await daysIn(context, venue.guildId);
  const endsAt = today.day > daily.day ? context.now : today.endsAt;
  const current = { ...daily, endsAt, place: await rankInTable(context, daily, dailyScoreOf(game)) };
  return { ...game, daily: current };
}

/** How many stand in a day's table. */
export function turnoutOf(store: Store, { scope, day }: Edition): Promise<number> {
  return store.count(dailyScores.under(scope, String(day)));
}

async function rankInTable(
  { records, store }: ActionContext,
  edition: Edition,
  score: DailyScore,
): Promise<DailyView["place"]> {
  const ref = scoreRef(edition, score);
  if (!(await records.get(ref))) return undefined;
  const ahead = await store.count(dailyScores.before(scoreOrder(score), edition.scope, String(edition.day)));
  // The store cannot count a score that this very write is adding.
  const unsaved = (await store.get(ref)) ? 0 : 1;
  return { rank: 1 + ahead, players: (await turnoutOf(store, edition)) + unsaved };
}

export function dailyScoreOf({ match }: Game): DailyScore {
  const chart = chartFor(match, 0);
  const outcome = { player: playerAt(match, 0)!, won: chart.afloat.length === 0 };
  if (match.terms.mode === "hunt") return { ...outcome, shots: chart.shots.length, hits: hitCount(chart) };
  const seconds = match.ending?.seconds ?? 0;
  return { ...outcome, sparesUsed: sparesUsed(match), seconds, sunk: chart.sunk.length };
}

/** Solvers by spares used and then by time, and the rest by most ships sunk. A hunt goes by missiles, or by hits. */
export function scoreOrder(score: DailyScore): string {
  if ("shots" in score) return sortable(score.won ? score.shots : 999 - score.hits, 3);
  return score.won ? `${score.sparesUsed}${sortable(score.seconds, 8)}` : sortable(999 - score.sunk, 3);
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

/** Takes a daily off its leaderboard, as the game is deleted. While its day runs, a mark tells a replay. */
export async function unlistDaily(context: ActionContext, game: Game, edition: Edition): Promise<void> {
  const { records } = context;
  const { match, venue } = game;
  const score = dailyScoreOf(game);
  const attempt = attemptOf(score.player.id, edition);
  if ((await records.get(attempt)) === game.id) records.delete(attempt);
  if (match.ending?.counted) records.delete(scoreRef(edition, score));

  const today = await daysIn(context, venue.guildId);
  const { shots, numbers } = chartFor(match, 0);
  const hasSeenNothing = shots.length === 0 && !numbers;
  if (today.day > edition.day || hasSeenNothing) return;
  await touchHome(context, serverOf(venue));
  records.put(await erasedAttemptOf(context, score.player.id, venue, edition.day), true);
  setTimer(context, atDayEnd("erased-attempts", venue.guildId, today));
}
