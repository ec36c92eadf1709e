import { deadlineOf, nextTick, remindsAt } from "../../game/match/clock.ts";
import { isPublic, participantAt, type Seat } from "../../game/match/match.ts";
import { awaited } from "../../game/match/turns.ts";
import { after, KEEP_IDLE, SECOND, SLOW_WARNING } from "../../game/time.ts";
import { alarms, type Game } from "../../store/records/games.ts";
import { type Ref, sortableTime } from "../../store/table.ts";
import { hasBoard, isMoveDue } from "./board-location.ts";
import { type ActionContext, timesOf } from "../core/app.ts";

const RETRY_MOVE_AFTER = 5 * SECOND;

/** The seats that the match waits for, and may still remind of it. */
export function unreminded(game: Game): Seat[] {
  const { match, messages } = game;
  if (!hasBoard(game) || isMoveDue(game)) return [];
  // A party has one reminder a round for all, and none for those who let the last round pass.
  if (match.terms.mode === "party")
    return messages.reminders.length > 0
      ? []
      : awaited(match).filter((seat) => participantAt(match, seat).missed === 0);
  return awaited(match).filter((seat) => !messages.reminders.some((reminder) => reminder.seat === seat));
}

/** The seats that have had their reminder, and not yet their warning. */
export function unwarned({ messages }: Game): Seat[] {
  return messages.reminders.filter(({ isWarned }) => !isWarned).map(({ seat }) => seat);
}

/** Never, unless the pace is slow. */
export function warnsAt(context: ActionContext, game: Game): number {
  const { match } = game;
  return match.terms.pace === "slow" ? deadlineOf(match, timesOf(context, game)) - SLOW_WARNING : Infinity;
}

/** What the clock will send. Where only a token can post, the warning waits for a tap instead. */
export function plannedReminders(
  context: ActionContext,
  game: Game,
): { seat: Seat; kind: "first" | "warning"; at: number }[] {
  const times = timesOf(context, game);
  const toWarn = game.venue.isBotInServer ? unwarned(game) : [];
  return [
    ...unreminded(game).map((seat) => ({
      seat,
      kind: "first" as const,
      at: remindsAt(game.match, seat, times),
    })),
    ...toWarn.map((seat) => ({ seat, kind: "warning" as const, at: warnsAt(context, game) })),
  ];
}

/** Never, while a public game is unfinished. */
export function deletesAt(context: ActionContext, game: Game): number {
  if (isPublic(game.match) && !game.match.ending) return Infinity;
  return after(game.touchedAt, KEEP_IDLE, timesOf(context, game).outages);
}

/** When the sweep next has something to do to this game. */
export function nextAlarm(context: ActionContext, game: Game): number {
  return Math.min(
    deletesAt(context, game),
    nextTick(game.match, timesOf(context, game)),
    isMoveDue(game) ? context.now + RETRY_MOVE_AFTER : Infinity,
    ...plannedReminders(context, game).map(({ at }) => at),
  );
}

export function alarmOf(game: Game, time: number): Ref<true> {
  return alarms.at(sortableTime(time), game.id, game.venue.guildId ?? "");
}
