/** The sum of the first `count` values. */
export function sum(values: ArrayLike<number>, count = values.length): number {
  let total = 0;
  for (let at = 0; at < count; at++) total += values[at]!;
  return total;
}

export function filled(count: number, value: number): number[] {
  return Array<number>(count).fill(value);
}
