import { checkIdle } from "../players/ladder.ts";
import { recap } from "../players/recap.ts";
import { judgeForTrend } from "../review/skill.ts";
import { erasedAttempts, series } from "../../store/records/marks.ts";
import type { TimerKind } from "../../store/records/timers.ts";
import { deleteMarks } from "../core/marks.ts";
import type { ActionContext } from "../core/app.ts";
import type { Post, Timer } from "../core/timers.ts";
import { deleteTournament } from "../tournaments/records.ts";
import { podiumPost } from "../tournaments/upkeep.ts";

/** It runs in the transaction that removes its timer. One that returns a post runs again until that is through. */
type Job = (context: ActionContext, timer: Timer) => Promise<Post | void>;

export const JOBS: Readonly<Record<TimerKind, Job>> = {
  recap,
  podium: podiumPost,
  "delete-tournament": (context, { subject }) => deleteTournament(context, subject),
  idle: checkIdle,
  skill: judgeForTrend,
  series: (context, timer) => deleteMarks(context, series, timer),
  "erased-attempts": (context, timer) => deleteMarks(context, erasedAttempts, timer),
};
