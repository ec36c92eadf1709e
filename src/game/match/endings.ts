import type { EndReason, Player } from "../terms.ts";
import { type Match, participantAt, peopleIn, rivalsOf, type Seat, seatsOf } from "./match.ts";
import { leaders } from "./scores.ts";
import { cellsFiredBy, shipsAfloat, shipsOfSeat } from "./seas.ts";
import { missilesLeft } from "./turns.ts";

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

/** Ends the match if its last turn has decided it. Sinking the last ship with the last missile wins. */
export function withVerdict(match: Match): Match {
  // A hunter has no fleet to lose.
  const left = seatsOf(match).filter(
    (seat) => shipsOfSeat(match, seat).length === 0 || shipsAfloat(match, seat).length > 0,
  );
  if (left.length <= 1) return ended(match, "sunk", match.terms.mode === "party" ? leaders(match) : left);
  return missilesLeft(match, 0) === 0 ? ended(match, "out-of-missiles", rivalsOf(match, 0)) : match;
}
