import type { ParsedResult } from "chrono-node";
import { timesOfWallTime, wallTimeAt } from "../game/wall-time.ts";
import { DAY, dayOf, HOUR, MINUTE, SECOND, WEEK } from "../game/time.ts";
import { GAME_NIGHTS, type StartFault } from "../game/views/tournament.ts";
import { languageOf } from "../render/text/say.ts";
import type { TimeWords } from "../render/text/times.ts";

// chrono finds a date in any text, and fills in what is missing. A start must be all of the text, and be certain.

export const LONGEST_START = 100;

/** What autocomplete offers until an hour is typed. */
const USUAL_HOURS = [18, 19, 20, 21];
const USUAL_HOUR = 20;

interface Organiser {
  readonly now: number;
  readonly timezone: string | undefined;
  /** Those in which they may have typed, likeliest first. English is always understood. */
  readonly locales: readonly string[];
}

/** With a fault, `times` are what they may have meant. */
export type StartReading =
  | { readonly times: readonly [number]; readonly fault?: undefined }
  | { readonly times: readonly number[]; readonly fault: StartFault };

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

  for (const { times: words } of new Set([...locales, "en"].map(languageOf))) {
    const results = await parseWhole(text, words, organiser);
    if (results.length === 0) continue;
    if (words.bygone.test(text)) return { times: [], fault: "past" };
    const readings = results.map((result) => meaningsOf(result, organiser));
    const times = readings.flatMap((reading) => (Array.isArray(reading) ? reading : []));
    const [failure] = readings;
    return times.length === 0 && failure && !Array.isArray(failure) ? failure : onlyOf(times, now);
  }
  return { times: [], fault: "unreadable" };
}

/** One result for each of the language's dialects that can read all of the text. */
async function parseWhole(
  typed: string,
  words: TimeWords,
  { now, timezone }: Organiser,
): Promise<ParsedResult[]> {
  const text = words.respellings.reduce((next, [from, to]) => next.replace(from, to), typed);
  const reference = { instant: new Date(now), timezone: (wallTimeAt(now, timezone) - now) / MINUTE };
  return (await words.parsers())
    .flatMap((parser) => parser.parse(text, reference))
    .filter((result) => !result.end && !/[\p{L}\p{N}]/u.test(text.replace(result.text, "")));
}

/** Every time that a result may stand for, or why there is none. */
function meaningsOf({ start, text }: ParsedResult, organiser: Organiser): number[] | StartReading {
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
  const ahead = (wallTime: number): number =>
    isWeekdayAlone && wallTime <= wallNow ? wallTime + WEEK : wallTime;
  // "20.10" is a date as much as an hour.
  if (!start.isCertain("hour") || /^\d\d?\.(0\d|1[0-2])$/.test(text))
    return offering(
      USUAL_HOURS.map((each) => ahead(date + each * HOUR)),
      organiser,
    );

  const wallTime = date + hour * HOUR + minute * MINUTE;
  // "In two hours", or autocomplete's own value.
  if (start.isCertain("millisecond")) return [wallTime - offset * MINUTE];

  const isWritten = (as: string): boolean => new RegExp(`(?<![\\d:])${as}:`).test(text);
  // "At 8" may be in the evening, "Friday at midnight" at its end, and on Monday "next Friday" in four days.
  const shifts = [0];
  if (hour > 0 && hour < 12 && !start.isCertain("meridiem") && !isWritten(`0${hour}`)) shifts.push(12 * HOUR);
  if (hour === 0 && !isWritten("0?0")) shifts.push(DAY);
  if (isWeekdayAlone && dayOf(date) - dayOf(wallNow) > 7) shifts.push(...shifts.map((shift) => shift - WEEK));
  const wallTimes = shifts.map((shift) => ahead(wallTime + shift));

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
