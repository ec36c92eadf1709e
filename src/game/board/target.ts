import type { Chart } from "./chart.ts";
import { type Cell, isOnGrid } from "./grid.ts";
import type { MoveRefusal } from "../views/refusals.ts";

/** Why a cell cannot be fired at, if it cannot. */
export function targetRefusal(chart: Chart, cell: Cell): MoveRefusal | undefined {
  if (!isOnGrid(chart.rules.size, cell)) return { why: "off-grid" };
  const mark = chart.marks[cell];
  return mark && { why: "cell-spent", cell, mark };
}
