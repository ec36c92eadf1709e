import { seatsAfloat } from "../match/endings.ts";
import type { PartyScore } from "../views/party.ts";
import { SURVIVOR_POINTS } from "../terms.ts";
import { MAX_MISSED } from "../time.ts";
import { type Match, participantAt, type Seat, seatsOf } from "../match/match.ts";
import { cellsFiredBy, chartFor, shipsOfSeat } from "../match/seas.ts";

type BareScore = Omit<PartyScore, "rank">;

/** The seat whose fleet alone is afloat. */
export function survivorOf(match: Match): Seat | undefined {
  const [survivor, ...others] = seatsAfloat(match);
  return others.length === 0 ? survivor : undefined;
}

/** Whether the clock has fired all of a seat's shots, if any. */
export function neverChose(match: Match, seat: Seat): boolean {
  return (participantAt(match, seat).randomShots ?? 0) === cellsFiredBy(match, seat).length;
}

/** Whether a player has let the first rounds pass, and all since. It goes by landed shots, since an aim is secret. */
export function isAbsent(match: Match, seat: Seat): boolean {
  return cellsFiredBy(match, seat).length >= MAX_MISSED && neverChose(match, seat);
}

function order(a: BareScore, b: BareScore): number {
  return (
    Number(a.hasResigned) - Number(b.hasResigned) ||
    Number(a.isAbsent) - Number(b.isAbsent) ||
    b.points - a.points ||
    b.cellsAfloat - a.cellsAfloat
  );
}

/**
 * A party's standings, best first: a point for each hit, and more for the one fleet left afloat, unless it was given
 * up. An absent player scores nothing, or the clock could win for them.
 */
export function scoresOf(match: Match): PartyScore[] {
  const { marks } = chartFor(match, 0);
  const survivor = survivorOf(match);
  const scores = seatsOf(match).map((seat): BareScore => {
    const hits = cellsFiredBy(match, seat).filter((cell) => marks[cell] !== "miss");
    const unhit = shipsOfSeat(match, seat).flatMap(({ cells }) => cells.filter((cell) => !marks[cell]));
    const hasResigned = participantAt(match, seat).status === "gone";
    const points = hits.length + (seat === survivor && !hasResigned ? SURVIVOR_POINTS : 0);
    const absent = isAbsent(match, seat);
    return { seat, points: absent ? 0 : points, cellsAfloat: unhit.length, hasResigned, isAbsent: absent };
  });
  return scores
    .toSorted(order)
    .map((score) => ({ ...score, rank: 1 + scores.filter((other) => order(other, score) < 0).length }));
}

/** Nobody wins who never chose a shot, even if all the others have resigned. */
export function winnersOf(match: Match): Seat[] {
  return scoresOf(match).flatMap(({ seat, rank }) => (rank === 1 && !neverChose(match, seat) ? [seat] : []));
}
