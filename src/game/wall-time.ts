import { DAY, HOUR, MINUTE } from "./time.ts";

// Between instants and the clocks of a timezone. Without one, they are UTC's.

const offsetFormats = new Map<string, Intl.DateTimeFormat>();

export function offsetAt(time: number, timeZone: string | undefined): number {
  if (timeZone === undefined) return 0;
  const format =
    offsetFormats.get(timeZone) ?? new Intl.DateTimeFormat("en", { timeZone, timeZoneName: "longOffset" });
  offsetFormats.set(timeZone, format);
  const [, sign, hours = 0, minutes = 0] = /GMT([+-])(\d+):(\d+)/.exec(format.format(time)) ?? [];
  return (sign === "-" ? -1 : 1) * (Number(hours) * HOUR + Number(minutes) * MINUTE);
}

/** What a clock on the wall reads at this time, as the time at which one in Greenwich reads the same. */
export function wallTimeAt(time: number, timezone: string | undefined): number {
  return time + offsetAt(time, timezone);
}

/** When a clock on the wall reads this: twice in the hour that daylight saving repeats, and never in the one it skips. */
export function timesOfWallTime(wallTime: number, timezone: string | undefined): number[] {
  const times = [-DAY, DAY].map((near) => wallTime - offsetAt(wallTime + near, timezone));
  return [...new Set(times)].filter((time) => wallTimeAt(time, timezone) === wallTime);
}
