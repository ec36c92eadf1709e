import { seatsAfloat } from "../match/endings.ts";
import type { PartyScore } from "../views/party.ts";
import { SURVIVOR_POINTS } from "../terms.ts";
import { type Match, participantAt, type Seat, seatsOf } from "../match/match.ts";
import { cellsFiredBy, chartFor, shipsOfSeat } from "../match/seas.ts";

type BareScore = Omit<PartyScore, "rank">;

/** The seat whose fleet alone is afloat. */
export function survivorOf(match: Match): Seat | undefined {
  const [survivor, ...others] = seatsAfloat(match);
  return others.length === 0 ? survivor : undefined;
}

function order(a: BareScore, b: BareScore): number {
  return (
    Number(a.hasResigned) - Number(b.hasResigned) || b.points - a.points || b.cellsAfloat - a.cellsAfloat
  );
}

/** A party's standings, best first: a point for each hit, and more for the one fleet left afloat, unless it was given up. */
export function scoresOf(match: Match): PartyScore[] {
  const { marks } = chartFor(match, 0);
  const survivor = survivorOf(match);
  const scores = seatsOf(match).map((seat): BareScore => {
    const hits = cellsFiredBy(match, seat).filter((cell) => marks[cell] !== "miss");
    const unhit = shipsOfSeat(match, seat).flatMap(({ cells }) => cells.filter((cell) => !marks[cell]));
    const hasResigned = participantAt(match, seat).status === "gone";
    return {
      seat,
      points: hits.length + (seat === survivor && !hasResigned ? SURVIVOR_POINTS : 0),
      cellsAfloat: unhit.length,
      hasResigned,
    };
  });
  return scores
    .toSorted(order)
    .map((score) => ({ ...score, rank: 1 + scores.filter((other) => order(other, score) < 0).length }));
}

export function leaders(match: Match): Seat[] {
  return scoresOf(match).flatMap(({ seat, rank }) => (rank === 1 ? [seat] : []));
}
