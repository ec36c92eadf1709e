import { type Calendar, endOf, isExcused, shiftTo, type Today, todayIn } from "../../game/calendar.ts";
import { lastDayOfSeason, lastDayOfWeek } from "../../game/seasons/periods.ts";
import type { ServerSettings } from "../../game/views/server.ts";
import type { IsExcused } from "../../game/streaks.ts";
import { shifts } from "../../store/records/calendar.ts";
import { servers } from "../../store/records/servers.ts";
import type { ActionContext, ReadContext } from "../core/app.ts";
import { setTimer, type Timer, timerRef } from "../core/timers.ts";

/** The timers that fall due as a server's day ends. */
const DAY_END = ["recap", "daily-fleets", "erased-attempts"] as const;

export interface Days extends Today {
  readonly isExcused: IsExcused;
  readonly endOf: (day: number) => number;
}

/** The timezone holds even after the bot has left the server, or its days could go back. */
export async function daysIn(
  { records, now, uptime }: ReadContext,
  guildId: string | undefined,
): Promise<Days> {
  const [settings, shift] = guildId
    ? await Promise.all([records.get(servers.at(guildId)), records.get(shifts.at(guildId))])
    : [];
  const calendar: Calendar = { timezone: settings?.timezone, shift };
  return {
    ...todayIn(calendar, now),
    isExcused: (day) => isExcused(calendar, uptime.outages(guildId, now), day),
    endOf: (day) => endOf(calendar, day),
  };
}

export function atDayEnd(
  kind: (typeof DAY_END)[number],
  guildId: string | undefined,
  { day, endsAt }: Pick<Today, "day" | "endsAt">,
): Timer {
  return { at: endsAt, kind, subject: String(day), guildId: guildId ?? "" };
}

/** The timer that ends a day, and with it any week or season. */
export function midnightAfter(day: number, guildId: string, days: Pick<Days, "endOf">): Timer {
  return atDayEnd("recap", guildId, { day, endsAt: days.endOf(day) });
}

/** Keeps a server's days, and the timers at their ends, in step with a change of its settings. */
export async function followSettings(
  context: ActionContext,
  guildId: string,
  before: ServerSettings,
  after: ServerSettings,
): Promise<void> {
  const { records, now } = context;
  const calendar = { timezone: before.timezone, shift: await records.get(shifts.at(guildId)) };
  const { day: today } = todayIn(calendar, now);
  const ending = (day: number): Pick<Today, "day" | "endsAt"> => ({ day, endsAt: endOf(calendar, day) });
  if (after.recap)
    for (const day of [today, lastDayOfWeek(today)])
      setTimer(context, atDayEnd("recap", guildId, ending(day)));
  if (after.timezone === before.timezone) return;

  const shift = shiftTo(after.timezone, calendar, now);
  records.put(shifts.at(guildId), shift);
  for (const day of new Set([today, lastDayOfWeek(today), lastDayOfSeason(today)]))
    for (const timer of DAY_END.map((kind) => atDayEnd(kind, guildId, ending(day)))) {
      if (!(await records.get(timerRef(timer)))) continue;
      records.delete(timerRef(timer));
      setTimer(context, { ...timer, at: endOf({ timezone: after.timezone, shift }, day) });
    }
}
