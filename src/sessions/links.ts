import { isPublic, isUnderWay, peopleIn, seatOf } from "../game/match/match.ts";
import { appearances, type Game, invitations, liveGames, places } from "../store/game-records.ts";
import type { ActionContext } from "./sessions.ts";
import { serverOf } from "./venues.ts";

/** How one person is tied to a game. */
interface Link {
  readonly playerId: string;
  readonly channelId: string;
  readonly role: "seated" | "invited" | "named";
}

function linksOf(game: Game | undefined): Link[] {
  if (!game) return [];
  const { match, venue, messages } = game;
  // A duel that has moved into a thread is still its players' one duel in the channel.
  const channelIds = [
    venue.channelId,
    ...(messages.thread === "made" && venue.parentId ? [venue.parentId] : []),
  ];
  const link = (playerId: string, role: Link["role"]): Link[] =>
    channelIds.map((channelId) => ({ playerId, channelId, role }));
  return [
    ...peopleIn(match).flatMap(({ player: { id } }) =>
      link(id, seatOf(match, id) !== undefined ? "seated" : match.ending ? "named" : "invited"),
    ),
    ...(match.ending?.by ? link(match.ending.by.id, "named") : []),
  ];
}

function isLive(game: Game | undefined): boolean {
  return game !== undefined && isPublic(game.match) && isUnderWay(game.match);
}

/** Keeps the rows that lead to a game in step with who is in a game, and where. */
export async function relink(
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

  const [old, now] = [linksOf(before), linksOf(after)];
  const lacks = (links: Link[], link: Link): boolean =>
    !links.some(
      (it) => it.playerId === link.playerId && it.channelId === link.channelId && it.role === link.role,
    );

  for (const { playerId, channelId, role } of old.filter((link) => lacks(now, link))) {
    records.delete(appearances.at(playerId, game.id));
    if (role === "invited") records.delete(invitations.at(playerId, channelId, game.id));
    if (role !== "seated") continue;
    const place = places.at(playerId, channelId);
    const others = Object.entries((await records.get(place)) ?? {}).filter(([, id]) => id !== game.id);
    if (others.length > 0) records.put(place, Object.fromEntries(others));
    else records.delete(place);
  }
  for (const { playerId, channelId, role } of now.filter((link) => lacks(old, link))) {
    if (!before) records.presumeMissing(appearances.at(playerId, game.id));
    records.put(appearances.at(playerId, game.id), true);
    if (role === "invited") records.add(invitations.at(playerId, channelId, game.id), true);
    if (role !== "seated") continue;
    const place = places.at(playerId, channelId);
    records.put(place, {
      ...(await records.get(place)),
      [isPublic(game.match) ? "duel" : "private"]: game.id,
    });
  }
}
