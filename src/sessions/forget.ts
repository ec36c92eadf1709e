import { type Seat, withSeat } from "../game/seats.ts";
import { appearances, type Duel, type Game } from "../store/game-records.ts";
import { careers, preferences, ratings, rivalries } from "../store/player-records.ts";
import { RecordError, type Table } from "../store/table.ts";
import { unlistDaily } from "./daily.ts";
import { deleteGame, leave, loadGame, saveGame } from "./games.ts";
import { giveUp } from "./moves.ts";
import { advance } from "./progress.ts";
import { rungOf } from "./ratings.ts";
import { FORGOTTEN } from "./seats.ts";
import { type Actor, perform, type Sessions, type Work } from "./sessions.ts";

/** Erases a player from every record. Each step stands alone, so one that fails can simply be run again. */
export async function forget(sessions: Sessions, actor: Actor): Promise<void> {
  const { id } = actor.player;
  let unreadable: RecordError | undefined;
  const each = async <T>(
    table: Table<[string, string], T>,
    erase: (work: Work, part: string) => Promise<void>,
  ): Promise<void> => {
    for await (const keys of sessions.store.keys(table.under(id))) {
      // One at a time: resignations all write one career, and none may outlast a failure's answer.
      for (const [, part] of keys.map((key) => table.partsOf(key))) {
        await perform(sessions, part, actor, (work) => erase(work, part)).catch((error: unknown) => {
          // One unreadable record must not keep all the others.
          if (!(error instanceof RecordError)) throw error;
          unreadable ??= error;
        });
      }
    }
  };

  // Games go first, since resigning them writes to the other records.
  await each(appearances, (work, gameId) => withdrawFrom(work, gameId, id));
  await each(rivalries, async ({ records }, rivalId) => {
    records.delete(rivalries.at(id, rivalId));
    records.delete(rivalries.at(rivalId, id));
  });
  await each(ratings, async ({ records }, guildId) => {
    const rating = await records.get(ratings.at(id, guildId));
    if (rating) records.delete(rungOf(guildId, rating));
    records.delete(ratings.at(id, guildId));
  });
  await sessions.store.transact(async (records) => {
    records.delete(careers.at(id));
    records.delete(preferences.at(id));
  });
  if (unreadable) throw unreadable;
}

export async function eraseGame(work: Work, game: Game): Promise<void> {
  if (game.mode === "hunt" && game.daily) await unlistDaily(work, game, game.daily);
  await deleteGame(work, game);
}

/** A private game is deleted. A duel is the opponent's too, so it stays, without the player's name. */
async function withdrawFrom(work: Work, gameId: string, playerId: string): Promise<void> {
  const game = await loadGame(work, gameId);
  work.records.delete(appearances.at(playerId, gameId));
  if (game?.mode !== "duel") return game && eraseGame(work, game);

  const seat = game.owner.id === playerId ? 0 : 1;
  const anonymous = without(game.ending ? game : await giveUp(work, game, seat), seat);
  await leave(work, playerId, game);
  if (game.ending) saveGame(work, anonymous);
  else await advance(work, anonymous);
}

function without(duel: Duel, seat: Seat): Duel {
  const ending = duel.ending && { ...duel.ending, results: withSeat(duel.ending.results, seat, {}) };
  return { ...duel, ending, ...(seat === 0 ? { owner: FORGOTTEN } : { opponent: FORGOTTEN }) };
}
