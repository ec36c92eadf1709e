import { streakOn } from "../../game/streaks.ts";
import type { Announcement } from "../core/changes.ts";
import { turnoutOf } from "../daily/daily.ts";
import { daysIn } from "../settings/calendar.ts";
import { oweServer } from "../settings/server-posts.ts";
import { settingsOf } from "../settings/server-settings.ts";
import type { ActionContext } from "../core/app.ts";
import type { Timer } from "../core/timers.ts";
import { serverRuns } from "../../store/records/calendar.ts";
import { dailyRanking, pageOf } from "./pages.ts";
import { serverStyle } from "../settings/preferences.ts";

export async function oweRecap(context: ActionContext, { guildId, subject }: Timer): Promise<void> {
  const { recap, channel } = await settingsOf(context.records, { guildId, isBotInServer: true });
  if (recap && channel) await oweServer(context, guildId, channel, { kind: "recap", key: subject });
}

/** Yesterday's standings, for a server that wants them. After a long outage an older day's are no news. */
export async function composeRecap(
  context: ActionContext,
  guildId: string,
  day: number,
): Promise<Announcement | undefined> {
  const { records, store } = context;
  const settings = await settingsOf(records, { guildId, isBotInServer: true });
  if (!settings.recap) return undefined;
  const { yesterday, isExcused } = await daysIn(context, guildId);
  const ranking = dailyRanking({ scope: guildId, day });
  const { rows } = await pageOf(store, ranking, 0, undefined);
  if (day !== yesterday || rows.length === 0) return undefined;

  const run = await records.get(serverRuns.at(guildId));
  // Someone may have won today's daily before a late recap is posted.
  const streak = run && run.day > day ? run.length - 1 : streakOn(run, day + 1, isExcused);
  return {
    kind: "announcement",
    channelId: settings.channel,
    style: serverStyle(settings),
    view: { kind: "recap", day, rows, players: await turnoutOf(store, { scope: guildId, day }), streak },
  };
}
