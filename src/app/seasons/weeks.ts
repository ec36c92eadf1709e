import { lastDayOfWeek } from "../../game/seasons/periods.ts";
import { lastWeeks, visits } from "../../store/records/seasons.ts";
import type { ActionContext } from "../core/app.ts";
import { setTimer } from "../core/timers.ts";
import { daysIn, midnightAfter } from "../settings/calendar.ts";

/** After this many Monday posts with nobody playing in between, the bot falls silent. */
export const MAX_QUIET_WEEKS = 3;

const NOBODY = { players: 0, games: 0 };

/** Adds up a finished week, and deletes its marks. With `isPosted`, the next one ends even if nobody plays in it. */
export async function closeWeek(
  context: ActionContext,
  guildId: string,
  week: number,
  isPosted: boolean,
): Promise<void> {
  const { records, store, now } = context;
  setTimer(context, { at: now, kind: "visits", subject: String(week), guildId });
  const last = await records.get(lastWeeks.at(guildId));
  if (last && last.week >= week) return;

  const all = await store.list(visits.under(guildId, String(week)));
  const turnout = { players: all.length, games: all.reduce((sum, { games }) => sum + games, 0) };
  const before = last && (last.week === week - 7 ? last.turnout : NOBODY);
  const quiet = all.length > 0 ? 0 : (last?.quiet ?? 0) + 1;
  records.put(lastWeeks.at(guildId), { week, turnout, before, quiet });
  if (!isPosted || quiet >= MAX_QUIET_WEEKS) return;
  const today = await daysIn(context, guildId);
  setTimer(context, midnightAfter(lastDayOfWeek(today.day), guildId, today));
}
