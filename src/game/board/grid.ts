/** `row * 10 + column` on every grid, so a cell's name does not depend on the ruleset. */
export type Cell = number;

export const MAX_SIZE = 10;

/** The length of an array that is indexed by cell. */
export const CELLS = MAX_SIZE * MAX_SIZE;

const LETTERS = "ABCDEFGHIJ";

export function cellAt(column: number, row: number): Cell {
  return row * MAX_SIZE + column;
}

export function columnOf(cell: Cell): number {
  return cell % MAX_SIZE;
}

export function rowOf(cell: Cell): number {
  return Math.floor(cell / MAX_SIZE);
}

export function columnName(column: number): string {
  return LETTERS.charAt(column);
}

export function rowName(row: number): string {
  return String(row + 1);
}

export function cellName(cell: Cell): string {
  return columnName(columnOf(cell)) + rowName(rowOf(cell));
}

const BLANK: readonly undefined[] = Array.from({ length: CELLS });

/** An empty table by cell. */
export function byCell<T>(): (T | undefined)[] {
  return BLANK.slice();
}

/** The columns, or the rows, of a grid. */
export function lines(size: number): number[] {
  const all: number[] = [];
  for (let line = 0; line < size; line++) all.push(line);
  return all;
}

export const AXES = ["row", "column"] as const;
export type Axis = (typeof AXES)[number];

export interface Line {
  readonly axis: Axis;
  readonly index: number;
}

/** The index of a cell's row, or of its column. */
export function lineOf(axis: Axis, cell: Cell): number {
  return axis === "row" ? rowOf(cell) : columnOf(cell);
}

export function lineName({ axis, index }: Line): string {
  return axis === "row" ? rowName(index) : columnName(index);
}

export function cellsIn(size: number, { axis, index }: Line): Cell[] {
  return lines(size).map((along) => (axis === "row" ? cellAt(along, index) : cellAt(index, along)));
}

/** Every cell, in reading order. */
export function allCells(size: number): Cell[] {
  return lines(size).flatMap((row) => lines(size).map((column) => cellAt(column, row)));
}

export function isOnGrid(size: number, cell: Cell): boolean {
  return Number.isInteger(cell) && cell >= 0 && columnOf(cell) < size && rowOf(cell) < size;
}

export type Heading = readonly [across: number, down: number];

export const SIDES: readonly Heading[] = [
  [0, -1],
  [-1, 0],
  [1, 0],
  [0, 1],
];
const CORNERS: readonly Heading[] = [
  [-1, -1],
  [1, -1],
  [-1, 1],
  [1, 1],
];

/** The next cell along a heading, unless that leaves the grid. */
export function step(size: number, cell: Cell, [across, down]: Heading): Cell | undefined {
  const column = columnOf(cell) + across;
  const row = rowOf(cell) + down;
  return column >= 0 && column < size && row >= 0 && row < size ? cellAt(column, row) : undefined;
}

export function neighbours(size: number, cell: Cell, headings: readonly Heading[] = SIDES): Cell[] {
  return headings.map((heading) => step(size, cell, heading)).filter((next) => next !== undefined);
}

/** Whether two cells share a side. */
export function areNeighbours(a: Cell, b: Cell): boolean {
  return Math.abs(columnOf(a) - columnOf(b)) + Math.abs(rowOf(a) - rowOf(b)) === 1;
}

const ALL_ROUND: readonly Heading[] = [...SIDES, ...CORNERS];

/** The cells that touch any of `cells`, corners included. */
export function surroundings(size: number, cells: readonly Cell[]): Cell[] {
  const ring = new Set<Cell>();
  for (const cell of cells) for (const next of neighbours(size, cell, ALL_ROUND)) ring.add(next);
  for (const cell of cells) ring.delete(cell);
  return [...ring];
}
