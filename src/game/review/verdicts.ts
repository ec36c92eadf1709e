import { areNeighbours, type Cell } from "../board/grid.ts";
import { meritsOf } from "../ai/admiral.ts";
import { highest } from "../ai/choice.ts";
import type { Estimate } from "../ai/odds.ts";
import type { Position } from "../ai/position.ts";
import { sum } from "../ai/sums.ts";

/** A cell is sound when its merit is this near the top, as a share of the range over the grid. */
const SOUND = 0.05;
/** Chances closer than this are the same, but for rounding. */
const ROUNDING = 1e-9;

export interface Verdict {
  readonly chance: number;
  /** The likelier cell that the shot passed over, or its own if there was none. */
  readonly best: Cell;
  readonly bestChance: number;
  /** Whether the admiral would consider it. It may be less likely than the best, to save shots later. */
  readonly isSound: boolean;
  /** The chance of a hit that the shot gave up. */
  readonly cost: number;
  /** The same for a shot at random. */
  readonly blindCost: number;
}

/**
 * Judges the cells of one turn, which were all chosen from the same position. A salvo is held against as many of
 * the likeliest cells, so each that it passed over counts against one shot alone, whatever their order.
 */
export function verdictsOn(
  cells: readonly Cell[],
  position: Position,
  estimate: Estimate,
  chances: readonly number[],
): Verdict[] {
  const chanceOf = (cell: Cell): number => Math.min(1, chances[cell]!);
  // Of equally likely cells, a chosen one ranks first, and then one beside a hit, which is the easiest to explain.
  const tieBreak = (cell: Cell): number =>
    cells.includes(cell) ? 2 : Number(position.hits.some((hit) => areNeighbours(hit, cell)));
  const ranks = new Map(position.open.map((cell) => [cell, chanceOf(cell) + ROUNDING * tieBreak(cell)]));
  const ranked = position.open.toSorted((a, b) => ranks.get(b)! - ranks.get(a)!);
  const likeliest = ranked.slice(0, cells.length);
  const passedOver = likeliest.filter((cell) => !cells.includes(cell));
  const worstFirst = ranked.filter((cell) => cells.includes(cell)).toReversed();
  const soundSets = soundCells(cells, position, estimate);

  return cells.map((cell) => {
    const best = passedOver[worstFirst.indexOf(cell)] ?? cell;
    const sound = soundSets.get(cell)!;
    const costOf = (other: Cell): number =>
      sound.has(other) && chanceOf(other) > 0 ? 0 : Math.max(0, chanceOf(best) - chanceOf(other));
    return {
      chance: chanceOf(cell),
      best,
      bestChance: chanceOf(best),
      isSound: costOf(cell) === 0,
      cost: costOf(cell),
      blindCost: sum(position.open.map(costOf)) / position.open.length,
    };
  });
}

/** For each chosen cell, those that the admiral would consider in its place, having taken the better ones first. */
function soundCells(cells: readonly Cell[], position: Position, estimate: Estimate): Map<Cell, Set<Cell>> {
  const sets = new Map<Cell, Set<Cell>>();
  while (sets.size < cells.length) {
    const merits = meritsOf(position, estimate, [...sets.keys()]);
    const left = position.open.filter((cell) => !sets.has(cell));
    const possible = left.filter((cell) => estimate.chances[cell]! > 0);
    const range = possible.map((cell) => merits[cell]!);
    const bar = Math.max(...range) - SOUND * (Math.max(...range) - Math.min(...range));
    const next = highest(
      left.filter((cell) => cells.includes(cell)),
      merits,
    );
    sets.set(next, new Set(possible.filter((cell) => merits[cell]! >= bar)));
  }
  return sets;
}
