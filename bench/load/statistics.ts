/** One measure of two things. `ratio` is the first over the second. */
export interface Versus {
  readonly bot: number;
  readonly floor: number;
  readonly ratio: number;
}

export function versus(bot: number, floor: number): Versus {
  return { bot, floor, ratio: bot / floor };
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** By nearest rank. `share` is 0.99 for the 99th percentile. */
export function percentile(values: readonly number[], share: number): number {
  return Float64Array.from(values).sort()[Math.ceil(share * values.length) - 1] ?? NaN;
}

export function median(values: readonly number[]): number {
  return percentile(values, 0.5);
}
