import type { Chart } from "../../../src/game/board/chart.ts";
import { cellsOf, placementsOf } from "../../../src/game/board/fleet.ts";
import { allCells, type Cell, surroundings } from "../../../src/game/board/grid.ts";

const bits = (cells: readonly Cell[]) => cells.reduce((all, cell) => all | (1n << BigInt(cell)), 0n);

/**
 * The true chance of a ship in one cell, for crowded grids with too many fleets to try one by one. It shares no
 * code with the review: it counts the fleets, and then those that are left if the cell is water.
 */
export function exactChance(chart: Chart, cell: Cell): number {
  return 1 - countFleets(chart, [cell]) / countFleets(chart, []);
}

function countFleets({ rules, marks, sunk, afloat }: Chart, water: readonly Cell[]): number {
  const round = (cells: readonly Cell[]) => (rules.mayTouch ? [] : surroundings(rules.size, cells));
  const barred = new Set([...water, ...sunk.flatMap(({ cells }) => round(cells))]);
  // Column by column, which suits grids that were fired at row by row.
  const free = allCells(rules.size)
    .filter((cell) => !barred.has(cell) && (!marks[cell] || marks[cell] === "hit"))
    .toSorted((a, b) => (a % 10) - (b % 10));
  const hits = bits(free.filter((cell) => marks[cell]));
  const ships = [...new Set(afloat.map(({ length }) => length))]
    .flatMap((length) => placementsOf(rules.size, length).map((placement) => cellsOf(length, placement)))
    .filter((cells) => cells.some((cell) => !marks[cell]) && !(bits(round(cells)) & hits))
    .map((cells) => ({ cells, hull: bits(cells), claim: bits([...cells, ...round(cells)]) }));
  const starting = Object.fromEntries(
    free.map((cell) => [cell, ships.filter(({ cells }) => cells[0] === cell)]),
  );

  const known = new Map<string, number>();
  function count(open: bigint, lengths: string): number {
    if (lengths === "") return Number(!(open & hits));
    const first = free.find((cell) => open & (1n << BigInt(cell)));
    if (first === undefined) return 0;
    const key = `${open} ${lengths}`;
    if (known.has(key)) return known.get(key)!;
    let fleets = marks[first] ? 0 : count(open & ~bits([first]), lengths);
    for (const { cells, hull, claim } of starting[first]!)
      if ((open & hull) === hull && lengths.includes(`${cells.length}`))
        fleets += count(open & ~claim, lengths.replace(`${cells.length}`, ""));
    known.set(key, fleets);
    return fleets;
  }
  return count(bits(free), afloat.map(({ length }) => length).join(""));
}
