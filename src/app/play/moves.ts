import { firesAhead } from "../../game/match/ahead.ts";
import { heldSeat, isPlaying, peopleIn, type Seat } from "../../game/match/match.ts";
import type { Game, Venue } from "../../store/records/games.ts";
import type { Actor } from "../core/app.ts";
import { isPending, owe, withPosts } from "../core/outbox.ts";
import { tellsOfWait } from "../games/reminders.ts";

// How a game changes its channel: into a thread of its own, or out of one in which nobody can play.

export function playingSeats({ match }: Game): Seat[] {
  return peopleIn(match).flatMap(({ seat, player }) => (isPlaying(match, player.id) ? seat : []));
}

/** The post that calls its players there becomes its board, and its clock stands still until then. */
function movedTo(game: Game, venue: Venue, now: number, seats = playingSeats(game)): Game {
  const { messages, match } = withPosts(game, (post) => (tellsOfWait(post) ? [] : post));
  const moved = { ...game, venue, thread: undefined, messages: { ...messages, boardId: undefined } };
  return owe(moved, now, { kind: "moved", key: `${match.revision}.${now}`, seats });
}

/** A slow duel calls nobody there: its one reminder does so, when there is something to play. */
export function intoThread(game: Game, threadId: string, now: number): Game {
  const { venue, match } = game;
  const moved = movedTo(
    game,
    { ...venue, channelId: threadId, parentId: venue.channelId },
    now,
    firesAhead(match) ? [] : undefined,
  );
  return owe({ ...moved, thread: "made" }, now, { kind: "starter", key: String(match.revision) });
}

/**
 * For a game whose channel is deleted or whose thread is locked. It goes on in the thread's channel, unless that
 * would make a private thread's game public. Otherwise it waits for a player to open it somewhere else.
 */
export function displaced(game: Game, now: number): Game {
  const { guildId, isBotInServer, channelId, parentId, isPrivateThread } = game.venue;
  if (parentId === undefined || isPrivateThread)
    return game.messages.posts.some((post) => post.kind === "moved" && isPending(post))
      ? game
      : movedTo(game, game.venue, now);
  const moved = movedTo(game, { guildId, isBotInServer, channelId: parentId }, now);
  // The challenge would go on leading to the thread.
  const starter = { kind: "starter", key: "gone", state: "stale", messageId: channelId } as const;
  return game.thread === "made" ? owe(moved, now, starter) : moved;
}

/** A game that has nowhere to call its players to moves to where one of them opens it, in the same server. */
export function followingPlayer(game: Game, { player, venue, isInLockedThread }: Actor, now: number): Game {
  const isStranded = game.messages.posts.some(
    ({ kind, state }) => kind === "moved" && state === "undelivered",
  );
  const isElsewhere = venue.channelId !== game.venue.channelId && !isInLockedThread && !venue.isPrivateThread;
  if (!isStranded || !isElsewhere || !venue.isBotInServer || venue.guildId !== game.venue.guildId)
    return game;
  const others = playingSeats(game).filter((seat) => seat !== heldSeat(game.match, player.id));
  return movedTo(game, venue, now, others);
}
