/** A side of a two-sided battle. Side 0 is the challenger, or the person in a solo game. */
export type Side = 0 | 1;
export const BOTH_SIDES: readonly Side[] = [0, 1];

/** One value for each side. */
export type Pair<T> = readonly [T, T];

export function otherSide(side: Side): Side {
  return side === 0 ? 1 : 0;
}

export function pairOf<T>(make: (side: Side) => T): Pair<T> {
  return [make(0), make(1)];
}
