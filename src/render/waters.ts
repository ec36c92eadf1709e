import type { Chart } from "../game/chart.ts";
import type { Clash, Ship } from "../game/fleet.ts";
import { type Cell, columnOf } from "../game/grid.ts";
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

  const symbols = new Map<Cell, string>();
  const shipAt = new Map<Cell, number>();
  for (const { cells, index } of [...chart.sunk, ...ships]) for (const cell of cells) shipAt.set(cell, index);
  for (const { cells, index } of ships) {
    for (const cell of cells) {
      symbols.set(
        cell,
        symbols.has(cell) ? glyphs.clash : index === picked ? glyphs.picked : (hulls[index] ?? ""),
      );
    }
  }
  for (const { cell } of clashes) symbols.set(cell, glyphs.clash);
  for (const [cell, mark] of chart.marks) symbols.set(cell, glyphs[mark]);
  if (last && theme === "emoji") symbols.set(last.cell, LATEST[last.result]);

  return drawGrid(theme, {
    size,
    symbolAt: (cell) => symbols.get(cell) ?? (columnOf(cell) === aimedColumn ? glyphs.aim : glyphs.water),
    focus: last?.cell,
    isTied: (cell) => shipAt.has(cell) && shipAt.get(cell) === shipAt.get(cell + 1),
  });
}
