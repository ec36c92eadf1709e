import { checkIdle } from "../players/ladder.ts";
import { judgeForTrend } from "../review/skill.ts";
import { dailyFleets } from "../../store/records/calendar.ts";
import { erasedAttempts, series } from "../../store/records/marks.ts";
import { visits } from "../../store/records/seasons.ts";
import type { TimerKind } from "../../store/records/timers.ts";
import { deleteMarks } from "../core/marks.ts";
import type { ActionContext } from "../core/app.ts";
import type { Timer } from "../core/timers.ts";
import { deleteSeason } from "../seasons/scores.ts";
import { oweRefresh } from "../server/home.ts";
import { endDay } from "../server/midnight.ts";
import { owePodium } from "../tournaments/keeper.ts";
import { deleteTournament } from "../tournaments/records.ts";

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
  visits: (context, timer) => deleteMarks(context, visits, timer),
  series: (context, timer) => deleteMarks(context, series, timer),
  "daily-fleets": (context, timer) => deleteMarks(context, dailyFleets, timer),
  "erased-attempts": (context, timer) => deleteMarks(context, erasedAttempts, timer),
};
