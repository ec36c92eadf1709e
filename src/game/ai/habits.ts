import { type Berth, berthsOf, perLength } from "../board/berths.ts";
import { type Cell, columnOf, rowOf } from "../board/grid.ts";
import type { Ruleset } from "../board/rules.ts";
import { sum } from "./sums.ts";

/** A way that an opponent may lay out a fleet. */
export interface Habit {
  readonly name: string;
  /** The chance that an opponent has this habit, before any shot. */
  readonly prior: number;
  /** For each berth of a length, how much likelier it is than in a uniform deal: their mean is 1. */
  readonly weights: (length: number) => ArrayLike<number>;
  /** The factor on a berth that shares a side with another ship. */
  readonly contact: number;
}

interface CommonHabit extends Pick<Habit, "prior" | "contact"> {
  /** How much the habit favours a berth; only the ratios matter. */
  readonly weight: (berth: Berth, size: number) => number;
}

/** How many cells lie between a line and the nearer edge. */
export const distanceFromEdge = (line: number, size: number): number => Math.min(line, size - 1 - line);
const isOnBorder = (cell: Cell, size: number): boolean =>
  distanceFromEdge(columnOf(cell), size) === 0 || distanceFromEdge(rowOf(cell), size) === 0;
const hugsBorder = ({ cells }: Berth, size: number): boolean => cells.every((cell) => isOnBorder(cell, size));
const meetsBorder = ({ cells }: Berth, size: number): boolean => cells.some((cell) => isOnBorder(cell, size));
const fromCorner = ({ cells }: Berth, size: number): number =>
  Math.min(
    ...cells.map((cell) => distanceFromEdge(columnOf(cell), size) + distanceFromEdge(rowOf(cell), size)),
  );
const lies = ({ cells, placement }: Berth, direction: "h" | "v"): boolean =>
  cells.length === 1 || placement.direction === direction;

// No factor is zero, so that one odd ship does not hide a habit that the rest share.
const HABITS = {
  none: { prior: 0.885, contact: 1, weight: () => 1 },
  border: { prior: 0.02, contact: 1, weight: (berth, size) => (hugsBorder(berth, size) ? 1 : 0.004) },
  edges: { prior: 0.01, contact: 1, weight: (berth, size) => (meetsBorder(berth, size) ? 1 : 0.1) },
  corners: { prior: 0.01, contact: 1, weight: (berth, size) => 0.02 + 0.4 ** fromCorner(berth, size) },
  inland: { prior: 0.01, contact: 1, weight: (berth, size) => (meetsBorder(berth, size) ? 0.03 : 1) },
  across: { prior: 0.01, contact: 1, weight: (berth) => (lies(berth, "h") ? 1 : 0.02) },
  down: { prior: 0.01, contact: 1, weight: (berth) => (lies(berth, "v") ? 1 : 0.02) },
  apart: { prior: 0.04, contact: 0.02, weight: () => 1 },
  huddled: { prior: 0.005, contact: 20, weight: () => 1 },
} as const satisfies Record<string, CommonHabit>;

const weightsOf = perLength((rules, length) =>
  Object.values<CommonHabit>(HABITS).map(({ weight }) =>
    relative(berthsOf(rules, length).map((berth) => weight(berth, rules.size))),
  ),
);

/** The habits that the admiral allows for in a player of whom it has no memory. */
export function commonHabits(rules: Ruleset): Habit[] {
  return Object.entries(HABITS).map(([name, { prior, contact }], habit) => ({
    name,
    prior,
    contact,
    weights: (length) => weightsOf(rules, length)[habit]!,
  }));
}

/** Scales values to a mean of 1. */
export function relative(values: readonly number[]): number[] {
  const mean = sum(values) / values.length;
  return values.map((value) => value / mean);
}
