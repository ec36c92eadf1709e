import { heldSeat, isOpen, isPublic, isUnderWay, peopleIn, playerAt } from "../../game/match/match.ts";
import { appearances, type Game, invitations, liveGames, openChallenges } from "../../store/records/games.ts";
import type { Ref } from "../../store/table.ts";
import type { ActionContext } from "../core/app.ts";
import { listName } from "../core/names.ts";
import { scopeOf, serverOf } from "../core/venues.ts";
import { touchHome } from "../settings/noticeboard.ts";
import { placeOf, savePlace } from "./places.ts";
import { findGames } from "./lookup.ts";

/** The board of a challenge that anyone may accept, to which the home message links. */
function openBoardOf(game: Game | undefined): string | undefined {
  const isForAnyone = game && isOpen(game.match) && game.match.seats[1]?.commander.kind === "anyone";
  return isForAnyone ? game.messages.boardId : undefined;
}

/** The rows that lead to a game. */
function markersOf(game: Game | undefined): Ref<unknown>[] {
  if (!game) return [];
  const { id, match, venue } = game;
  const people = peopleIn(match).map(({ player }) => player.id);
  const invited = people.filter((playerId) => !match.ending && heldSeat(match, playerId) === undefined);
  const guildId = serverOf(venue);
  return [
    ...[...people, ...(match.ending?.by ? [match.ending.by.id] : [])].map((playerId) =>
      appearances.at(playerId, id),
    ),
    ...invited.map((playerId) => invitations.at(playerId, venue.channelId, id)),
    ...(guildId && isPublic(match) && isUnderWay(match) ? [liveGames.at(guildId, id)] : []),
    ...(guildId && openBoardOf(game) ? [openChallenges.at(guildId, id)] : []),
  ];
}

function seatedIn(game: Game | undefined): string[] {
  const people = game ? peopleIn(game.match).map(({ player }) => player.id) : [];
  return people.filter((playerId) => heldSeat(game!.match, playerId) !== undefined);
}

/** A duel that has moved into a thread of its own is still one of the channel's. */
function channelsOf(game: Game | undefined): string[] {
  if (!game) return [];
  const { channelId, parentId } = game.venue;
  return game.thread === "made" && parentId ? [channelId, parentId] : [channelId];
}

/** Keeps the rows that lead to a game in step with who is in it, and where. */
export async function updateIndexes(
  context: ActionContext,
  before: Game | undefined,
  after: Game | undefined,
): Promise<void> {
  const { records } = context;
  const next = markersOf(after);
  // Format 1 stored no locales, and listed no game as live.
  const isUnlisted = (ref: Ref<unknown>): boolean =>
    ref.codec === liveGames.under().codec && Object.keys(before?.locales ?? {}).length === 0;
  const old = markersOf(before).filter((ref) => !isUnlisted(ref));
  for (const ref of old) if (!next.some(({ key }) => key === ref.key)) records.delete(ref);
  for (const ref of next) if (!old.some(({ key }) => key === ref.key)) records.add(ref, true);
  if (openBoardOf(before) !== openBoardOf(after))
    await touchHome(context, serverOf((after ?? before)!.venue));

  const [was, is] = [seatedIn(before), seatedIn(after)];
  const [wasIn, isIn] = [channelsOf(before), channelsOf(after)];
  for (const playerId of was) {
    const left = is.includes(playerId)
      ? wasIn.filter((id) => !isIn.includes(id))
      : [...wasIn, ...(before?.openedIn ?? [])];
    for (const channelId of left) await unlist(context, playerId, channelId, before!.id);
  }
  for (const playerId of is) {
    const isNew = !was.includes(playerId);
    for (const channelId of isIn)
      if (isNew || !wasIn.includes(channelId)) await list(context, playerId, channelId, after!, isNew);
  }
}

async function unlist(
  context: ActionContext,
  playerId: string,
  channelId: string,
  gameId: string,
): Promise<void> {
  const place = await placeOf(context, playerId, channelId);
  const unless = (id: string | undefined): string | undefined => (id === gameId ? undefined : id);
  savePlace(context, playerId, channelId, {
    public: place.public.filter(unless),
    private: unless(place.private),
    last: unless(place.last),
  });
}

/** A game that has only moved here does not take the typed commands of one that they are playing. */
async function list(
  context: ActionContext,
  playerId: string,
  channelId: string,
  game: Game,
  isNew: boolean,
): Promise<void> {
  const place = await placeOf(context, playerId, channelId);
  await listName(
    context.records,
    scopeOf(game.venue),
    playerAt(game.match, heldSeat(game.match, playerId)!)!,
  );
  const last = isNew ? game.id : place.last;
  if (!isPublic(game.match))
    return savePlace(context, playerId, channelId, { ...place, private: game.id, last });
  const unfinished = (await findGames(context, place.public)).filter(
    ({ id, match }) => !match.ending && id !== game.id,
  );
  savePlace(context, playerId, channelId, {
    ...place,
    public: [...unfinished.map(({ id }) => id), game.id],
    last,
  });
}
