import { unreminded } from "../games/alarms.ts";
import { boardUpdate, changeTo, type Wait } from "../games/changes.ts";
import { saveGame, withGame } from "../games/games.ts";
import { boardFollowsTurn } from "../games/board-location.ts";
import { isCurrentWait, remind, reminderOf, withReminder } from "./reminders.ts";
import type { Saved, App } from "../core/app.ts";

// What sending a reminder asks of its game, and tells it.

/** For a wait that cannot be left to the clock, since the player's panel is out of reach. With none, for all of a duel's. */
export function remindNow(app: App, gameId: string, wait?: Wait): Promise<Saved<object>> {
  return withGame(app, gameId, async (context, before) => {
    const seats = unreminded(before).filter((seat) =>
      wait ? seat === wait.seat && isCurrentWait(before.match, wait) : before.match.terms.mode === "duel",
    );
    let game = before;
    for (const seat of seats) game = await remind(context, game, seat, "first");
    if (game !== before) await saveGame(context, game);
  });
}

/** `value` is false when the player moved while the reminder was on its way, so that it must go again. */
export function noteReminder(
  app: App,
  gameId: string,
  wait: Wait,
  messageId: string,
): Promise<Saved<{ value: boolean | undefined }>> {
  return withGame(app, gameId, async (context, before) => {
    const noted = { ...before, messages: { ...before.messages, lastPostId: messageId } };
    const isLive = isCurrentWait(before.match, wait);
    const game = await saveGame(
      context,
      isLive ? withReminder(noted, wait.seat, { messageId, lostAt: undefined }) : noted,
    );
    const replaced = reminderOf(before, wait.seat)?.messageId ?? messageId;
    if (isLive)
      context.changes.push({
        ...changeTo(game),
        board: boardFollowsTurn(game) ? await boardUpdate(context, game) : undefined,
        staleReminders: replaced === messageId ? [] : [replaced],
      });
    return isLive;
  });
}

/** For a reminder that Discord did not confirm. One that `isLost` goes again with the next tap. */
export async function noteUnconfirmed(app: App, gameId: string, wait: Wait, isLost: boolean): Promise<void> {
  await withGame(app, gameId, async (context, game) => {
    if (isCurrentWait(game.match, wait) && reminderOf(game, wait.seat)?.lostAt !== undefined)
      await saveGame(context, withReminder(game, wait.seat, { lostAt: isLost ? context.now : undefined }));
  });
}

export async function isLiveReminder(app: App, gameId: string, messageId: string): Promise<boolean> {
  const { value } = await withGame(app, gameId, async (_, { messages }) =>
    messages.reminders.some((reminder) => reminder.messageId === messageId),
  );
  return value ?? false;
}
