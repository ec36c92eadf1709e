import { DAY } from "../time.ts";

// A week, or a season, is named by its first day. Both follow from a server's days, and so never go back either.

const DAY_OF_MONTH = new Intl.DateTimeFormat("en", { day: "numeric", timeZone: "UTC" });

/** A week starts on Monday. Day 0 was a Thursday. */
export function weekOf(day: number): number {
  return day - ((day + 3) % 7);
}

export function lastDayOfWeek(day: number): number {
  return weekOf(day) + 6;
}

/** A season is a calendar month. */
export function seasonOf(day: number): number {
  return day + 1 - Number(DAY_OF_MONTH.format(day * DAY));
}

export function lastDayOfSeason(day: number): number {
  return seasonOf(seasonOf(day) + 31) - 1;
}

export function seasonBefore(day: number): number {
  return seasonOf(seasonOf(day) - 1);
}
