import type { Cell } from "../game/grid.ts";
import { suggestCells } from "../game/suggestions.ts";
import type { Game } from "../store/game-records.ts";
import { gameIn } from "./games.ts";
import { chartOfSeat, isLiveDuel, seatOf } from "./seats.ts";
import type { Actor, Sessions } from "./sessions.ts";

export type Intent = "place" | "fire" | "look";

/** The game that a typed command means: the duel while there is one, else whichever it suits best. */
async function currentGame(
  { store }: Sessions,
  { player, venue }: Actor,
  intent: Intent,
): Promise<Game | undefined> {
  const duel = await gameIn(store, player.id, venue.channelId, "duel");
  if (duel && isLiveDuel(duel)) return duel;

  const own = await gameIn(store, player.id, venue.channelId, "private");
  const latest = [duel, own]
    .filter((game) => game !== undefined)
    .toSorted((a, b) => b.touchedAt - a.touchedAt);
  const open = latest.filter((game) => !game.ending);
  const suits = (game: Game): boolean =>
    intent === "place"
      ? game.mode !== "hunt" && !game.battle.sides[0].ready
      : intent === "look" || game === own;
  return open.find(suits) ?? open[0] ?? latest[0];
}

export async function currentGameId(
  sessions: Sessions,
  actor: Actor,
  intent: Intent,
): Promise<string | undefined> {
  return (await currentGame(sessions, actor, intent))?.id;
}

export async function suggestTargets(sessions: Sessions, actor: Actor, typed: string): Promise<Cell[]> {
  const game = await currentGame(sessions, actor, "fire");
  const seat = game && seatOf(game, actor.player.id);
  return !game || game.ending || seat === undefined ? [] : suggestCells(chartOfSeat(game, seat), typed);
}
