import { isOpen, isPlaying, isPublic, isUnderWay, peopleIn } from "../../game/match/match.ts";
import type { Viewed } from "../../game/modes/mode.ts";
import { modeOf } from "../../game/modes/modes.ts";
import { type Game, games, type Place, places } from "../../store/records/games.ts";
import type { ActionContext, Actor } from "../core/app.ts";
import { scopeOf, type Venue } from "../core/venues.ts";
import { findGames, type Lookup } from "./lookup.ts";

// Finding a player's games by where they are.

const EMPTY: Place = { public: [] };

export async function placeOf(
  { records }: Pick<Lookup, "records">,
  playerId: string,
  channelId: string,
): Promise<Place> {
  return (await records.get(places.at(playerId, channelId))) ?? EMPTY;
}

export function savePlace(
  { records }: ActionContext,
  playerId: string,
  channelId: string,
  place: Place,
): void {
  const ref = places.at(playerId, channelId);
  if (place.public.length > 0 || place.private || place.last) records.put(ref, place);
  else records.delete(ref);
}

/** A player's public games in a channel, oldest first. Some may have finished. */
export async function publicGamesIn(lookup: Lookup, playerId: string, channelId: string): Promise<Game[]> {
  return findGames(lookup, (await placeOf(lookup, playerId, channelId)).public);
}

/** A player's latest private game in a channel, finished or not. */
export async function privateGameIn(
  lookup: Lookup,
  playerId: string,
  channelId: string,
): Promise<Game | undefined> {
  return (await findGames(lookup, [(await placeOf(lookup, playerId, channelId)).private]))[0];
}

/** The ids of a player's public games in every channel. Some may have finished. */
export async function publicGameIdsOf({ store }: ActionContext, playerId: string): Promise<string[]> {
  return (await store.list(places.under(playerId))).flatMap((place) => place.public);
}

/** A player's unfinished public games in a venue's server or, outside one, its channel. */
export async function publicGamesAround(
  context: ActionContext,
  playerId: string,
  venue: Venue,
): Promise<Game[]> {
  const everywhere = await publicGameIdsOf(context, playerId);
  // This channel's are read again in the transaction, so that two at once cannot both pass a limit.
  const ids = [...everywhere, ...(await placeOf(context, playerId, venue.channelId)).public];
  return (await findGames(context, ids)).filter(
    (game) => !game.match.ending && scopeOf(game.venue) === scopeOf(venue),
  );
}

/** A slow duel, with those whom the player faces in its channel's other games. No other game is one of many. */
export async function amongRivals(context: ActionContext, game: Game, playerId: string): Promise<Viewed> {
  if (game.match.terms.pace !== "slow") return game;
  const lookup = { ...context, records: context.records.unchecked };
  const otherRivals = (await publicGamesIn(lookup, playerId, game.venue.channelId))
    .filter(({ id, match }) => id !== game.id && !match.ending)
    .flatMap(({ match }) => peopleIn(match).flatMap(({ player }) => (player.id === playerId ? [] : player)));
  return { ...game, otherRivals };
}

/** Whether it needs its players there and then, so that they can have no other such game in the channel. */
export function holdsPlace({ match }: Pick<Game, "match">): boolean {
  if (isOpen(match)) return modeOf(match).hosting !== undefined;
  return isPublic(match) && isUnderWay(match) && match.terms.pace !== "slow";
}

/** The game that keeps a player from another that needs them there and then. A lobby of theirs does not. */
export async function busyWith(
  lookup: Lookup,
  playerId: string,
  channelId: string,
): Promise<Game | undefined> {
  return (await publicGamesIn(lookup, playerId, channelId)).find(
    (game) => holdsPlace(game) && isPlaying(game.match, playerId),
  );
}

/** Sends the actor's typed commands in this channel to the game whose panel they are being shown. */
export async function useForTyping(
  context: ActionContext,
  { player, venue }: Actor,
  game: Game,
): Promise<void> {
  const { channelId } = venue;
  const place = await placeOf(context, player.id, channelId);
  if (game.match.ending || place.last === game.id) return;
  savePlace(context, player.id, channelId, { ...place, last: game.id });
  const { openedIn = [] } = game;
  if (channelId === game.venue.channelId || openedIn.includes(channelId)) return;
  const stored = await context.records.get(games.at(game.id));
  if (stored) context.records.put(games.at(game.id), { ...stored, openedIn: [...openedIn, channelId] });
}
