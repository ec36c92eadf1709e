import { timesOfWallTime, wallTimeAt } from "../wall-time.ts";
import { DAY, HOUR, WEEK } from "../time.ts";

/** When a game night starts by itself. */
export interface Schedule {
  readonly startsAt: number;
  /** The local time that was asked for, which later weeks keep even if this week's clocks skip it. */
  readonly wallTime: number;
  readonly timezone?: string | undefined;
  readonly isWeekly: boolean;
  /** How many weeks in a row nobody has played, before this one. */
  readonly quietWeeks: number;
  /** Whether the bot was down at the start that was first announced. */
  readonly isPutOff?: boolean | undefined;
}

export function newSchedule(startsAt: number, timezone: string | undefined, isWeekly: boolean): Schedule {
  return { startsAt, wallTime: wallTimeAt(startsAt, timezone), timezone, isWeekly, quietWeeks: 0 };
}

/** The same weekday and local hour, in the first later week in which that is still to come. */
export function nextWeek(schedule: Schedule, now: number): Schedule {
  const { timezone } = schedule;
  const wallTime = schedule.wallTime + WEEK;
  const [startsAt = Infinity] = [wallTime, wallTime + HOUR, wallTime + DAY].flatMap((each) =>
    timesOfWallTime(each, timezone),
  );
  const next = { ...schedule, startsAt, wallTime, isPutOff: undefined };
  return startsAt > now ? next : nextWeek(next, now);
}
