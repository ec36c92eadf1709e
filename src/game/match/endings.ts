import type { EndReason, Player } from "../terms.ts";
import { type Match, participantAt, peopleIn, type Seat, seatsOf } from "./match.ts";
import { cellsFiredBy, shipsAfloat } from "./seas.ts";

export function hasChosenAShot(match: Match, seat: Seat): boolean {
  return cellsFiredBy(match, seat).length > (participantAt(match, seat).randomShots ?? 0);
}

/** A match counts once it is played out, or each person in it has chosen a shot and fired it. Shots that were lined up are dropped. */
export function ended(match: Match, reason: EndReason, winners: readonly Seat[], by?: Player): Match {
  const haveAllFired = peopleIn(match).every(({ seat }) => hasChosenAShot(match, seat));
  const counted = winners.length > 0 && (reason === "sunk" || haveAllFired);
  const seats = match.seats.map((participant) => ({ ...participant, aim: undefined }));
  return { ...match, seats, ending: { reason, winners, counted, by } };
}

/** The seats that still have a ship. */
export function seatsAfloat(match: Match): Seat[] {
  return seatsOf(match).filter((seat) => shipsAfloat(match, seat).length > 0);
}
