import { below } from "../game/random.ts";
import { alarms, appearances, type Game, games, type Place, places } from "../store/game-records.ts";
import { type Ref, sortable } from "../store/table.ts";
import type { Reader } from "../store/transaction.ts";
import { nextAlarm } from "./clock.ts";
import { playersOf } from "./seats.ts";
import type { Actor, Work } from "./sessions.ts";

type Slot = keyof Place;
type InSlot<S extends Slot> = Extract<Game, { mode: S extends "private" ? "solo" | "hunt" : "duel" }>;

const ID_LENGTH = 9;

/** The fields that every game starts with. */
export async function newGame(
  work: Work,
  { player, venue }: Actor,
): Promise<Pick<Game, "id" | "venue" | "owner" | "touchedAt">> {
  for (;;) {
    const id = Array.from({ length: ID_LENGTH }, () => below(work.random, 36).toString(36)).join("");
    work.records.presumeMissing(games.at(id));
    if (await loadGame(work, id)) continue;
    work.records.presumeMissing(appearances.at(player.id, id));
    return { id, venue, owner: player, touchedAt: work.now };
  }
}

export function loadGame(work: Work, gameId: string): Promise<Game | undefined> {
  return work.records.get(games.at(gameId));
}

export function alarmTime(time: number): string {
  return sortable(time, 14);
}

function alarmOf(game: Game, time: number): Ref<true> {
  return alarms.at(alarmTime(time), game.id, game.venue.guildId ?? "");
}

/** An alarm is only ever brought forward here. One that rings early is set again, so most moves write one row. */
export function saveGame<G extends Game>(work: Work, game: G): G {
  const wakeAt = Math.min(nextAlarm(work, game), game.wakeAt ?? Infinity);
  if (wakeAt !== game.wakeAt) {
    if (game.wakeAt !== undefined) work.records.delete(alarmOf(game, game.wakeAt));
    work.records.add(alarmOf(game, wakeAt), true);
  }
  const saved = { ...game, wakeAt };
  work.records.put(games.at(game.id), saved);
  return saved;
}

/** Removes a game with every row that points to it. */
export async function deleteGame(work: Work, game: Game): Promise<void> {
  work.records.delete(games.at(game.id));
  if (game.wakeAt !== undefined) work.records.delete(alarmOf(game, game.wakeAt));
  for (const { id } of playersOf(game)) await leave(work, id, game);
}

export async function gameIn<S extends Slot>(
  records: Reader,
  playerId: string,
  channelId: string,
  slot: S,
): Promise<InSlot<S> | undefined> {
  const gameId = (await records.get(places.at(playerId, channelId)))?.[slot];
  return gameId === undefined ? undefined : ((await records.get(games.at(gameId))) as InSlot<S> | undefined);
}

/** Makes this the player's game in its channel. */
export async function enter(work: Work, playerId: string, game: Game, slot: Slot): Promise<void> {
  const place = places.at(playerId, game.venue.channelId);
  work.records.put(place, { ...(await work.records.get(place)), [slot]: game.id });
  work.records.put(appearances.at(playerId, game.id), true);
}

export async function leave(work: Work, playerId: string, game: Game): Promise<void> {
  const place = places.at(playerId, game.venue.channelId);
  const others = Object.entries((await work.records.get(place)) ?? {}).filter(([, id]) => id !== game.id);
  if (others.length > 0) work.records.put(place, Object.fromEntries(others));
  else work.records.delete(place);
  work.records.delete(appearances.at(playerId, game.id));
}
