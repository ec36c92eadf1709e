import { otherSeat, type Seat } from "../game/seats.ts";
import { CLOCKS, type Clocks, KEEP_IDLE } from "../game/time.ts";
import type { Duel, Game } from "../store/game-records.ts";
import { awaitedIn } from "./seats.ts";
import type { Work } from "./sessions.ts";

export function newWait(now: number): Duel["wait"] {
  return { since: now, claimOffered: false, reminders: [{ spent: false }, { spent: false }] };
}

export function deadline(work: Work, duel: Duel, clock: keyof Clocks): number {
  return work.uptime.deadline(duel.venue.guildId, duel.wait.since, CLOCKS[duel.pace][clock], work.now);
}

export function closesAt(work: Work, duel: Duel): number {
  return deadline(work, duel, duel.accepted ? "close" : "expire");
}

export function deletesAt(work: Work, game: Game): number {
  return work.uptime.deadline(game.venue.guildId, game.touchedAt, KEEP_IDLE, work.now);
}

/** The one player who is kept waiting. There is none while both are placing. */
export function waitingSeat(duel: Duel): Seat | undefined {
  const [late, alsoLate] = awaitedIn(duel);
  return late === undefined || alsoLate !== undefined ? undefined : otherSeat(late);
}

export function claimant(work: Work, duel: Duel): Seat | undefined {
  return work.now >= deadline(work, duel, "claim") ? waitingSeat(duel) : undefined;
}

export function unreminded(duel: Duel): Seat[] {
  return awaitedIn(duel).filter((seat) => !duel.wait.reminders[seat].spent);
}

/** When the clock next has something to do to this game. */
export function nextAlarm(work: Work, game: Game): number {
  if (game.mode !== "duel" || game.ending) return deletesAt(work, game);
  if (unreminded(game).length > 0) return deadline(work, game, "remind");
  return game.accepted && !game.wait.claimOffered ? deadline(work, game, "claim") : closesAt(work, game);
}
