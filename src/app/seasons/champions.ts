import { lastDayOfSeason } from "../../game/seasons/periods.ts";
import { DAY } from "../../game/time.ts";
import { reigns, seasonTables, trophies } from "../../store/records/seasons.ts";
import { type ActionContext, type App, lookUp } from "../core/app.ts";
import { isUnranked } from "../core/marks.ts";
import { setTimer } from "../core/timers.ts";
import { touchHome } from "../settings/noticeboard.ts";
import { rankedScores, seasonScoreAt, seasonOrder } from "./scores.ts";

/** Gives a finished season's leaders their trophies. False if it had none, or has been closed before. */
export async function crownChampions(
  context: ActionContext,
  guildId: string,
  season: number,
): Promise<boolean> {
  const { records, store } = context;
  // Its table is shown until the next season ends, in whichever timezone.
  const shownUntil = (lastDayOfSeason(lastDayOfSeason(season) + 1) + 2) * DAY;
  setTimer(context, { at: shownUntil, kind: "delete-season", subject: String(season), guildId });
  const [best] = await store.list(rankedScores(guildId, season), 1);
  if (!best || ((await records.get(reigns.at(guildId)))?.season ?? 0) >= season) return false;

  const championIds: string[] = [];
  for await (const [, , , id] of store.keysIn(seasonTables, guildId, String(season), seasonOrder(best))) {
    // Read through the transaction, so that a `forget` at this moment leaves no trophy behind.
    if (!(await records.get(seasonScoreAt(id, guildId, season)))) continue;
    championIds.push(id);
    records.put(trophies.at(id, guildId, String(season)), true);
  }
  records.put(reigns.at(guildId), { season, championIds });
  await touchHome(context, guildId);
  return true;
}

/** They reign until a later season has a champion. One whom a moderator has unranked does not. */
export async function reigningIds(context: ActionContext, guildId: string): Promise<string[]> {
  const { championIds = [] } = (await context.records.get(reigns.at(guildId))) ?? {};
  const unranked = await Promise.all(championIds.map((id) => isUnranked(context, guildId, id)));
  return championIds.filter((_, at) => !unranked[at]);
}

/** The seasons that a player has won in a server, oldest first. */
export async function trophiesOf(app: App, guildId: string | undefined, playerId: string): Promise<number[]> {
  const won: number[] = [];
  if (guildId === undefined) return won;
  for await (const [, , season] of app.store.keysIn(trophies, playerId, guildId)) won.push(Number(season));
  const isHidden = won.length > 0 && (await lookUp(app, playerId, (it) => isUnranked(it, guildId, playerId)));
  return isHidden ? [] : won;
}

export async function deleteTrophy(
  context: ActionContext,
  playerId: string,
  guildId: string,
  season: string,
): Promise<void> {
  const { records } = context;
  records.delete(trophies.at(playerId, guildId, season));
  const reign = await records.get(reigns.at(guildId));
  if (!reign?.championIds.includes(playerId)) return;
  records.put(reigns.at(guildId), {
    ...reign,
    championIds: reign.championIds.filter((id) => id !== playerId),
  });
  await touchHome(context, guildId);
}
