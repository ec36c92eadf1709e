import { apply } from "./act.ts";
import { saveGame, withGame } from "../games/games.ts";
import type { Saved, App } from "../core/app.ts";

// What posting a game's messages finds out, and the game must remember.

export async function noteBoard(app: App, gameId: string, boardId: string): Promise<void> {
  await withGame(app, gameId, async (context, game) => {
    if (game.messages.boardId !== boardId)
      await saveGame(context, { ...game, messages: { ...game.messages, boardId } });
  });
}

export async function noteCutOff(app: App, gameId: string): Promise<void> {
  await withGame(app, gameId, (context, game) =>
    saveGame(context, { ...game, messages: { ...game.messages, isCutOff: true } }),
  );
}

/** True once for each game. */
export async function mayExplain(app: App, gameId: string): Promise<boolean> {
  const { value } = await withGame(app, gameId, async (context, game) => {
    const { messages } = game;
    if (!messages.explained) await saveGame(context, { ...game, messages: { ...messages, explained: true } });
    return !messages.explained;
  });
  return value ?? false;
}

/** Nobody can play on in a deleted channel or a locked thread, so nobody should lose on its clock. */
export function callOff(
  app: App,
  gameId: string,
  reason: "channel-gone" | "thread-locked",
): Promise<Saved<object>> {
  return withGame(app, gameId, (context, game) => apply(context, game, { kind: "call-off", reason }));
}
