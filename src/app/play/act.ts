import { type Action, type MatchEvent, SEATS_CHANGED } from "../../game/match/actions.ts";
import { isAway } from "../../game/match/clock.ts";
import { decide } from "../../game/match/decide.ts";
import { heldOrInvitedSeat, heldSeat, isPlaying, isPublic, isUnderWay } from "../../game/match/match.ts";
import { fleetOf, rulesOf } from "../../game/match/seas.ts";
import { stepOf } from "../../game/match/turns.ts";
import type { Refusal } from "../../game/views/refusals.ts";
import { memoryFor } from "../players/memory.ts";
import { savePreferences } from "../settings/preferences.ts";
import type { Game } from "../../store/records/games.ts";
import { boardUpdate, type BoardUpdate, departures, describeChange } from "../games/changes.ts";
import { withDayEnd } from "../daily/daily.ts";
import { loadGame, saveGame } from "../games/games.ts";
import { type Outcome, refused, seenBy } from "../games/outcome.ts";
import { hasBoard } from "../games/board-location.ts";
import { isCurrentWait, remindOnTap, untold } from "./reminders.ts";
import { movesToThread } from "../settings/server-settings.ts";
import { type ActionContext, type Actor, type Saved, type App, timesOf, transact } from "../core/app.ts";

/** For a press on a public message, whose answer can then redraw the board too. */
export type BoardOutcome = Outcome & { readonly board?: BoardUpdate | undefined };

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
    return game && hasBoard(game) ? { ...outcome, board: await boardUpdate(context, game) } : outcome;
  });
}

export async function actOn(
  context: ActionContext,
  actor: Actor,
  before: Game,
  action?: Action,
): Promise<Outcome> {
  // A moderator can still press, and must not beat a player who cannot.
  const isLocked = actor.isInLockedThread && actor.venue.channelId === before.venue.channelId;
  const isLockedOut = isLocked && isPublic(before.match) && isUnderWay(before.match);
  const taken: Action | undefined = isLockedOut ? { kind: "call-off", reason: "thread-locked" } : action;
  const isRestarted =
    heldSeat(before.match, actor.player.id) !== undefined && untold(context, before).length > 0;
  const timed = isRestarted ? (await apply(context, before, { kind: "restart-clock" })).game : before;
  const { game: acted, refusal } = taken ? await apply(context, timed, taken, actor) : { game: timed };
  const seat = heldSeat(acted.match, actor.player.id);
  if (seat === undefined) return taken ? { refusal } : refused("not-a-player");
  const hasComeBack =
    isPlaying(before.match, actor.player.id) && isAway(acted.match, seat, timesOf(context, acted));
  const { game } = hasComeBack ? await apply(context, acted, { kind: "look" }, actor) : { game: acted };
  const isClaimPutOff = isRestarted && refusal?.why === "too-early-to-claim";
  return seenBy(
    context,
    await withDayEnd(context, await remindOnTap(context, game, seat)),
    seat,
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
  const holds = (reminder: { seat: number }): boolean =>
    isCurrentWait(match, { seat: reminder.seat, step: stepOf(game.match) });
  const { reminders } = game.messages;
  const next: Game = {
    ...game,
    match,
    touchedAt: game.match.ending ? game.touchedAt : context.now,
    locales: Object.fromEntries(locales.filter(([playerId]) => heldSeat(match, playerId) !== undefined)),
    messages: { ...game.messages, reminders: reminders.filter(holds) },
  };
  if (action.kind === "ready" && actor && seat !== undefined) {
    const layout = { [rulesOf(match).id]: fleetOf(match, seat) };
    await savePreferences(context.records, actor.player.id, (old) => ({
      lastFleets: { ...old.lastFleets, ...layout },
    }));
  }
  const hasBegun = game.match.phase === "lobby" && isUnderWay(match);
  if (hasBegun && (await movesToThread(context.records.unchecked, next))) next.messages.thread = "due";
  let settled = next;
  if (match.ending && !game.match.ending)
    for (const step of context.endingSteps) settled = await step(context, settled);

  const stale = reminders.flatMap((reminder) => (holds(reminder) ? [] : (reminder.messageId ?? [])));
  const saved = await commitGame(context, settled, events, stale);
  if (game.match.phase === "lobby") context.changes.push(...(await departures(context, game, saved)));
  return { game: saved };
}

/** Saves a game, and lists what that changes on other screens. */
export async function commitGame(
  context: ActionContext,
  game: Game,
  events: readonly MatchEvent[] = [SEATS_CHANGED],
  staleReminders: readonly string[] = [],
): Promise<Game> {
  const saved = await saveGame(context, game);
  if (isPublic(saved.match))
    context.changes.push({ staleReminders, ...(await describeChange(context, saved, events)) });
  return saved;
}
