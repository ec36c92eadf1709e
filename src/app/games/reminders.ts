import { deadlineOf, remindsAt } from "../../game/match/clock.ts";
import { participantAt, type Seat } from "../../game/match/match.ts";
import { awaited, stepOf } from "../../game/match/turns.ts";
import { MINUTE, SLOW_WARNING } from "../../game/time.ts";
import type { Game } from "../../store/records/games.ts";
import type { Post } from "../../store/records/messages.ts";
import { type ActionContext, timesOf } from "../core/app.ts";
import { isPending, withPosts } from "../core/outbox.ts";
import { hasBoard } from "./board-location.ts";

// Who has been told that a game waits for them, and what it means for its clock if somebody has not.

/** A reminder that is not through by then has failed to arrive. */
const LATE_AFTER = MINUTE;

export function isReminder({ kind, state }: Post): boolean {
  return (kind === "reminder" || kind === "warning") && state !== "stale";
}

/** Whether it tells its seats of the present wait, so that they need no reminder besides. */
export function tellsOfWait(post: Post): boolean {
  return isReminder(post) || post.kind === "call" || post.kind === "moved" || post.kind === "thread";
}

/** Where all fire together, one reminder serves them all. */
export function sharesReminder({ match }: Game): boolean {
  return match.terms.firing === "together";
}

/** The seats that the match waits for, and may still remind of it. */
export function unreminded(game: Game): Seat[] {
  if (!hasBoard(game)) return [];
  const told = game.messages.posts.filter(tellsOfWait).flatMap(({ seats = [] }) => seats);
  const untold = awaited(game.match).filter((seat) => !told.includes(seat));
  // A shared reminder is not worth posting for those who let the last round pass.
  return sharesReminder(game)
    ? untold.filter((seat) => participantAt(game.match, seat).missed === 0)
    : untold;
}

/** When a slow game warns that its deadline is near. `Infinity` at any other pace. */
export function warnsAt(context: ActionContext, game: Game): number {
  const { match } = game;
  return match.terms.pace === "slow" ? deadlineOf(match, timesOf(context, game)) - SLOW_WARNING : Infinity;
}

/** What the clock is still to send in this wait. */
export function plannedReminders(context: ActionContext, game: Game): { seat: Seat; at: number }[] {
  const times = timesOf(context, game);
  const unwarned = game.messages.posts
    .filter(({ kind, state }) => (kind === "reminder" || kind === "moved") && state === "sent")
    .flatMap(({ seats = [] }) => seats)
    .filter((seat) => awaited(game.match).includes(seat));
  return [
    ...unreminded(game).map((seat) => ({ seat, at: remindsAt(game.match, seat, times) })),
    ...unwarned.map((seat) => ({ seat, at: warnsAt(context, game) })),
  ];
}

/** Whether nobody may lose on time until it is through. A blitz clock waits for no reminder. */
export function stopsClock({ match }: Game, post: Post, now: number): boolean {
  const isLate = post.state === "undelivered" || now - post.owedAt >= LATE_AFTER;
  return post.kind === "moved" || (post.kind === "reminder" && isLate && match.terms.pace !== "blitz");
}

/** The post for which the clock stands still, because a player has not been told of their wait. */
export function postStoppingClock(game: Game, now: number): Post | undefined {
  return game.messages.posts.find((post) => isPending(post) && stopsClock(game, post, now));
}

/** A reminder's message is removed. One that is on its way is removed once it has arrived, and one that may have arrived is looked for. */
export function outdated(post: Post, now: number): Post[] {
  if (post.state === "sending") return [{ ...post, state: "stale" }];
  const mayShow = post.messageId !== undefined || (post.state === "owed" && post.tries > 0);
  return isReminder(post) && mayShow ? [{ ...post, state: "stale", dueAt: now, tries: 0 }] : [];
}

/** For a game whose match has just changed for all to see. */
export function withoutOutdatedPosts(before: Game, game: Game, now: number): Game {
  const { match } = game;
  const isSameWait = stepOf(match) === stepOf(before.match) && match.terms.pace === before.match.terms.pace;
  return withPosts(game, (post) => {
    if (!tellsOfWait(post)) return post;
    // Players need to hear that a game has begun or moved for as long as it lasts.
    if (!isReminder(post) && isPending(post)) return match.ending ? [] : post;
    const holds = isSameWait && post.seats?.some((seat) => awaited(match).includes(seat));
    return holds ? post : outdated(post, now);
  });
}
