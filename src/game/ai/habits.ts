import { type Berth, berthsOf, perLength } from "../board/berths.ts";
import { type Cell, columnOf, rowOf } from "../board/grid.ts";
import type { Ruleset } from "../board/rules.ts";
import { sum } from "./sums.ts";

/** A way that an opponent may lay out a fleet. */
export interface Habit {
  readonly name: string;
  /** Its chance, before any shot. */
  readonly prior: number;
  /** For each berth of a length, how much likelier it is than in a uniform deal: their mean is 1. */
  readonly likings: (length: number) => ArrayLike<number>;
  /** The factor on a berth that shares a side with another ship. */
  readonly contact: number;
}

interface CommonHabit extends Pick<Habit, "prior" | "contact"> {
  /** How much it favours a berth; only the ratios matter. */
  readonly liking: (berth: Berth, size: number) => number;
}

/** How many cells lie between a line and the nearer edge. */
export const depth = (line: number, size: number): number => Math.min(line, size - 1 - line);
const isOnBorder = (cell: Cell, size: number): boolean =>
  depth(columnOf(cell), size) === 0 || depth(rowOf(cell), size) === 0;
const hugsBorder = ({ cells }: Berth, size: number): boolean => cells.every((cell) => isOnBorder(cell, size));
const meetsBorder = ({ cells }: Berth, size: number): boolean => cells.some((cell) => isOnBorder(cell, size));
const fromCorner = ({ cells }: Berth, size: number): number =>
  Math.min(...cells.map((cell) => depth(columnOf(cell), size) + depth(rowOf(cell), size)));
const lies = ({ cells, placement }: Berth, direction: "h" | "v"): boolean =>
  cells.length === 1 || placement.direction === direction;

// No factor is zero, so that one odd ship does not hide a habit that the rest share.
const HABITS = {
  none: { prior: 0.885, contact: 1, liking: () => 1 },
  border: { prior: 0.02, contact: 1, liking: (berth, size) => (hugsBorder(berth, size) ? 1 : 0.004) },
  edges: { prior: 0.01, contact: 1, liking: (berth, size) => (meetsBorder(berth, size) ? 1 : 0.1) },
  corners: { prior: 0.01, contact: 1, liking: (berth, size) => 0.02 + 0.4 ** fromCorner(berth, size) },
  inland: { prior: 0.01, contact: 1, liking: (berth, size) => (meetsBorder(berth, size) ? 0.03 : 1) },
  across: { prior: 0.01, contact: 1, liking: (berth) => (lies(berth, "h") ? 1 : 0.02) },
  down: { prior: 0.01, contact: 1, liking: (berth) => (lies(berth, "v") ? 1 : 0.02) },
  apart: { prior: 0.04, contact: 0.02, liking: () => 1 },
  huddled: { prior: 0.005, contact: 20, liking: () => 1 },
} as const satisfies Record<string, CommonHabit>;

const likingsOf = perLength((rules, length) =>
  Object.values<CommonHabit>(HABITS).map(({ liking }) =>
    relative(berthsOf(rules, length).map((berth) => liking(berth, rules.size))),
  ),
);

/** What the admiral supposes of a stranger. */
export function commonHabits(rules: Ruleset): Habit[] {
  return Object.entries(HABITS).map(([name, { prior, contact }], habit) => ({
    name,
    prior,
    contact,
    likings: (length) => likingsOf(rules, length)[habit]!,
  }));
}

/** Scales values to a mean of 1. */
export function relative(values: readonly number[]): number[] {
  const mean = sum(values) / values.length;
  return values.map((value) => value / mean);
}
