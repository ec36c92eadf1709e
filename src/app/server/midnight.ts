import {
  lastDayOfSeason,
  lastDayOfWeek,
  seasonBefore,
  seasonOf,
  weekOf,
} from "../../game/seasons/periods.ts";
import { streakOn } from "../../game/streaks.ts";
import type { WeekView } from "../../game/views/seasons.ts";
import { serverRuns } from "../../store/records/calendar.ts";
import { lastWeeks } from "../../store/records/seasons.ts";
import type { ActionContext } from "../core/app.ts";
import type { Announcement } from "../core/changes.ts";
import type { Timer } from "../core/timers.ts";
import { turnoutOf } from "../daily/daily.ts";
import { dailyRanking, pageOf, seasonLeaders } from "../players/pages.ts";
import { crownChampions } from "../seasons/champions.ts";
import { handOverRole } from "../seasons/role.ts";
import { rankedScores } from "../seasons/scores.ts";
import { closeWeek, MAX_QUIET_WEEKS } from "../seasons/weeks.ts";
import { daysIn } from "../settings/calendar.ts";
import { serverStyle, withRemindersOff } from "../settings/preferences.ts";
import { oweServer } from "../settings/noticeboard.ts";
import { settingsIn } from "../settings/server-settings.ts";

const PODIUM = 3;

/** Ends the day that the timer names, and any season or week that ends with it. Only `recap` makes that a post. */
export async function endDay(context: ActionContext, { guildId, subject }: Timer): Promise<void> {
  const day = Number(subject);
  const { recap = false } = await settingsIn(context.records, guildId);
  const season = seasonOf(day);
  if (day === lastDayOfSeason(day) && (await crownChampions(context, guildId, season))) {
    if (recap) await oweServer(context, guildId, { kind: "champions", key: String(season) });
    await handOverRole(context, guildId);
  }
  if (day === lastDayOfWeek(day)) await closeWeek(context, guildId, weekOf(day), recap);
  if (recap) await oweServer(context, guildId, { kind: "recap", key: subject });
}

/** Yesterday's standings, and on Monday the week. After a long outage an older day's are no news. */
export async function composeRecap(
  context: ActionContext,
  guildId: string,
  day: number,
): Promise<Announcement | undefined> {
  const { records, store } = context;
  const settings = await settingsIn(records, guildId);
  if (!settings.recap) return undefined;
  const today = await daysIn(context, guildId);
  const edition = { scope: guildId, day };
  const rows = day === today.yesterday ? (await pageOf(store, dailyRanking(edition), 0, undefined)).rows : [];
  const week = day + 1 === weekOf(today.day) ? await weekView(context, guildId, today.day) : undefined;
  if (rows.length === 0 && !week) return undefined;

  const run = await records.get(serverRuns.at(guildId));
  // Someone may have solved today's puzzle before a late recap is posted.
  const streak = run && run.day > day ? run.length - 1 : streakOn(run, day + 1, today.isExcused);
  return {
    kind: "announcement",
    channelId: settings.channel,
    style: serverStyle(settings),
    view: { kind: "recap", day, rows, players: await turnoutOf(store, edition), streak, week },
  };
}

async function weekView(
  { records, store }: ActionContext,
  guildId: string,
  today: number,
): Promise<WeekView | undefined> {
  const last = await records.get(lastWeeks.at(guildId));
  if (!last || last.quiet > MAX_QUIET_WEEKS) return undefined;
  const leaders = await seasonLeaders(store, guildId, seasonOf(today));
  return { turnout: last.turnout, before: last.before, leaders: leaders.slice(0, PODIUM) };
}

export async function composeChampions(
  context: ActionContext,
  guildId: string,
  season: number,
): Promise<Announcement | undefined> {
  const { records, store } = context;
  const settings = await settingsIn(records, guildId);
  const podium = (await seasonLeaders(store, guildId, season)).filter(({ rank }) => rank <= PODIUM);
  const isNews = season === seasonBefore((await daysIn(context, guildId)).day);
  if (!settings.recap || !isNews || podium.length === 0) return undefined;

  const championIds = podium.filter(({ rank }) => rank === 1).map(({ player }) => player.id);
  return {
    kind: "announcement",
    channelId: settings.channel,
    style: serverStyle(settings),
    view: { kind: "champions", season, podium, players: await store.count(rankedScores(guildId, season)) },
    pings: { always: championIds, never: await withRemindersOff(records.unchecked, championIds) },
  };
}
