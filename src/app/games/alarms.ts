import { nextTick } from "../../game/match/clock.ts";
import { isPublic } from "../../game/match/match.ts";
import { after, CLOCKS, KEEP_IDLE } from "../../game/time.ts";
import type { Game } from "../../store/records/games.ts";
import { type ActionContext, timesOf } from "../core/app.ts";
import { plannedReminders, postStoppingClock } from "./reminders.ts";

/** When the game is erased. `Infinity` while a public game is unfinished. */
export function deletesAt(context: ActionContext, game: Game): number {
  if (isPublic(game.match) && !game.match.ending) return Infinity;
  return after(game.touchedAt, KEEP_IDLE, timesOf(context, game).outages);
}

/** When a game whose clock is stopped is closed all the same. Undefined while its clock runs. */
export function givesUpAt(context: ActionContext, game: Game): number | undefined {
  const post = postStoppingClock(game, context.now);
  // Whoever deleted its channel may be losing, so a duel that has none waits for as long as any game is kept.
  const patience = post?.kind === "moved" ? KEEP_IDLE : CLOCKS.slow.close;
  return post && after(post.owedAt, patience, timesOf(context, game).outages);
}

/** When the scheduler next has something to do to this game. */
export function nextAlarm(context: ActionContext, game: Game): number {
  return (
    givesUpAt(context, game) ??
    Math.min(
      deletesAt(context, game),
      nextTick(game.match, timesOf(context, game)),
      ...plannedReminders(context, game).map(({ at }) => at),
    )
  );
}
