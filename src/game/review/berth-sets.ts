import { type Berth, berthsOf, clash, perLength } from "../board/berths.ts";
import { CELLS } from "../board/grid.ts";

/** Some of the berths of one length, a bit for each. A whole fleet is drawn in microseconds with these. */
type BerthSet = Int32Array;

const WORDS = Math.ceil((2 * CELLS) / 32);

export function setOf(berths: readonly Berth[]): BerthSet {
  const set = new Int32Array(WORDS);
  for (const { index } of berths) set[index >> 5]! |= 1 << index;
  return set;
}

/** `clearOf(rules, a)[b][index]` is the berths of length `a` that keep clear of one berth of length `b`. */
export const clearOf = perLength((rules, length) => {
  const sets: BerthSet[][] = [];
  for (const { length: other } of rules.ships)
    sets[other] ??= berthsOf(rules, other).map((ship) =>
      setOf(berthsOf(rules, length).filter((berth) => !clash(berth, ship))),
    );
  return sets;
});

// Scratch space for `listClear`, which is called for every ship of every fleet drawn.
const common = new Int32Array(WORDS);

/** Writes the indexes of the berths in `set` that are clear of all of `ships` but `except`, and counts them. */
export function listClear(
  set: BerthSet,
  clear: readonly (readonly BerthSet[])[],
  ships: readonly Berth[],
  indexes: Uint8Array,
  except?: Berth,
): number {
  for (let word = 0; word < WORDS; word++) common[word] = set[word]!;
  for (const ship of ships) {
    if (ship === except) continue;
    const other = clear[ship.cells.length]![ship.index]!;
    for (let word = 0; word < WORDS; word++) common[word]! &= other[word]!;
  }
  let count = 0;
  for (let word = 0; word < WORDS; word++)
    for (let bits = common[word]!; bits !== 0; bits &= bits - 1)
      indexes[count++] = 32 * word + 31 - Math.clz32(bits & -bits);
  return count;
}
