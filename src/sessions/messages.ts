import { hasBegun } from "../game/battle.ts";
import { otherSeat, type Seat, withSeat } from "../game/seats.ts";
import type { BoardView } from "./styled.ts";
import type { Duel } from "../store/game-records.ts";
import { deadline, unreminded } from "./clock.ts";
import type { Wait } from "./events.ts";
import { loadGame, saveGame } from "./games.ts";
import { preferencesOf } from "./preferences.ts";
import { finish } from "./progress.ts";
import { awaitedIn, playerAt, stepOf } from "./seats.ts";
import { perform, type Sessions, type Work } from "./sessions.ts";
import { boardView, commanderAt } from "./views.ts";

// What a duel remembers of its public messages, so that a restart neither repeats nor loses one.

function withDuel<T>(
  sessions: Sessions,
  gameId: string,
  body: (work: Work, duel: Duel) => Promise<T>,
): Promise<T | undefined> {
  return perform(sessions, gameId, undefined, async (work) => {
    const game = await loadGame(work, gameId);
    return game?.mode === "duel" ? body(work, game) : undefined;
  });
}

export function readBoard(sessions: Sessions, gameId: string): Promise<BoardView | undefined> {
  return withDuel(sessions, gameId, boardView);
}

export function noteBoard(sessions: Sessions, gameId: string, boardId: string): Promise<void> {
  return withDuel(sessions, gameId, async (work, duel) => {
    if (duel.boardId !== boardId) saveGame(work, { ...duel, boardId });
  });
}

function withReminder(duel: Duel, seat: Seat, messageId?: string): Duel {
  const reminders = withSeat(duel.wait.reminders, seat, { spent: true, messageId });
  return { ...duel, wait: { ...duel.wait, reminders } };
}

/** Spends the turn's one reminder. That is saved before it is sent: a crash may lose it, but never doubles it. */
export async function remind(work: Work, duel: Duel, seat: Seat): Promise<Duel> {
  const playerId = playerAt(duel, seat)?.id;
  const preferences =
    playerId === undefined ? undefined : await preferencesOf(work.records.unchecked, playerId);
  if (playerId !== undefined && preferences?.reminders) {
    const { id: gameId, venue } = duel;
    work.events.push({
      kind: "reminder",
      gameId,
      venue,
      wait: { seat, step: stepOf(duel) },
      reminder: {
        gameId,
        playerId,
        opponent: commanderAt(duel, otherSeat(seat)),
        task: hasBegun(duel.battle) ? "fire" : "place",
        claimAt: deadline(work, duel, "claim"),
        style: { theme: preferences.theme, locale: "en" },
      },
    });
  }
  return withReminder(duel, seat);
}

/** For a player whose panel cannot be refreshed, and who would otherwise not learn that it is their turn. */
export function remindNow(sessions: Sessions, gameId: string, { seat, step }: Wait): Promise<void> {
  return withDuel(sessions, gameId, async (work, duel) => {
    if (stepOf(duel) === step && unreminded(duel).includes(seat))
      saveGame(work, await remind(work, duel, seat));
  });
}

/** False when the player moved while the reminder was on its way, so that it must go again. */
export async function noteReminder(
  sessions: Sessions,
  gameId: string,
  wait: Wait,
  messageId: string,
): Promise<boolean> {
  const holds = await withDuel(sessions, gameId, async (work, duel) => {
    if (stepOf(duel) !== wait.step || !awaitedIn(duel).includes(wait.seat)) return false;
    saveGame(work, withReminder(duel, wait.seat, messageId));
    return true;
  });
  return holds ?? false;
}

export async function isLiveReminder(
  sessions: Sessions,
  gameId: string,
  messageId: string,
): Promise<boolean> {
  const isLive = await withDuel(sessions, gameId, async (_, { wait }) =>
    wait.reminders.some((reminder) => reminder.messageId === messageId),
  );
  return isLive ?? false;
}

/** True once for each duel. */
export async function mayExplain(sessions: Sessions, gameId: string): Promise<boolean> {
  const isFirst = await withDuel(sessions, gameId, async (work, duel) => {
    if (!duel.explained) saveGame(work, { ...duel, explained: true });
    return !duel.explained;
  });
  return isFirst ?? false;
}

/** Nobody can play on in a deleted channel, so nobody should lose on its clock. */
export function noteChannelGone(sessions: Sessions, gameId: string): Promise<void> {
  return withDuel(sessions, gameId, async (work, duel) => {
    if (!duel.ending) await finish(work, duel, "channel-gone");
  });
}
