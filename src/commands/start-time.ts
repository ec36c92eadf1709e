import type { ParsedResult } from "chrono-node";
import { timesOfWallTime, wallTimeAt } from "../game/wall-time.ts";
import { DAY, dayOf, HOUR, MINUTE, SECOND, WEEK } from "../game/time.ts";
import { GAME_NIGHTS, type StartFault } from "../game/views/tournament.ts";
import { languageOf } from "../render/text/say.ts";
import type { Mark, TimeWords } from "../render/text/times.ts";

// chrono finds a date in any text, and fills in what is missing. A start must be all of the text, and be certain.

export const LONGEST_START = 100;

/** What autocomplete offers until an hour is typed. */
const USUAL_HOURS = [18, 19, 20, 21];
const USUAL_HOUR = 20;

const DAWN = 6;

/** The hours that a part of the day can hold, counted from the start of that day: 25 is one the next morning. */
const HOLDS: Partial<Record<Mark, (hour: number) => boolean>> = {
  morning: (hour) => hour <= 12 || hour >= 24,
  afternoon: (hour) => hour >= 11 && hour < 24,
  evening: (hour) => hour >= 15 && hour < 28,
  night: (hour) => hour >= 16 && hour < 24 + DAWN,
  eitherNight: (hour) => hour < DAWN || (hour >= 18 && hour < 24 + DAWN),
};

/** An hour without a day is a slip if it went by less than this long ago, and otherwise tomorrow morning's. */
const LATELY = 6 * HOUR;

interface Organiser {
  readonly now: number;
  readonly timezone: string | undefined;
  /** Those in which they may have typed, likeliest first. English is always understood. */
  readonly locales: readonly string[];
}

/** With a fault, `times` are what they may have meant. `isWeekly` is for "every Friday". */
export type StartReading = { readonly isWeekly?: boolean } & (
  | { readonly times: readonly [number]; readonly fault?: undefined }
  | { readonly times: readonly number[]; readonly fault: StartFault }
);

/** When a game night starts, by what its organiser typed. */
export async function readStart(typed: string, organiser: Organiser): Promise<StartReading> {
  const { now, timezone, locales } = organiser;
  const text = typed
    .normalize("NFKC")
    .replaceAll(/\p{Cf}/gu, "")
    .replaceAll("’", "'")
    .replaceAll(/\s+/g, " ")
    .trim();
  if (text.length > LONGEST_START) return { times: [], fault: "unreadable" };
  if (text === "") {
    const today = dayOf(wallTimeAt(now, timezone));
    const evenings = Array.from({ length: 8 }, (_, days) => (today + days) * DAY + USUAL_HOUR * HOUR);
    return offering(evenings, organiser);
  }
  const [, seconds] = /^<t:(\d+)(?::\w)?>$/.exec(text) ?? [];
  if (seconds) return onlyOf([Number(seconds) * SECOND], now);

  // Some languages borrow the English parser, which would misread an English part of the day.
  const english = languageOf("en").times;
  const isEnglish = english.bygone.test(text) || respell(text, english).marks.some((mark) => HOLDS[mark]);
  for (const { times: words } of new Set([...(isEnglish ? [] : locales), "en"].map(languageOf))) {
    const { spellings, marks } = respell(text, words);
    const results = await parseWhole(spellings, words, organiser);
    if (results.length === 0) continue;
    if (words.bygone.test(text)) return { times: [], fault: "past" };
    const readings = results.map((result) => meaningsOf(result, marks, organiser));
    const times = readings.flatMap((reading) => (Array.isArray(reading) ? reading : []));
    const [failure] = readings;
    const reading = times.length === 0 && failure && !Array.isArray(failure) ? failure : onlyOf(times, now);
    return reading.times.length > 0 ? { ...reading, isWeekly: marks.includes("weekly") } : reading;
  }
  return { times: [], fault: "unreadable" };
}

/** The text as a parser may know it, likeliest first, and what was taken out of it. */
function respell(typed: string, words: TimeWords): { spellings: string[]; marks: Mark[] } {
  let text = words.respellings.reduce((next, [from, to]) => next.replace(from, to), typed);
  const marks: Mark[] = [];
  for (const [mark, pattern] of words.marks) {
    if (text.search(pattern) >= 0) marks.push(mark);
    text = text.replace(pattern, HOLDS[mark] ? "\t" : "");
  }
  // The number before a part of the day is an hour in "8 in the evening", but not in "May 8 in the evening".
  const spellings = [text.replace(/(?<=(?:^| )\d\d?) \t/, ":00 "), text];
  return { spellings: spellings.map((each) => each.replaceAll(/\s+/g, " ").trim()), marks };
}

/** One result for each of the language's dialects that can read all of the text. */
async function parseWhole(
  spellings: readonly string[],
  words: TimeWords,
  { now, timezone }: Organiser,
): Promise<ParsedResult[]> {
  const reference = { instant: new Date(now), timezone: (wallTimeAt(now, timezone) - now) / MINUTE };
  const parsers = await words.parsers();
  for (const text of new Set(spellings)) {
    const results = parsers
      .flatMap((parser) => parser.parse(text, reference))
      .filter((result) => !result.end && !/[\p{L}\p{N}]/u.test(text.replace(result.text, "")))
      .filter(({ start }) => start.isCertain("day") || !start.isCertain("month"));
    if (results.length > 0) return results;
  }
  return [];
}

/** What the hour may stand for, counted as in `HOLDS`. */
function hoursOf({ start, text }: ParsedResult, marks: readonly Mark[], isTonight: boolean): number[] {
  const hour = start.get("hour") ?? 0;
  const isWritten = (as: string): boolean => new RegExp(`(?<![\\d:])${as}:`).test(text);
  const isOpen = hour > 0 && hour <= 12 && !start.isCertain("meridiem");
  const parts = marks.flatMap((mark) => HOLDS[mark] ?? []);
  if (parts.length === 0) {
    // "At 8" may be in the evening, and "Friday 12am" at its end.
    if (isOpen && hour < 12 && !isWritten(`0${hour}`)) return [hour, hour + 12];
    return hour === 0 && !isWritten("0?0") ? [0, 24] : [hour];
  }
  const isLate = marks.some((mark) => mark === "evening" || mark === "night" || mark === "eitherNight");
  const hours = (isOpen ? [0, 12, 24].map((half) => (hour % 12) + half) : [hour, hour + 24]).filter(
    (each) => (each <= 24 || isLate) && parts.every((holds) => holds(each)),
  );
  return hours.flatMap((each) => (isTonight && each >= 24 ? [each - 24, each] : [each]));
}

/** Every time that a result may stand for, or why there is none. */
function meaningsOf(
  result: ParsedResult,
  marks: readonly Mark[],
  organiser: Organiser,
): number[] | StartReading {
  const { start, text } = result;
  const { now, timezone } = organiser;
  const [year, month, day, hour, minute, weekday, offset] = (
    ["year", "month", "day", "hour", "minute", "weekday", "timezoneOffset"] as const
  ).map((part) => start.get(part) ?? 0) as [number, number, number, number, number, number, number];
  const date = Date.UTC(year, month - 1, day);
  const wallNow = wallTimeAt(now, timezone);
  if (start.isCertain("weekday") && new Date(date).getUTCDay() !== weekday)
    return { times: [], fault: "wrong-weekday" };

  // chrono takes a weekday to be the nearest, even if it has gone by.
  const isWeekdayAlone = start.isCertain("weekday") && !start.isCertain("day");
  if (marks.includes("weekly") && !isWeekdayAlone) return { times: [], fault: "unreadable" };
  const isToday = dayOf(date) === dayOf(wallNow);
  const ahead = (wallTime: number): number =>
    isWeekdayAlone && (wallTime <= wallNow || (isToday && marks.includes("coming")))
      ? wallTime + WEEK
      : wallTime;
  // "20.10" is a date as much as an hour.
  if (!start.isCertain("hour") || /^\d\d?\.(0\d|1[0-2])$/.test(text))
    return offering(
      USUAL_HOURS.map((each) => ahead(date + each * HOUR)),
      organiser,
    );

  // "In two hours", or autocomplete's own value.
  if (start.isCertain("millisecond")) return [date + hour * HOUR + (minute - offset) * MINUTE];

  // Before dawn, "tonight" may be the night that is under way.
  const hours = hoursOf(result, marks, isToday && !isWeekdayAlone && wallNow < date + DAWN * HOUR);
  if (hours.length === 0) return { times: [], fault: "unreadable" };
  const meant = hours.map((each) => date + each * HOUR + minute * MINUTE);
  const isHourAlone = !start.isCertain("weekday") && !start.isCertain("day");
  const shifts = [isHourAlone && hour < 12 && meant.every((each) => each < wallNow - LATELY) ? DAY : 0];
  // On Monday, "next Friday" may be in four days.
  if (isWeekdayAlone && dayOf(date) - dayOf(wallNow) > 7) shifts.push(-WEEK);
  const wallTimes = shifts.flatMap((shift) => meant.map((each) => ahead(each + shift)));

  const local = wallTimes.flatMap((each) => timesOfWallTime(each, timezone));
  if (!start.isCertain("timezoneOffset")) return local.length > 0 ? local : { times: [], fault: "skipped" };
  const zoned = wallTimes.map((each) => each - offset * MINUTE);
  // CST and IST each name several zones, and people write EST in summer too.
  const isPlain = /utc|gmt|\dz|[+-]\d\d:?\d\d\)?$/i.test(text) || zoned.every((time) => local.includes(time));
  return isPlain ? zoned : { times: [], fault: "zone-name" };
}

function faultOf(time: number, now: number): StartFault | undefined {
  if (time <= now) return "past";
  return time - now <= GAME_NIGHTS.days * DAY ? undefined : "too-far";
}

/** The one of these times at which a game night can start. */
function onlyOf(meanings: readonly number[], now: number): StartReading {
  const times = [...new Set(meanings)].filter((time) => !faultOf(time, now)).toSorted((a, b) => a - b);
  const [time, rival] = times;
  if (time === undefined) return { times, fault: faultOf(meanings[0] ?? now, now) ?? "unreadable" };
  return rival === undefined ? { times: [time] } : { times, fault: "ambiguous" };
}

function offering(wallTimes: readonly number[], { now, timezone }: Organiser): StartReading {
  const times = wallTimes.flatMap((each) => timesOfWallTime(each, timezone));
  return { times: times.filter((time) => !faultOf(time, now)), fault: "no-hour" };
}
