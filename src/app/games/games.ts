import type { Match } from "../../game/match/match.ts";
import { below } from "../../game/random.ts";
import { type Game, games } from "../../store/records/games.ts";
import { withAlarm, withoutAlarm } from "../core/subjects.ts";
import { nextAlarm } from "./alarms.ts";
import { updateIndexes } from "./game-indexes.ts";
import type { ActionContext, Actor } from "../core/app.ts";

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
