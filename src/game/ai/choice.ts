import type { Cell } from "../board/grid.ts";
import { pick, type Random } from "../random.ts";

/** A score for each cell, indexed by cell. */
type Scores = ArrayLike<number>;

/** Picks the next cell of a turn, given those already chosen, whose answers are not known. */
export type CellPicker = (chosen: readonly Cell[]) => Cell;

export function highest(cells: readonly Cell[], scores: Scores): Cell {
  return cells.reduce((best, cell) => (scores[cell]! > scores[best]! ? cell : best));
}

/** Any of the cells that score at least `share` of the best. */
export function nearBest(cells: readonly Cell[], scores: Scores, share: number, random: Random): Cell {
  const best = scores[highest(cells, scores)]!;
  const bar = best - Math.abs(best) * (1 - share);
  return pick(
    random,
    cells.filter((cell) => scores[cell]! >= bar),
  );
}
