import { hitCount } from "../board/chart.ts";
import type { EndReason, Player } from "../terms.ts";
import { hasFinishedAhead, isUnderAttack, shotsAhead } from "./ahead.ts";
import { type Match, type Seat, seatsOf } from "./match.ts";
import { cellsFiredBy, chartFor, shipsAfloat } from "./seas.ts";
import { firingSeats } from "./turns.ts";

/** Whether a result would count: once a ship is hit, or all who play on have fired, by choice or by the clock. */
export function isAtStake(match: Match): boolean {
  const firing = firingSeats(match);
  return (
    firing.every((seat) => cellsFiredBy(match, seat).length > 0) ||
    seatsOf(match).some((seat) => hitCount(chartFor(match, seat)) > 0)
  );
}

/** Shots that have not landed are dropped. */
export function ended(
  match: Match,
  reason: EndReason,
  winners: readonly Seat[],
  { by, isExcused = false }: { by?: Player | undefined; isExcused?: boolean } = {},
): Match {
  const counted = winners.length > 0 && !isExcused && (isAtStake(match) || isUnderAttack(match));
  const finished = seatsOf(match).find((seat) => reason === "sunk" && hasFinishedAhead(match, seat));
  const shotsShort = finished === undefined ? undefined : shotsAhead(match, finished).length;
  const seats = match.seats.map((participant) => ({ ...participant, aim: undefined }));
  return { ...match, seats, ending: { reason, winners, counted, shotsShort, by } };
}

/** The seats that still have a ship. */
export function seatsAfloat(match: Match): Seat[] {
  return seatsOf(match).filter((seat) => shipsAfloat(match, seat).length > 0);
}
