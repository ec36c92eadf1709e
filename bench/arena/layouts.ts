import { hideFleet } from "../../src/game/ai/computer.ts";
import { dealFleet } from "../../src/game/board/deal.ts";
import { cellsOf, type Fleet, type Placement, placementsOf } from "../../src/game/board/fleet.ts";
import { type Cell, columnOf, rowOf, surroundings } from "../../src/game/board/grid.ts";
import { pick, type Random } from "../../src/game/random.ts";
import type { Ruleset } from "../../src/game/board/rules.ts";

/** Whether a person would put a ship on these cells, given those that touch the ships already placed. */
type Taste = (cells: readonly Cell[], size: number, touching: ReadonlySet<Cell>) => boolean;

const isOuter = (line: number, size: number, depth: number): boolean => line < depth || line >= size - depth;
const isOnBorder = (cell: Cell, size: number): boolean =>
  isOuter(columnOf(cell), size, 1) || isOuter(rowOf(cell), size, 1);
const isInCorner = (cell: Cell, size: number): boolean =>
  isOuter(columnOf(cell), size, 2) && isOuter(rowOf(cell), size, 2);

// Written apart from the admiral's model of habits, so that it is not measured against its own assumptions.
const TASTES = {
  border: (cells, size) => cells.every((cell) => isOnBorder(cell, size)),
  edges: (cells, size) => cells.some((cell) => isOnBorder(cell, size)),
  corners: (cells, size) => cells.some((cell) => isInCorner(cell, size)),
  inland: (cells, size) => !cells.some((cell) => isOnBorder(cell, size)),
  across: (cells) => cells.every((cell) => rowOf(cell) === rowOf(cells[0]!)),
  apart: (cells, _, touching) => !cells.some((cell) => touching.has(cell)),
  huddled: (cells, _, touching) => cells.some((cell) => touching.has(cell)),
} satisfies Record<string, Taste>;

export type Layout = "uniform" | "admiral" | keyof typeof TASTES;
export const LAYOUTS = ["uniform", "admiral", ...Object.keys(TASTES)] as readonly Layout[];

export function layOut(layout: Layout, rules: Ruleset, random: Random): Fleet {
  if (layout === "uniform") return dealFleet(rules, random);
  if (layout === "admiral") return hideFleet("admiral", rules, random);
  for (;;) {
    const fleet = placeByTaste(TASTES[layout], rules, random);
    if (fleet) return fleet;
  }
}

/** Ship by ship, as people do; a ship that cannot follow the taste goes anywhere. Undefined at a dead end. */
function placeByTaste(taste: Taste, { size, ships, mayTouch }: Ruleset, random: Random): Fleet | undefined {
  const fleet: Placement[] = [];
  const taken = new Set<Cell>();
  const touching = new Set<Cell>();
  const isFree = (cell: Cell): boolean => !taken.has(cell) && (mayTouch || !touching.has(cell));
  for (const { length } of ships) {
    const free = placementsOf(size, length).filter((placement) => cellsOf(length, placement).every(isFree));
    if (free.length === 0) return undefined;
    const liked = free.filter((placement) => taste(cellsOf(length, placement), size, touching));
    const placement = pick(random, liked.length > 0 ? liked : free);
    const cells = cellsOf(length, placement);
    for (const cell of cells) taken.add(cell);
    for (const cell of surroundings(size, cells)) touching.add(cell);
    fleet.push(placement);
  }
  return fleet;
}
