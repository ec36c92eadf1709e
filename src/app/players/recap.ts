import { streakOn } from "../../game/streaks.ts";
import { daysIn } from "../settings/calendar.ts";
import { settingsOf } from "../settings/server-settings.ts";
import type { ActionContext } from "../core/app.ts";
import type { Post, Timer } from "../core/timers.ts";
import { serverRuns } from "../../store/records/calendar.ts";
import { dailyRanking, pageOf } from "./pages.ts";
import { serverStyle } from "../settings/preferences.ts";

/** Yesterday's standings, for a server that wants them. After a long outage an older day's are no news. */
export async function recap(context: ActionContext, { guildId, subject }: Timer): Promise<Post | undefined> {
  const { records, store } = context;
  const settings = await settingsOf(records, { guildId, isBotInServer: true });
  if (!settings.recap || settings.channel === undefined) return undefined;
  const day = Number(subject);
  const { yesterday, isExcused } = await daysIn(context, guildId);
  const ranking = dailyRanking({ scope: guildId, day });
  const { rows } = await pageOf(store, ranking, 0, undefined);
  if (day !== yesterday || rows.length === 0) return undefined;

  const run = await records.get(serverRuns.at(guildId));
  // Someone may have won today's hunt before a late recap is posted.
  const streak = run && run.day > day ? run.length - 1 : streakOn(run, day + 1, isExcused);
  return {
    channelId: settings.channel,
    style: serverStyle(settings),
    view: { kind: "recap", day, rows, players: await store.count(ranking.all), streak },
  };
}
