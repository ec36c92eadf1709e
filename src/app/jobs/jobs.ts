import { checkIdle } from "../players/ladder.ts";
import { judgeForTrend } from "../review/skill.ts";
import { dailyFleets } from "../../store/records/calendar.ts";
import { erasedAttempts, series } from "../../store/records/marks.ts";
import { visits } from "../../store/records/seasons.ts";
import type { TimerKind } from "../../store/records/timers.ts";
import type { ActionContext } from "../core/app.ts";
import { setTimer, type Timer } from "../core/timers.ts";
import { deleteSeason } from "../seasons/scores.ts";
import { oweRefresh } from "../server/home.ts";
import { endDay } from "../server/midnight.ts";
import { owePodium } from "../tournaments/keeper.ts";
import { deleteTournament } from "../tournaments/records.ts";
import type { Table } from "../../store/table.ts";

/** It runs in the transaction that removes its timer. */
type Job = (context: ActionContext, timer: Timer) => Promise<void>;

export const JOBS: Readonly<Record<TimerKind, Job>> = {
  // Format 2 stored it under this name. It now ends every day, with or without a recap.
  recap: endDay,
  home: oweRefresh,
  "delete-season": deleteSeason,
  podium: owePodium,
  "delete-tournament": (context, { subject }) => deleteTournament(context, subject),
  idle: checkIdle,
  skill: judgeForTrend,
  visits: (context, timer) => deleteDay(context, visits, timer),
  series: (context, timer) => deleteDay(context, series, timer),
  "daily-fleets": (context, timer) => deleteDay(context, dailyFleets, timer),
  "erased-attempts": (context, timer) => deleteDay(context, erasedAttempts, timer),
};

/** Deletes a page of the rows of the day that the timer names, and comes back for the next. */
async function deleteDay<T>(
  context: ActionContext,
  table: Table<[guildId: string, day: string, hash: string], T>,
  timer: Timer,
): Promise<void> {
  let isFirstPage = true;
  for await (const keys of context.store.keys(table.under(timer.guildId, timer.subject))) {
    if (!isFirstPage) return setTimer(context, { ...timer, at: context.now });
    for (const key of keys) context.records.delete(table.at(...table.partsOf(key)));
    isFirstPage = false;
  }
}
