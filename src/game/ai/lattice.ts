import { perLength } from "../board/berths.ts";
import { allCells, CELLS, columnOf, MAX_SIZE, rowOf } from "../board/grid.ts";
import { highest } from "./choice.ts";
import type { Position } from "./position.ts";
import { filled } from "./sums.ts";

/**
 * Firing along every `length`th diagonal finds any ship of that length. Each cell is on two such lattices,
 * one rising and one falling, numbered here from 0 to twice the length.
 */
const latticesOf = perLength((_, length) => {
  const cells = allCells(MAX_SIZE);
  return {
    rising: cells.map((cell) => (columnOf(cell) + rowOf(cell)) % length),
    falling: cells.map((cell) => length + ((columnOf(cell) + MAX_SIZE - rowOf(cell)) % length)),
  };
});

/**
 * For each cell, 1 if it is on the lattice that is cheapest to finish, falling towards 0 as its own lattices
 * cost more. `heat` is where a ship of this length may be: a cold cell may never need its shot, so it costs less.
 */
export function latticeFit({ rules, open }: Position, length: number, heat: readonly number[]): number[] {
  const { rising, falling } = latticesOf(rules, length);
  const hottest = heat[highest(open, heat)] || 1;
  const costs = filled(2 * length, 0);
  for (const cell of open) {
    const cost = Math.sqrt(heat[cell]! / hottest);
    costs[rising[cell]!]! += cost;
    costs[falling[cell]!]! += cost;
  }
  const cheapest = Math.min(...costs);
  const fits = costs.map((cost) => Math.exp(cheapest - cost));
  const fit = filled(CELLS, 0);
  for (const cell of open) fit[cell] = Math.max(fits[rising[cell]!]!, fits[falling[cell]!]!);
  return fit;
}
