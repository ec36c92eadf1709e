import { MINUTE, WEEK } from "../time.ts";
import { GAME_NIGHTS, hasPlayed } from "../views/tournament.ts";
import { newSchedule, nextWeek } from "./schedule.ts";
import { newTournament, type Tournament } from "./tournament.ts";

// How one game night bears on another.

function quietWeeksAfter({ schedule, entrants }: Tournament): number {
  return entrants.some(hasPlayed) ? 0 : (schedule?.quietWeeks ?? 0) + 1;
}

export function isLastNight(tournament: Tournament): boolean {
  return tournament.ending?.reason === "bell" && quietWeeksAfter(tournament) >= GAME_NIGHTS.quietWeeks;
}

/** The one that a weekly night's bell opens. It keeps the hour that this one had in the server's present `timezone`. */
export function nextNight(
  ended: Tournament,
  timezone: string | undefined,
  now: number,
): Tournament | undefined {
  const { schedule, organiser, terms, ending } = ended;
  if (!schedule?.isWeekly || ending?.reason !== "bell" || isLastNight(ended)) return undefined;
  const local = schedule.timezone === timezone ? schedule : newSchedule(schedule.startsAt, timezone, true);
  return newTournament(organiser, terms, now, {
    ...nextWeek(local, now),
    quietWeeks: quietWeeksAfter(ended),
  });
}

/** Whether two game nights would ever be played at once, outages and daylight saving aside. */
export function overlap(a: Tournament, b: Tournament): boolean {
  if (!a.schedule || !b.schedule) return false;
  const gap = b.schedule.wallTime - a.schedule.wallTime;
  const repeats = (gap > 0 ? a : b).schedule?.isWeekly;
  const nearest = repeats ? gap - Math.round(gap / WEEK) * WEEK : gap;
  return nearest < a.terms.minutes * MINUTE && -nearest < b.terms.minutes * MINUTE;
}
