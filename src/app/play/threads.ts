import { isUnderWay, peopleIn } from "../../game/match/match.ts";
import { awaited } from "../../game/match/turns.ts";
import type { Game } from "../../store/records/games.ts";
import { commitGame } from "./act.ts";
import { gameIn, withGame } from "../games/games.ts";
import type { ActionContext, Saved, App } from "../core/app.ts";

/** `called` are the players whom the thread's board has pinged. False if the duel cannot go there. */
export function moveToThread(
  app: App,
  gameId: string,
  { threadId, boardId, called }: { threadId: string; boardId: string; called: readonly string[] },
): Promise<Saved<{ value: boolean | undefined }>> {
  return withGame(app, gameId, async (context, game) => {
    if (game.messages.thread !== "due" || (await isTaken(context, game, threadId))) return false;
    const { match, venue, messages } = game;
    const reminders = peopleIn(match)
      .filter(({ seat, player }) => called.includes(player.id) && awaited(match).includes(seat))
      .map(({ seat }) => ({ seat, messageId: boardId }));
    await commitGame(context, {
      ...game,
      venue: { ...venue, channelId: threadId, parentId: venue.channelId },
      messages: { ...messages, thread: "made", boardId, reminders },
    });
    return true;
  });
}

/** Someone may have started a thread from the challenge themselves, and a duel in it. */
async function isTaken(context: ActionContext, { match }: Game, threadId: string): Promise<boolean> {
  const duels = await Promise.all(
    peopleIn(match).map(({ player }) => gameIn(context, player.id, threadId, "duel")),
  );
  return duels.some((duel) => duel && isUnderWay(duel.match));
}

export function stayInChannel(app: App, gameId: string): Promise<Saved<object>> {
  return withGame(app, gameId, async (context, game) => {
    if (game.messages.thread === "due")
      await commitGame(context, { ...game, messages: { ...game.messages, thread: undefined } });
  });
}
