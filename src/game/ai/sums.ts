import { MAX_SIZE } from "../board/grid.ts";

/** The sum of the first `count` values. */
export function sum(values: ArrayLike<number>, count = values.length): number {
  let total = 0;
  for (let at = 0; at < count; at++) total += values[at]!;
  return total;
}

// V8 stores an array of fractions unboxed, and copies one several times faster than it makes a Float64Array.
const FRACTIONS = Array.from({ length: 2 * MAX_SIZE * MAX_SIZE }, () => 0.5);

/** An array with room for a number a cell or a number a berth, at most. */
export function filled(count: number, value: number): number[] {
  return FRACTIONS.slice(0, count).fill(value);
}
