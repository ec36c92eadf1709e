import { isPublic, isUnderWay, peopleIn, heldSeat } from "../../game/match/match.ts";
import { appearances, type Game, invitations, liveGames, places } from "../../store/records/games.ts";
import type { ActionContext } from "../core/app.ts";
import { scopeOf, serverOf } from "../core/venues.ts";
import { listName } from "../core/names.ts";

/** How one person is tied to a game. */
interface Membership {
  readonly playerId: string;
  readonly channelId: string;
  readonly role: "seated" | "invited" | "named";
}

function membershipsOf(game: Game | undefined): Membership[] {
  if (!game) return [];
  const { match, venue, thread } = game;
  // A duel that has moved into a thread is still its players' one duel in the channel.
  const channelIds = [venue.channelId, ...(thread === "made" && venue.parentId ? [venue.parentId] : [])];
  const inEachChannel = (playerId: string, role: Membership["role"]): Membership[] =>
    channelIds.map((channelId) => ({ playerId, channelId, role }));
  return [
    ...peopleIn(match).flatMap(({ player: { id } }) =>
      inEachChannel(id, heldSeat(match, id) !== undefined ? "seated" : match.ending ? "named" : "invited"),
    ),
    ...(match.ending?.by ? inEachChannel(match.ending.by.id, "named") : []),
  ];
}

function isLive(game: Game | undefined): boolean {
  return game !== undefined && isPublic(game.match) && isUnderWay(game.match);
}

/** Keeps the rows that lead to a game in step with who is in it, and where. */
export async function updateIndexes(
  { records }: ActionContext,
  before: Game | undefined,
  after: Game | undefined,
): Promise<void> {
  const game = after ?? before;
  if (!game) return;
  const guildId = serverOf(game.venue);
  // Format 1 stored no locales, and listed no game as live.
  const isUnlisted = isLive(before) && Object.keys(before?.locales ?? {}).length === 0;
  if (guildId && (isUnlisted || isLive(before) !== isLive(after))) {
    if (isLive(after)) records.add(liveGames.at(guildId, game.id), true);
    else records.delete(liveGames.at(guildId, game.id));
  }

  const [old, next] = [membershipsOf(before), membershipsOf(after)];
  const lacks = (memberships: Membership[], membership: Membership): boolean =>
    !memberships.some(
      (it) =>
        it.playerId === membership.playerId &&
        it.channelId === membership.channelId &&
        it.role === membership.role,
    );

  for (const { playerId, channelId, role } of old.filter((membership) => lacks(next, membership))) {
    records.delete(appearances.at(playerId, game.id));
    if (role === "invited") records.delete(invitations.at(playerId, channelId, game.id));
    if (role !== "seated") continue;
    const place = places.at(playerId, channelId);
    const others = Object.entries((await records.get(place)) ?? {}).filter(([, id]) => id !== game.id);
    if (others.length > 0) records.put(place, Object.fromEntries(others));
    else records.delete(place);
  }
  for (const { playerId, channelId, role } of next.filter((membership) => lacks(old, membership))) {
    if (!before) records.presumeMissing(appearances.at(playerId, game.id));
    records.put(appearances.at(playerId, game.id), true);
    if (role === "invited") records.add(invitations.at(playerId, channelId, game.id), true);
    if (role !== "seated") continue;
    const { player } = peopleIn(game.match).find((each) => each.player.id === playerId)!;
    await listName(records, scopeOf(game.venue), player);
    const place = places.at(playerId, channelId);
    records.put(place, {
      ...(await records.get(place)),
      [isPublic(game.match) ? "duel" : "private"]: game.id,
    });
  }
}
