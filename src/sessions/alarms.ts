import type { Circumstances } from "../game/match/actions.ts";
import { nextTick, remindsAt } from "../game/match/clock.ts";
import { isPublic, type Seat } from "../game/match/match.ts";
import { awaited } from "../game/match/turns.ts";
import { after, KEEP_IDLE } from "../game/time.ts";
import { alarms, type Game } from "../store/game-records.ts";
import { type Ref, sortable } from "../store/table.ts";
import type { ActionContext } from "./sessions.ts";

/** The time, and the outages of the shard that serves this game. */
export function timesOf(
  { now, uptime }: ActionContext,
  { venue }: Pick<Game, "venue">,
): Omit<Circumstances, "random"> {
  return { now, outages: uptime.outages(venue.guildId, now) };
}

/** The seats that the match waits for, and may still remind of it. */
export function unreminded({ match, messages }: Game): Seat[] {
  if (!isPublic(match) || match.terms.pace === "blitz") return [];
  return awaited(match).filter((seat) => !messages.reminders.some((reminder) => reminder.seat === seat));
}

/** Never, while a public game is unfinished. */
export function deletesAt(context: ActionContext, game: Game): number {
  if (isPublic(game.match) && !game.match.ending) return Infinity;
  return after(game.touchedAt, KEEP_IDLE, timesOf(context, game).outages);
}

/** When the sweep next has something to do to this game. */
export function nextAlarm(context: ActionContext, game: Game): number {
  const times = timesOf(context, game);
  const reminders = unreminded(game).map((seat) => remindsAt(game.match, seat, times));
  return Math.min(deletesAt(context, game), nextTick(game.match, times), ...reminders);
}

export function alarmTime(time: number): string {
  return sortable(time, 14);
}

export function alarmOf(game: Game, time: number): Ref<true> {
  return alarms.at(alarmTime(time), game.id, game.venue.guildId ?? "");
}
