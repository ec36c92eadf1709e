import { SURVIVOR_POINTS } from "../terms.ts";
import { type Match, participantAt, type Seat, seatsOf } from "./match.ts";
import { cellsFiredBy, chartFor, shipsAfloat, shipsOfSeat } from "./seas.ts";

export interface Score {
  readonly seat: Seat;
  readonly points: number;
  readonly cellsAfloat: number;
  /** From 1. Ties share a rank, and whoever has resigned comes after the rest. */
  readonly rank: number;
}

/** A party's standings, best first: a point for each hit, and more for the one fleet left afloat. */
export function scoresOf(match: Match): Score[] {
  const afloat = seatsOf(match).filter((seat) => shipsAfloat(match, seat).length > 0);
  const tallies = seatsOf(match).map((seat) => {
    const { marks } = chartFor(match, seat);
    const hits = cellsFiredBy(match, seat).filter((cell) => marks[cell] !== "miss").length;
    return {
      seat,
      points: hits + (afloat.length === 1 && afloat[0] === seat ? SURVIVOR_POINTS : 0),
      cellsAfloat: shipsOfSeat(match, seat).flatMap(({ cells }) => cells.filter((cell) => !marks[cell]))
        .length,
    };
  });
  const isGone = (seat: Seat): number => Number(participantAt(match, seat).status === "gone");
  const order = (a: Omit<Score, "rank">, b: Omit<Score, "rank">): number =>
    isGone(a.seat) - isGone(b.seat) || b.points - a.points || b.cellsAfloat - a.cellsAfloat;
  return tallies
    .toSorted(order)
    .map((tally) => ({ ...tally, rank: 1 + tallies.filter((other) => order(other, tally) < 0).length }));
}

export function leaders(match: Match): Seat[] {
  return scoresOf(match).flatMap(({ seat, rank }) => (rank === 1 ? [seat] : []));
}
