import type { Match } from "../../game/match/match.ts";
import { below } from "../../game/random.ts";
import { type Game, games, type Place, places } from "../../store/records/games.ts";
import { RecordError, type Ref } from "../../store/table.ts";
import type { Reader } from "../../store/transaction.ts";
import { withAlarm, withoutAlarm } from "../core/subjects.ts";
import { nextAlarm } from "./alarms.ts";
import { updateIndexes } from "./game-indexes.ts";
import { type ActionContext, type Actor, type Saved, type App, transact } from "../core/app.ts";

const ID_LENGTH = 9;

export async function newGameId({ random, records }: ActionContext): Promise<string> {
  for (;;) {
    const id = Array.from({ length: ID_LENGTH }, () => below(random, 36).toString(36)).join("");
    records.presumeMissing(games.at(id));
    if (!(await records.get(games.at(id)))) return id;
  }
}

export function newGame(id: string, { player, venue, locale }: Actor, match: Match): Game {
  const messages = { posts: [] };
  return { id, venue, match, touchedAt: match.since, locales: { [player.id]: locale }, messages };
}

export function loadGame({ records }: ActionContext, gameId: string): Promise<Game | undefined> {
  return records.get(games.at(gameId));
}

/** `value` is absent if the game is gone. */
export function withGame<T>(
  app: App,
  gameId: string,
  body: (context: ActionContext, game: Game) => Promise<T>,
): Promise<Saved<{ value: T | undefined }>> {
  return transact(app, gameId, async (context) => {
    const game = await loadGame(context, gameId);
    return { value: game && (await body(context, game)) };
  });
}

/** Where to look for games, and whom to tell of a corrupt one. */
export interface Lookup {
  readonly records: Reader;
  readonly report: ActionContext["report"];
}

/**
 * Reads a record that an action can do without. A corrupt one is reported and gives undefined: it stands in
 * nobody's way, but must not be written over.
 */
export async function readIfSound<T>(
  { records, report }: Lookup,
  ref: Ref<T>,
): Promise<{ record: T | undefined } | undefined> {
  try {
    return { record: await records.get(ref) };
  } catch (error) {
    if (!(error instanceof RecordError) || error.reason !== "corrupt") throw error;
    report(error);
    return undefined;
  }
}

/** For a game that the player did not name. A corrupt one is reported and kept, and stands in nobody's way. */
export async function findGame(lookup: Lookup, gameId: string): Promise<Game | undefined> {
  return (await readIfSound(lookup, games.at(gameId)))?.record;
}

/** A player's latest public or private game in a channel. */
export async function gameIn(
  lookup: Lookup,
  playerId: string,
  channelId: string,
  slot: keyof Place,
): Promise<Game | undefined> {
  const gameId = (await lookup.records.get(places.at(playerId, channelId)))?.[slot];
  return gameId === undefined ? undefined : findGame(lookup, gameId);
}

export async function saveGame(context: ActionContext, game: Game): Promise<Game> {
  const saved = withAlarm(context, "game", game, nextAlarm(context, game));
  await updateIndexes(context, await loadGame(context, game.id), saved);
  context.records.put(games.at(game.id), saved);
  return saved;
}

export async function deleteGame(context: ActionContext, game: Game): Promise<void> {
  context.records.delete(games.at(game.id));
  withoutAlarm(context, game);
  await updateIndexes(context, game, undefined);
}
