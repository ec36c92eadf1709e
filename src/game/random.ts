/** A uniform number in [0, 1). */
export type Random = () => number;

export function below(random: Random, bound: number): number {
  return Math.floor(random() * bound);
}

export function pick<T>(random: Random, items: readonly T[]): T {
  const item = items[below(random, items.length)];
  if (item === undefined) throw new RangeError("There is nothing to pick from");
  return item;
}

/** A repeatable stream (Doty-Humphrey's SFC32). It is predictable, so no hidden fleet is dealt from it. */
export function seededRandom(seed: number): Random {
  const state = Int32Array.of(0, seed, seed / 2 ** 32, 1);
  const next = (): number => {
    const b = state[1]!;
    const c = state[2]!;
    const sum = (state[0]! + b + state[3]!++) | 0;
    state[0] = b ^ (b >>> 9);
    state[1] = c + (c << 3);
    state[2] = ((c << 21) | (c >>> 11)) + sum;
    return (sum >>> 0) / 2 ** 32;
  };
  // Neighbouring seeds start alike; a few rounds part them.
  for (let round = 0; round < 16; round++) next();
  return next;
}
