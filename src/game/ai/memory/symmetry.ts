import { type Cell, cellAt, columnOf, rowOf } from "../../board/grid.ts";

type Symmetry = (cell: Cell, size: number) => Cell;

const same: Symmetry = (cell) => cell;
const leftToRight: Symmetry = (cell, size) => cellAt(size - 1 - columnOf(cell), rowOf(cell));
const topToBottom: Symmetry = (cell, size) => cellAt(columnOf(cell), size - 1 - rowOf(cell));
const halfTurn: Symmetry = (cell, size) => leftToRight(topToBottom(cell, size), size);

const FLIPS = [same, leftToRight, topToBottom, halfTurn];

/** The eight ways to mirror or turn a grid. The first changes nothing. */
export const SYMMETRIES: readonly Symmetry[] = [
  ...FLIPS,
  ...FLIPS.map(
    (flip): Symmetry =>
      (cell, size) =>
        flip(cellAt(rowOf(cell), columnOf(cell)), size),
  ),
];
