import { DAY, dayOf, HOUR, type Outage } from "./time.ts";
import { offsetAt, wallTimeAt } from "./wall-time.ts";

// A day is a local date, counted from 1970. A server's days never go back, whatever its timezone does.

/** What changes of timezone have done to a server's days. */
export interface Shift {
  /** The day that was running at the last change, which lasts until `until`. */
  readonly day: number;
  readonly until: number;
  /** The latest days that ended sooner than players had been told, and those that never began. */
  readonly shortened: readonly number[];
  readonly skipped: readonly number[];
}

export interface Calendar {
  /** An IANA name. Without one, days are UTC days. */
  readonly timezone?: string | undefined;
  readonly shift?: Shift | undefined;
}

export interface Today {
  readonly day: number;
  readonly endsAt: number;
  readonly yesterday: number;
}

const DAYS_REMEMBERED = 10;
/** A restart must not excuse a day. */
const EXCUSING_DOWNTIME = HOUR;

function dateAt(time: number, timezone: string | undefined): number {
  return dayOf(wallTimeAt(time, timezone));
}

/** The clocks may change at midnight itself, so the offsets on both sides of it are tried. */
function startOf(day: number, timezone: string | undefined): number {
  const midnights = [day - 1, day + 1].map((near) => day * DAY - offsetAt(near * DAY, timezone));
  return Math.min(...midnights.filter((time) => dateAt(time, timezone) >= day));
}

export function todayIn({ timezone, shift }: Calendar, now: number): Today {
  const isHeld = shift !== undefined && now < shift.until;
  const day = isHeld ? shift.day : dateAt(now, timezone);
  let yesterday = day - 1;
  while (shift?.skipped.includes(yesterday)) yesterday--;
  return { day, endsAt: isHeld ? shift.until : startOf(day + 1, timezone), yesterday };
}

/** When today, or a later day, ends. One that a change of timezone skips ends with the day before it. */
export function endOf({ timezone, shift }: Calendar, day: number): number {
  return Math.max(startOf(day + 1, timezone), shift && day >= shift.day ? shift.until : 0);
}

/** Today goes on, until the new timezone's first midnight that begins a later date. */
export function shiftTo(timezone: string | undefined, calendar: Calendar, now: number): Shift {
  const { day, endsAt } = todayIn(calendar, now);
  const next = Math.max(day, dateAt(now, timezone)) + 1;
  const until = startOf(next, timezone);
  const { shortened = [], skipped = [] } = calendar.shift ?? {};
  const between = Array.from({ length: next - day - 1 }, (_, index) => day + 1 + index);
  return {
    day,
    until,
    shortened: [...new Set(until < endsAt ? [...shortened, day] : shortened)].slice(-DAYS_REMEMBERED),
    skipped: [...skipped.filter((each) => each < day), ...between].slice(-DAYS_REMEMBERED),
  };
}

/** Whether players lacked a whole chance to play on this day, so that missing it breaks no streak. */
export function isExcused({ timezone, shift }: Calendar, outages: readonly Outage[], day: number): boolean {
  if (shift?.shortened.includes(day) || shift?.skipped.includes(day)) return true;
  const start = startOf(day, timezone);
  const end = day === shift?.day ? shift.until : startOf(day + 1, timezone);
  const downtime = outages
    // A new shard's first outage has no known beginning, and must not revive every old streak.
    .map(({ from, to }) => Math.min(to, end) - Math.max(from || to - DAY, start))
    .reduce((sum, overlap) => sum + Math.max(0, overlap), 0);
  return downtime >= EXCUSING_DOWNTIME;
}
