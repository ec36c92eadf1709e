import { SEATS_CHANGED } from "../../game/match/actions.ts";
import { heldSeat, isOpen, isPublic, isUnderWay } from "../../game/match/match.ts";
import { stepOf } from "../../game/match/turns.ts";
import type { Game } from "../../store/records/games.ts";
import type { Post } from "../../store/records/messages.ts";
import type { ActionContext } from "../core/app.ts";
import type { Report } from "../core/changes.ts";
import { owe } from "../core/outbox.ts";
import type { Keeper } from "../core/subjects.ts";
import { deletesAt, givesUpAt } from "../games/alarms.ts";
import { hasBoard } from "../games/board-location.ts";
import { describeChange } from "../games/changes.ts";
import { loadGame, saveGame } from "../games/games.ts";
import { sharesReminder, stopsClock, tellsOfWait, unreminded } from "../games/reminders.ts";
import { apply, redraw, restartClock } from "./act.ts";
import { eraseGame } from "./erase.ts";
import { displaced, intoThread } from "./moves.ts";
import { composePost } from "./posts.ts";
import { remind, withDueReminders } from "./reminders.ts";

/** What a game does when no player is acting: on its clock, and as its posts go out. */
export const gameKeeper: Keeper<Game> = {
  load: loadGame,
  save: saveGame,
  describe: (context, game) => describeChange(context, game, [SEATS_CHANGED]),
  compose: composePost,
  wake,
  delivered,
  hear,
};

async function wake(context: ActionContext, sleeping: Game): Promise<void> {
  const { now } = context;
  if (now >= deletesAt(context, sleeping)) return eraseGame(context, sleeping);
  const givenUpAt = givesUpAt(context, sleeping);
  if (givenUpAt !== undefined) {
    if (now >= givenUpAt) await apply(context, sleeping, { kind: "call-off", reason: "unreached" });
    return;
  }
  const { game } = await apply(context, sleeping, { kind: "tick" });
  await saveGame(context, await withDueReminders(context, game));
}

async function delivered(context: ActionContext, before: Game, post: Post): Promise<unknown> {
  const { now } = context;
  const { kind, messageId } = post;
  if (kind === "thread") return redraw(context, messageId ? intoThread(before, messageId, now) : before);
  if (!tellsOfWait(post)) return undefined;

  const game = owe(before, now, { ...post, state: "sent" });
  const boardId = kind === "moved" && hasBoard(game) ? messageId : game.messages.boardId;
  const told = { ...game, messages: { ...game.messages, boardId } };
  return stopsClock(game, post, now) ? restartClock(context, told) : saveGame(context, told);
}

async function hear(context: ActionContext, game: Game, news: Report): Promise<unknown> {
  const { match, venue, messages } = game;
  const { now } = context;
  switch (news.kind) {
    case "panel-lost":
      return remindAtOnce(context, game, news);
    case "channel-lost":
      if (news.channelId !== venue.channelId || !isPublic(match)) return undefined;
      if (isOpen(match)) return apply(context, game, { kind: "call-off", reason: news.reason });
      return isUnderWay(match) && redraw(context, displaced(game, now));
    case "board-overdrawn":
      if (news.messageId !== venue.channelId) return undefined;
      return saveGame(context, owe(game, now, { kind: "starter", key: `${match.revision}.${now}` }));
    case "reminder-pressed": {
      const { messageId } = news;
      if (messages.posts.some((post) => post.messageId === messageId)) return undefined;
      return saveGame(
        context,
        owe(game, now, { kind: "reminder", key: messageId, state: "stale", messageId }),
      );
    }
    default:
      return undefined;
  }
}

/** For a wait that cannot be left to the clock, since the player's panel is out of reach. */
async function remindAtOnce(
  context: ActionContext,
  before: Game,
  { playerId, wait }: Extract<Report, { kind: "panel-lost" }>,
): Promise<void> {
  const { match } = before;
  const seats = unreminded(before).filter((seat) =>
    playerId === undefined
      ? !sharesReminder(before)
      : seat === heldSeat(match, playerId) && wait === stepOf(match),
  );
  let game = before;
  for (const seat of seats) game = await remind(context, game, seat);
  if (game !== before) await saveGame(context, game);
}
