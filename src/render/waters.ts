import type { Chart } from "../game/chart.ts";
import type { Clash, Ship } from "../game/fleet.ts";
import { byCell, type Cell, columnOf } from "../game/grid.ts";
import type { Theme } from "../game/terms.ts";
import { drawGrid } from "./grid.ts";
import { GLYPHS, hullsOf, LATEST } from "./symbols.ts";

export interface Overlay {
  /** The ships to show: the viewer's own, or any once the game is over. */
  readonly ships?: readonly Ship[] | undefined;
  readonly aimedColumn?: number | undefined;
  /** The ship being moved in the editor. */
  readonly picked?: number | undefined;
  readonly clashes?: readonly Clash[];
}

/** One player's waters: the shots fired at them, over whatever else the viewer may see. */
export function drawWaters(theme: Theme, chart: Chart, overlay: Overlay = {}): string {
  const { ships = [], aimedColumn, picked, clashes = [] } = overlay;
  const { size } = chart.rules;
  const glyphs = GLYPHS[theme];
  const hulls = hullsOf(theme, size, ships);
  const last = chart.shots.at(-1);

  const symbols = byCell<string>();
  for (const { cells, index } of ships) {
    const hull = index === picked ? glyphs.picked : hulls[index];
    for (const cell of cells) symbols[cell] = symbols[cell] ? glyphs.clash : hull;
  }
  for (const { cell } of clashes) symbols[cell] = glyphs.clash;
  chart.marks.forEach((mark, cell) => mark && (symbols[cell] = glyphs[mark]));
  if (last && theme === "emoji") symbols[last.cell] = LATEST[last.result];

  const known = [...chart.sunk, ...ships];
  const shipAt = (cell: Cell): number | undefined =>
    known.findLast(({ cells }) => cells.includes(cell))?.index;
  return drawGrid(theme, {
    size,
    symbolAt: (cell) => symbols[cell] ?? (columnOf(cell) === aimedColumn ? glyphs.aim : glyphs.water),
    focus: last?.cell,
    isTied: (cell) => shipAt(cell) !== undefined && shipAt(cell) === shipAt(cell + 1),
  });
}
