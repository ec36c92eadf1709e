import { deadlineOf } from "../../game/match/clock.ts";
import { opponentOf, peopleIn, playerAt, playerIdsAt, type Seat } from "../../game/match/match.ts";
import { headerOf } from "../../game/modes/mode.ts";
import { DEFAULT_PACE } from "../../game/time.ts";
import type { Game } from "../../store/records/games.ts";
import type { Post } from "../../store/records/messages.ts";
import { type ActionContext, timesOf } from "../core/app.ts";
import type { Announcement, Delivery } from "../core/changes.ts";
import { type NewPost, owe } from "../core/outbox.ts";
import { hasBoard, urlOf } from "../games/board-location.ts";
import { boardUpdate } from "../games/changes.ts";
import { amongRivals, busyWith } from "../games/places.ts";
import { sharesReminder } from "../games/reminders.ts";
import { boardStyle, styleIn, withRemindersOff } from "../settings/preferences.ts";
import { movesToThread } from "../settings/server-settings.ts";
import { playingSeats } from "./moves.ts";

// What a game owes its channel, and the words for each post.

/** For a lobby that `starter` has just begun. Blitz sends no reminders, so its start must be seen. */
export async function withStartPosts(
  { records, now }: ActionContext,
  game: Game,
  starter?: Seat,
): Promise<Game> {
  const seats = playingSeats(game);
  if (await movesToThread(records.unchecked, game)) return owe(game, now, { kind: "thread", key: "", seats });
  const others = seats.filter((seat) => seat !== starter);
  return game.match.terms.pace === "blitz" && others.length > 0
    ? owe(game, now, { kind: "call", key: "", seats: others })
    : game;
}

/** For a game that has just ended, by the action of `ender` or by the clock. */
export function withEndingPosts({ now }: ActionContext, game: Game, ender?: Seat): Game {
  if (!hasBoard(game)) return game;
  const { match, thread } = game;
  const seats = peopleIn(match).flatMap(({ seat }) =>
    seat === ender || match.terms.pace === "blitz" ? [] : seat,
  );
  const posts: NewPost[] = [{ kind: "board", key: "" }];
  if (thread === "made") posts.push({ kind: "starter", key: "" });
  if (match.phase !== "lobby") posts.push({ kind: "result", key: "", seats });
  return owe(game, now, ...posts);
}

export async function composePost(
  context: ActionContext,
  game: Game,
  post: Post,
): Promise<Delivery | undefined> {
  const { match, venue } = game;
  switch (post.kind) {
    case "reminder":
    case "warning":
      return reminder(context, game, post);
    case "call":
    case "moved":
      return call(context, game, post);
    case "result":
      return result(context, game, post);
    case "board":
      return { kind: "board", update: await boardUpdate(context, game) };
    case "thread":
      if (match.ending || (await isThreadTaken(context, game))) return undefined;
      return {
        kind: "thread",
        update: await boardUpdate(context, game),
        isSlow: match.terms.pace === "slow",
      };
    case "starter": {
      const { channelId: messageId, parentId: channelId } = venue;
      if (game.thread !== "made" || channelId === undefined) return undefined;
      const { view, style } = await boardUpdate(context, game);
      const starter = { kind: "starter", game: view, threadUrl: urlOf(venue) } as const;
      return { kind: "edit", channelId, messageId, style, view: starter };
    }
    default:
      return undefined;
  }
}

async function reminder(
  context: ActionContext,
  game: Game,
  { kind, seats = [] }: Post,
): Promise<Announcement | undefined> {
  const { id: gameId, match } = game;
  const { pace = DEFAULT_PACE } = match.terms;
  const [seat = 0] = seats;
  const playerId = playerAt(match, seat)?.id ?? "";
  const times = timesOf(context, game);
  const claimAt = deadlineOf(match, times);
  const isWarning = kind === "warning";
  if (isWarning && context.now >= claimAt) return undefined;

  const isShared = sharesReminder(game);
  const { commanders } = headerOf(await amongRivals(context, game, playerId), times);
  const opponent = isShared ? undefined : commanders[opponentOf(seat)];
  const task = match.phase === "firing" ? "fire" : "place";
  return {
    kind: "announcement",
    view: { kind: "reminder", gameId, playerId, opponent, task, pace, claimAt, isWarning },
    style: await (isShared ? boardStyle : styleIn)(context.records.unchecked, game, playerId),
    pings: { always: pace === "blitz" ? [] : [playerId] },
    movesPanels: pace === "live",
  };
}

async function call(context: ActionContext, game: Game, { kind, seats = [] }: Post): Promise<Announcement> {
  const { id, match, messages } = game;
  const playerIds = playerIdsAt(match, seats);
  const to = kind === "call" ? "start" : game.thread === "made" ? "thread" : "new-channel";
  const pings = {
    start: { ifAway: playerIds, ifBuried: playerIds, boardId: messages.boardId },
    thread: match.terms.pace === "blitz" ? { ifAway: playerIds } : { always: playerIds },
    "new-channel": { always: playerIds },
  }[to];
  return {
    kind: "announcement",
    view: {
      kind: "call",
      to,
      id,
      playerIds: playerIds.length > 0 ? playerIds : peopleIn(match).map(({ player }) => player.id),
    },
    style: await boardStyle(context.records.unchecked, game),
    pings: { ...pings, never: await withRemindersOff(context.records.unchecked, playerIds) },
    isOptional: to === "start",
    readers: to === "new-channel" ? playerIds : undefined,
  };
}

/** A thread's own duel has its result on the challenge outside. A rematch there has none, so its line goes outside. */
async function result(
  context: ActionContext,
  game: Game,
  { seats = [] }: Post,
): Promise<Announcement | undefined> {
  const { match, venue, thread, messages } = game;
  const { boardId } = messages;
  const { view, style } = await boardUpdate(context, game);
  const playerIds = playerIdsAt(match, seats);
  const muted = await withRemindersOff(context.records.unchecked, playerIds);

  return {
    kind: "announcement",
    view: { kind: "result", game: view, boardUrl: urlOf(venue, boardId) },
    style,
    channelId: thread === "inherited" ? venue.parentId : undefined,
    pings: {
      ifAway: playerIds.filter((id) => !muted.includes(id)),
      ifBuried: thread ? undefined : [],
      boardId,
    },
    isOptional: thread !== "inherited",
  };
}

/** Someone may have started a thread from the challenge themselves, and a duel in it. */
async function isThreadTaken(context: ActionContext, { match, messages }: Game): Promise<boolean> {
  const duels = await Promise.all(
    peopleIn(match).map(({ player }) => busyWith(context, player.id, messages.boardId ?? "")),
  );
  return duels.some(Boolean);
}
