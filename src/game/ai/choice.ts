import type { Cell } from "../board/grid.ts";
import { pick, type Random } from "../random.ts";

/** Indexed by cell. */
type CellValues = ArrayLike<number>;

/** Picks the next cell of a turn, given those already chosen, whose answers are not known. */
export type CellPicker = (chosen: readonly Cell[]) => Cell;

export function highest(cells: readonly Cell[], values: CellValues): Cell {
  return cells.reduce((best, cell) => (values[cell]! > values[best]! ? cell : best));
}

/** Any of the cells whose value is at least `share` of the best. */
export function nearBest(cells: readonly Cell[], values: CellValues, share: number, random: Random): Cell {
  const best = values[highest(cells, values)]!;
  const bar = best - Math.abs(best) * (1 - share);
  return pick(
    random,
    cells.filter((cell) => values[cell]! >= bar),
  );
}
