import { deadlineOf } from "../game/match/clock.ts";
import { participantAt, playerAt, rivalsOf, type Seat } from "../game/match/match.ts";
import { awaited, stepOf } from "../game/match/turns.ts";
import { DEFAULT_PACE } from "../game/time.ts";
import { preferencesOf, styleOf } from "../players/preferences.ts";
import type { Game } from "../store/game-records.ts";
import { timesOf, unreminded } from "./alarms.ts";
import { changeTo, type Wait } from "./changes.ts";
import { saveGame } from "./games.ts";
import { withGame } from "./posts.ts";
import type { ActionContext, Saved, Sessions } from "./sessions.ts";

function withReminder(game: Game, seat: Seat, messageId?: string): Game {
  const others = game.messages.reminders.filter((reminder) => reminder.seat !== seat);
  return { ...game, messages: { ...game.messages, reminders: [...others, { seat, messageId }] } };
}

/** Spends a wait's one reminder. That is saved before it is sent: a crash may lose it, but never doubles it. */
export async function remind(context: ActionContext, game: Game, seat: Seat): Promise<Game> {
  const { match } = game;
  const playerId = playerAt(match, seat)?.id ?? "";
  const preferences = await preferencesOf(context.records.unchecked, playerId);
  if (preferences.reminders) {
    const view = {
      gameId: game.id,
      playerId,
      opponent: participantAt(match, rivalsOf(match, seat)[0]!).commander,
      task: match.phase === "firing" ? "fire" : "place",
      pace: match.terms.pace ?? DEFAULT_PACE,
      claimAt: deadlineOf(match, timesOf(context, game)),
    } as const;
    const style = styleOf(preferences, game.locales[playerId]);
    context.changes.push({
      ...changeTo(game),
      reminders: [{ view, style, wait: { seat, step: stepOf(match) } }],
    });
  }
  return withReminder(game, seat);
}

/** For a player whose panel cannot be refreshed, and who would otherwise not learn that it is their turn. */
export function remindNow(sessions: Sessions, gameId: string, { seat, step }: Wait): Promise<Saved<object>> {
  return withGame(sessions, gameId, async (context, game) => {
    if (stepOf(game.match) === step && unreminded(game).includes(seat))
      await saveGame(context, await remind(context, game, seat));
  });
}

/** False when the player moved while the reminder was on its way, so that it must go again. */
export async function noteReminder(
  sessions: Sessions,
  gameId: string,
  wait: Wait,
  messageId: string,
): Promise<boolean> {
  const { value } = await withGame(sessions, gameId, async (context, game) => {
    const holds = stepOf(game.match) === wait.step && awaited(game.match).includes(wait.seat);
    if (holds) await saveGame(context, withReminder(game, wait.seat, messageId));
    return holds;
  });
  return value ?? false;
}

export async function isLiveReminder(
  sessions: Sessions,
  gameId: string,
  messageId: string,
): Promise<boolean> {
  const { value } = await withGame(sessions, gameId, async (_, { messages }) =>
    messages.reminders.some((reminder) => reminder.messageId === messageId),
  );
  return value ?? false;
}
