import { type Action, type MatchEvent, SEATS_CHANGED } from "../../game/match/actions.ts";
import { firesAhead } from "../../game/match/ahead.ts";
import { isAway } from "../../game/match/clock.ts";
import { decide } from "../../game/match/decide.ts";
import {
  heldOrInvitedSeat,
  heldSeat,
  isOpen,
  isPlaying,
  isPublic,
  isUnderWay,
} from "../../game/match/match.ts";
import { fleetOf, rulesOf } from "../../game/match/seas.ts";
import type { BoardView } from "../../game/views/match.ts";
import type { Refusal } from "../../game/views/refusals.ts";
import type { BoardUpdate } from "../core/changes.ts";
import { showsBoard } from "../games/board-location.ts";
import { postStoppingClock, withoutOutdatedPosts } from "../games/reminders.ts";
import { memoryFor } from "../players/memory.ts";
import { savePreferences } from "../settings/preferences.ts";
import type { Game } from "../../store/records/games.ts";
import { boardUpdate, departures, describeChange } from "../games/changes.ts";
import { asOfNow } from "../daily/daily.ts";
import { loadGame, saveGame } from "../games/games.ts";
import { type Outcome, refused, seenBy } from "../games/outcome.ts";
import { type ActionContext, type Actor, type Saved, type App, timesOf, transact } from "../core/app.ts";
import { displaced, followingPlayer } from "./moves.ts";
import { withEndingPosts, withStartPosts } from "./posts.ts";
import { afterTap, withDueReminders } from "./reminders.ts";

/** For a press on a public message, whose answer can then redraw the board too. */
export type BoardOutcome = Outcome & { readonly board?: BoardUpdate<BoardView> | undefined };

/** Takes an action in a game, or with none only looks. Either way the actor gets the game as it now stands. */
export function act(app: App, actor: Actor, gameId: string, action?: Action): Promise<Saved<Outcome>> {
  return transact(app, gameId, async (context) => {
    const game = await loadGame(context, gameId);
    return game ? actOn(context, actor, game, action) : refused("game-gone");
  });
}

export function actAtBoard(
  app: App,
  actor: Actor,
  gameId: string,
  action?: Action,
): Promise<Saved<BoardOutcome>> {
  return atBoard(app, gameId, (context, game) => actOn(context, actor, game, action));
}

/** Runs `body` on a game, and adds the board as that leaves it. */
export function atBoard(
  app: App,
  gameId: string,
  body: (context: ActionContext, game: Game) => Promise<Outcome>,
): Promise<Saved<BoardOutcome>> {
  return transact(app, gameId, async (context): Promise<BoardOutcome> => {
    const before = await loadGame(context, gameId);
    if (!before) return refused("game-gone");
    const outcome = await body(context, before);
    const game = await loadGame(context, gameId);
    return game && showsBoard(game) ? { ...outcome, board: await boardUpdate(context, game) } : outcome;
  });
}

export async function actOn(
  context: ActionContext,
  actor: Actor,
  before: Game,
  action?: Action,
): Promise<Outcome> {
  const { now } = context;
  const isPlayer = heldSeat(before.match, actor.player.id) !== undefined;
  // A moderator can still press, and must not beat a player who cannot.
  const isLockedOut = actor.isInLockedThread && actor.venue.channelId === before.venue.channelId;
  const isShut = isLockedOut && isPublic(before.match) && isUnderWay(before.match);
  const placed = isPlayer ? (isShut ? displaced(before, now) : followingPlayer(before, actor, now)) : before;
  const isStopped = isPlayer && postStoppingClock(placed, now) !== undefined;
  const timed = isStopped ? await restartClock(context, placed) : placed;

  const { game: acted, refusal } = action ? await apply(context, timed, action, actor) : { game: timed };
  const seat = heldSeat(acted.match, actor.player.id);
  if (seat === undefined) return action ? { refusal } : refused("not-a-player");
  // A look shows that a blitz player has come back, or that a challenger is still there.
  const isNews = isPlaying(before.match, actor.player.id)
    ? isAway(acted.match, seat, timesOf(context, acted))
    : !action && isOpen(acted.match) && acted.match.terms.pace === "slow";
  const { game } = isNews ? await apply(context, acted, { kind: "look" }, actor) : { game: acted };
  const told = afterTap(game, seat, now);
  const saved = told === game ? game : await saveGame(context, told);
  const isClaimPutOff = isStopped && refusal?.why === "too-early-to-claim";
  return seenBy(
    context,
    actor,
    await asOfNow(context, saved),
    isClaimPutOff ? { why: "clock-restarted" } : refusal,
  );
}

/** The one way that a match changes. With no actor, the action comes from outside it. */
export async function apply(
  context: ActionContext,
  game: Game,
  action: Action,
  actor?: Actor,
): Promise<{ game: Game; refusal?: Refusal }> {
  const seat = actor && heldOrInvitedSeat(game.match, actor.player.id);
  const memory = await memoryFor(context, game.match);
  const decision = decide(game.match, seat, action, {
    random: context.random,
    memory,
    ...timesOf(context, game),
  });
  if (!decision.ok) return { game, refusal: decision.refusal };
  const { match, events } = decision.value;
  if (events.length === 0) return { game };

  const locales = Object.entries({ ...game.locales, ...(actor && { [actor.player.id]: actor.locale }) });
  let next: Game = {
    ...game,
    match,
    touchedAt: game.match.ending ? game.touchedAt : context.now,
    locales: Object.fromEntries(locales.filter(([playerId]) => heldSeat(match, playerId) !== undefined)),
  };
  if (action.kind === "ready" && actor && seat !== undefined) {
    const layout = { [rulesOf(match).id]: fleetOf(match, seat) };
    await savePreferences(context.records, actor.player.id, (old) => ({
      lastFleets: { ...old.lastFleets, ...layout },
    }));
  }
  if (events.some(({ secretOf }) => secretOf === undefined))
    next = withoutOutdatedPosts(game, next, context.now);
  if (game.match.phase === "lobby" && isUnderWay(match))
    next = await withStartPosts(context, next, actor && heldSeat(match, actor.player.id));
  if (match.ending && !game.match.ending) {
    for (const step of context.endingSteps) next = await step(context, next);
    next = withEndingPosts(context, next, seat);
  }
  // The shot that ends a sitting calls the other player.
  if (firesAhead(match)) next = await withDueReminders(context, next);
  const saved = await commitGame(context, next, events);
  if (game.match.phase === "lobby") context.changes.push(...(await departures(context, game, saved)));
  return { game: saved };
}

/** Saves a game, and lists what that changes on other screens. */
export async function commitGame(
  context: ActionContext,
  game: Game,
  events: readonly MatchEvent[] = [SEATS_CHANGED],
): Promise<Game> {
  const saved = await saveGame(context, game);
  if (isPublic(saved.match)) context.changes.push(await describeChange(context, saved, events));
  return saved;
}

/** Saves a change to what lies round a match, which its screens show too. */
export function redraw(context: ActionContext, game: Game): Promise<Game> {
  return commitGame(context, { ...game, match: { ...game.match, revision: game.match.revision + 1 } });
}

export async function restartClock(context: ActionContext, game: Game): Promise<Game> {
  return (await apply(context, game, { kind: "restart-clock" })).game;
}
