import { cellsOf, type Placement, placementsOf } from "./fleet.ts";
import { type Cell, columnOf, neighbours, rowOf, surroundings } from "./grid.ts";
import type { Ruleset } from "./rules.ts";

/** A rectangle of cells, its edges included. */
export interface Bounds {
  readonly top: number;
  readonly left: number;
  readonly bottom: number;
  readonly right: number;
}

/** One way for a ship to lie, with its geometry worked out once. */
export interface Berth {
  /** Its position among the berths of its length. */
  readonly index: number;
  readonly placement: Placement;
  readonly cells: readonly Cell[];
  /** The cells that share a side with it. */
  readonly beside: readonly Cell[];
  /** The cells round it that the rules keep empty: none where ships may touch. */
  readonly margin: readonly Cell[];
  readonly hull: Bounds;
  /** The hull and the margin. */
  readonly claim: Bounds;
}

/** Wraps a function of a ruleset and a ship's length, so that each answer is computed once. */
export function perLength<T>(make: (rules: Ruleset, length: number) => T): typeof make {
  const answers = new WeakMap<Ruleset, T[]>();
  return (rules, length) => {
    if (!answers.has(rules)) answers.set(rules, []);
    return (answers.get(rules)![length] ??= make(rules, length));
  };
}

/** Every berth on an empty grid. */
export const berthsOf = perLength((rules, length): readonly Berth[] =>
  placementsOf(rules.size, length).map((placement, index) => {
    const cells = cellsOf(length, placement);
    const beside = cells
      .flatMap((cell) => neighbours(rules.size, cell))
      .filter((cell) => !cells.includes(cell));
    const margin = rules.mayTouch ? [] : surroundings(rules.size, cells);
    return {
      index,
      placement,
      cells,
      beside,
      margin,
      hull: boxOf(cells),
      claim: boxOf([...cells, ...margin]),
    };
  }),
);

function boxOf(cells: readonly Cell[]): Bounds {
  const rows = cells.map(rowOf);
  const columns = cells.map(columnOf);
  return {
    top: Math.min(...rows),
    left: Math.min(...columns),
    bottom: Math.max(...rows),
    right: Math.max(...columns),
  };
}

/** The berth of a ship whose cells are known. */
export function berthAt(rules: Ruleset, cells: readonly Cell[]): Berth {
  const berth = berthsOf(rules, cells.length).find(
    (other) => other.cells[0] === cells[0] && other.cells[1] === cells[1],
  );
  if (!berth) throw new RangeError("No ship can lie on these cells");
  return berth;
}

export function clash({ claim }: Berth, { hull }: Berth): boolean {
  return (
    hull.left <= claim.right &&
    claim.left <= hull.right &&
    hull.top <= claim.bottom &&
    claim.top <= hull.bottom
  );
}

export function isClear(berth: Berth, ships: readonly { readonly berth: Berth }[]): boolean {
  for (let ship = 0; ship < ships.length; ship++) if (clash(berth, ships[ship]!.berth)) return false;
  return true;
}

/** Whether any of its cells is marked in an array indexed by cell. */
export function crossesAny({ cells }: Berth, marked: readonly number[]): boolean {
  for (let at = 0; at < cells.length; at++) if (marked[cells[at]!]) return true;
  return false;
}
