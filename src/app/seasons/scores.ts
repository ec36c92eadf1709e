import { seasonBefore, seasonOf } from "../../game/seasons/periods.ts";
import { type SeasonScore, seasonScores, seasonTables } from "../../store/records/seasons.ts";
import type { Ref, Span } from "../../store/table.ts";
import type { ActionContext } from "../core/app.ts";
import { setTimer, type Timer } from "../core/timers.ts";
import { daysIn } from "../settings/calendar.ts";
import { touchHome } from "../settings/noticeboard.ts";
import { pointsOrder } from "../../store/records/players.ts";

/** Sorts after any number. */
const UNRANKED = "x";
const DELETED_AT_ONCE = 100;

export function seasonOrder({ points, isUnranked }: SeasonScore): string {
  return isUnranked ? UNRANKED : pointsOrder(points);
}

/** All who stand in a season's table, or only those ahead of a score. */
export function rankedScores(guildId: string, season: number, aheadOf?: SeasonScore): Span<SeasonScore> {
  return seasonTables.before(aheadOf ? seasonOrder(aheadOf) : UNRANKED, guildId, String(season));
}

export function seasonScoreAt(playerId: string, guildId: string, season: number): Ref<SeasonScore> {
  return seasonScores.at(playerId, guildId, String(season));
}

/** Keeps the table in step with a player's score. Without one, it takes them out of the season. */
export async function saveScore(
  context: ActionContext,
  playerId: string,
  guildId: string,
  season: number,
  score: SeasonScore | undefined,
): Promise<void> {
  const { records } = context;
  const ref = seasonScoreAt(playerId, guildId, season);
  const rowOf = (it: SeasonScore): Ref<SeasonScore> =>
    seasonTables.at(guildId, String(season), seasonOrder(it), playerId);
  const old = await records.get(ref);
  if (old) records.delete(rowOf(old));
  if (score) {
    records.add(rowOf(score), score);
    records.put(ref, score);
  } else records.delete(ref);
  await touchHome(context, guildId);
}

/** In the two seasons that are shown. */
export async function relistSeasons(
  context: ActionContext,
  guildId: string,
  playerId: string,
  isUnranked: boolean,
): Promise<void> {
  const { day } = await daysIn(context, guildId);
  for (const season of [seasonBefore(day), seasonOf(day)]) {
    const score = await context.records.get(seasonScoreAt(playerId, guildId, season));
    if (score) await saveScore(context, playerId, guildId, season, { ...score, isUnranked });
  }
}

/** Deletes a page of the season that the timer names, and comes back for the next. */
export async function deleteSeason(context: ActionContext, timer: Timer): Promise<void> {
  const { guildId, subject } = timer;
  const page = await context.store.list(seasonTables.under(guildId, subject), DELETED_AT_ONCE);
  for (const { player } of page) await saveScore(context, player.id, guildId, Number(subject), undefined);
  if (page.length === DELETED_AT_ONCE) setTimer(context, { ...timer, at: context.now });
}
