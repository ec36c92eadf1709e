/** A side of a battle. Seat 0 is the challenger, or the person in a solo game. */
export type Seat = 0 | 1;
export const SEATS: readonly Seat[] = [0, 1];

/** One value for each seat. */
export type Pair<T> = readonly [T, T];

export function otherSeat(seat: Seat): Seat {
  return seat === 0 ? 1 : 0;
}

export function pairOf<T>(make: (seat: Seat) => T): Pair<T> {
  return [make(0), make(1)];
}

export function withSeat<T>(pair: Pair<T>, seat: Seat, value: T): Pair<T> {
  return seat === 0 ? [value, pair[1]] : [pair[0], value];
}
