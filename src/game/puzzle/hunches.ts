import { type Chart, openCells } from "../board/chart.ts";
import { type Cell, columnOf, rowOf } from "../board/grid.ts";

/** The open cells where the largest numbers cross, which is where anyone fires who has not thought. */
export function hunches(chart: Chart): Cell[] {
  const { row, column } = chart.numbers!;
  const weight = (cell: Cell): number => row[rowOf(cell)]! * column[columnOf(cell)]!;
  const open = openCells(chart);
  const most = Math.max(...open.map(weight));
  return open.filter((cell) => weight(cell) === most);
}
