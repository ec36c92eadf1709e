import { closesAt, deadlineOf, waitingSeat } from "../../game/match/clock.ts";
import { commanderAt, type Match, opponentOf, playerAt, type Seat } from "../../game/match/match.ts";
import { awaited, stepOf } from "../../game/match/turns.ts";
import { DEFAULT_PACE, MINUTE } from "../../game/time.ts";
import { boardStyle, preferencesOf, styleIn } from "../settings/preferences.ts";
import type { Game } from "../../store/records/games.ts";
import { unwarned, warnsAt } from "../games/alarms.ts";
import { changeTo, type Reminder, type Wait } from "../games/changes.ts";
import { saveGame } from "../games/games.ts";
import { boardFollowsTurn } from "../games/board-location.ts";
import { type ActionContext, timesOf } from "../core/app.ts";

type SpentReminder = Game["messages"]["reminders"][number];

/** A reminder that Discord has not confirmed by then was lost with the process that was sending it. */
const CONFIRM_WITHIN = MINUTE;

export function isCurrentWait(match: Match, { seat, step }: Wait): boolean {
  return stepOf(match) === step && (match.terms.mode === "party" || awaited(match).includes(seat));
}

export function reminderOf({ messages }: Game, seat: Seat): SpentReminder | undefined {
  return messages.reminders.find((reminder) => reminder.seat === seat);
}

export function withReminder(game: Game, seat: Seat, change: Partial<SpentReminder>): Game {
  const others = game.messages.reminders.filter((reminder) => reminder.seat !== seat);
  const reminders = [...others, { ...reminderOf(game, seat), ...change, seat }];
  return { ...game, messages: { ...game.messages, reminders } };
}

/** Whether the clock starts again if it is lost. A blitz clock waits for nobody. */
function mustArrive({ match }: Game, kind: Reminder["kind"]): boolean {
  return kind !== "warning" && match.terms.pace !== "blitz";
}

/** Spends a reminder. That is saved before it is sent, so that no clock sends it twice. */
export async function remind(
  context: ActionContext,
  game: Game,
  seat: Seat,
  kind: Reminder["kind"],
): Promise<Game> {
  const { match } = game;
  const { now } = context;
  const playerId = playerAt(match, seat)?.id ?? "";
  const preferences = await preferencesOf(context.records.unchecked, playerId);
  const claimAt = deadlineOf(match, timesOf(context, game));
  const isWarned = now >= warnsAt(context, game);
  const isTooLate = kind === "warning" && now >= claimAt;
  const isParty = match.terms.mode === "party";
  if ((!preferences.reminders && !isParty) || isTooLate)
    return withReminder(game, seat, { isWarned, lostAt: undefined });

  const view = {
    gameId: game.id,
    playerId,
    opponent: isParty ? undefined : commanderAt(match, opponentOf(seat)),
    task: match.phase === "firing" ? "fire" : "place",
    pace: match.terms.pace ?? DEFAULT_PACE,
    claimAt,
    isWarning: kind === "warning",
  } as const;
  const reminder = {
    view,
    kind,
    style: await (isParty ? boardStyle : styleIn)(context.records.unchecked, game, playerId),
    wait: { seat, step: stepOf(match) },
    mayReplaceBoard: boardFollowsTurn(game) && awaited(match).length === 1,
  };
  context.changes.push({ ...changeTo(game), reminders: [reminder] });
  return withReminder(
    game,
    seat,
    mustArrive(game, kind) ? { isWarned, lostAt: now + CONFIRM_WITHIN } : { isWarned },
  );
}

/** The seats whose reminder never went out. None of them may lose on time. */
export function untold({ now }: ActionContext, { messages }: Game): Seat[] {
  return messages.reminders.filter(({ lostAt = Infinity }) => lostAt <= now).map(({ seat }) => seat);
}

/** Whether the clock is about to close the duel against a player who was never told that it waits for them. */
export function wouldCloseUnfairly(context: ActionContext, game: Game): boolean {
  return (
    untold(context, game).length > 0 &&
    waitingSeat(game.match) !== undefined &&
    context.now >= closesAt(game.match, timesOf(context, game))
  );
}

/** A player's tap brings a token, which can carry the reminders that had no route. Their own is now needless. */
export async function remindOnTap(context: ActionContext, before: Game, tapper: Seat): Promise<Game> {
  let game = before;
  for (const seat of untold(context, game))
    game =
      seat === tapper
        ? withReminder(game, seat, { lostAt: undefined, isWarned: false })
        : await remind(context, game, seat, "again");
  if (boardFollowsTurn(game) && context.now >= warnsAt(context, game))
    for (const seat of unwarned(game))
      if (seat !== tapper) game = await remind(context, game, seat, "warning");
  return game === before ? game : saveGame(context, game);
}
