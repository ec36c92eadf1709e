import { type Seat, seatsOf, playerAt } from "../../game/match/match.ts";
import { stepOf } from "../../game/match/turns.ts";
import type { Game } from "../../store/records/games.ts";
import type { ActionContext } from "../core/app.ts";
import { owe, retried, withPosts } from "../core/outbox.ts";
import {
  isReminder,
  outdated,
  plannedReminders,
  postStoppingClock,
  sharesReminder,
  tellsOfWait,
  warnsAt,
} from "../games/reminders.ts";
import { preferencesOf } from "../settings/preferences.ts";

/** Owes a seat its reminder, or in that one's place the warning of a deadline that is near. */
export async function remind(context: ActionContext, before: Game, seat: Seat): Promise<Game> {
  const { match, messages } = before;
  const { records, now } = context;
  const isAgain = messages.posts.some((post) => tellsOfWait(post) && post.seats?.includes(seat));
  const game = withPosts(before, (post) => {
    if (!tellsOfWait(post) || !post.seats?.includes(seat)) return post;
    return isReminder(post)
      ? outdated(post, now)
      : { ...post, seats: post.seats.filter((each) => each !== seat) };
  });
  // A shared reminder pings nobody, so nobody's settings turn it off.
  const isWanted =
    sharesReminder(game) || (await preferencesOf(records.unchecked, playerAt(match, seat)!.id)).reminders;
  return owe(game, now, {
    kind: isAgain && now >= warnsAt(context, game) ? "warning" : "reminder",
    key: `${stepOf(match)}.${seat}.${match.terms.pace}`,
    seats: sharesReminder(game) ? seatsOf(match) : [seat],
    state: isWanted ? "owed" : "sent",
  });
}

export async function withDueReminders(context: ActionContext, game: Game): Promise<Game> {
  if (postStoppingClock(game, context.now)) return game;
  for (const { seat, at } of plannedReminders(context, game))
    if (context.now >= at) game = await remind(context, game, seat);
  return game;
}

/** A player's tap tells them of the game, and brings a token for the posts that had no route. */
export function afterTap(game: Game, tapper: Seat, now: number): Game {
  const isAffected = game.messages.posts.some((post) => post.state === "undelivered");
  if (!isAffected) return game;
  return withPosts(game, (post) => {
    if (post.state !== "undelivered" || !tellsOfWait(post)) return retried(post, now);
    const untold = post.seats?.filter((seat) => seat !== tapper) ?? [];
    return untold.length > 0 ? retried({ ...post, seats: untold }, now) : { ...post, state: "sent" };
  });
}
