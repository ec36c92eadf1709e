import { type Berth, berthsOf, crossesAny, perLength } from "../berths.ts";
import { type Cell, CELLS, columnOf, rowOf } from "../grid.ts";
import type { Ruleset } from "../rules.ts";
import type { PerBerth, Position } from "./position.ts";
import { filled, sum } from "./sums.ts";

/** A way that people lay out a fleet. */
export interface Habit {
  /** The share of opponents supposed to have it, before any shot. */
  readonly prior: number;
  /** How much it favours a berth; only the ratios matter. */
  readonly liking: (berth: Berth, size: number) => number;
  /** The factor on a berth that shares a side with another ship. */
  readonly contact: number;
}

/** How many cells lie between a line and the nearer edge. */
const depth = (line: number, size: number): number => Math.min(line, size - 1 - line);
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
} as const satisfies Record<string, Habit>;

const ALL: readonly Habit[] = Object.values(HABITS);

/** What one habit makes of a position. */
export interface Theory {
  /** Its prior, times how well it foretold the ships that have sunk. */
  readonly credit: number;
  /** For each squadron, how much likelier than in a uniform deal it makes each berth. */
  readonly weights: readonly PerBerth[];
  /** For each squadron, the total weight of its intact berths. */
  readonly spaces: readonly number[];
}

/** For each habit, its liking for each berth, scaled to a mean of 1. */
const likingsOf = perLength((rules, length) =>
  ALL.map(({ liking }) => {
    const likings = berthsOf(rules, length).map((berth) => liking(berth, rules.size));
    const mean = sum(likings) / likings.length;
    return Float64Array.from(likings, (value) => value / mean);
  }),
);

/** Roughly the chance that a ship of this length shares a side with one other ship, both dealt uniformly. */
const contactRateOf = perLength((rules, length) => {
  if (!rules.mayTouch) return 0;
  // Whichever way it points, the other touches from about twice as many places as their lengths add up to.
  const other = sum(rules.ships.map((ship) => ship.length)) / rules.ships.length;
  return (2 * (length + other)) / rules.size ** 2;
});

export function theoriesOf({ rules, sunk, squadrons }: Position): Theory[] {
  const besideWreck = filled(CELLS, 0);
  const credits = ALL.map(({ prior }) => prior);
  for (const [earlier, berth] of sunk.entries()) {
    const { length } = berth.cells;
    const likings = likingsOf(rules, length);
    const touches = crossesAny(berth, besideWreck);
    const share = shareTouching(rules, length, earlier);
    for (const [habit, { contact }] of ALL.entries())
      credits[habit]! *=
        (likings[habit]![berth.index]! * (touches ? contact : 1)) / meanFactor(contact, share);
    for (const cell of berth.beside) besideWreck[cell] = 1;
  }

  const weights = squadrons.map(({ length, berths }) => {
    const likings = likingsOf(rules, length);
    const touching = berths.map((berth) => crossesAny(berth, besideWreck));
    const share = shareTouching(rules, length, sunk.length);
    return ALL.map(({ contact }, habit) => {
      const liking = likings[habit]!;
      const scale = 1 / meanFactor(contact, share);
      const own = filled(berths.length, 0);
      for (let at = 0; at < berths.length; at++)
        own[at] = liking[berths[at]!.index]! * (touching[at] ? contact * scale : scale);
      return own;
    });
  });
  return credits.map((credit, habit) => ({
    credit,
    weights: weights.map((own) => own[habit]!),
    spaces: weights.map((own, at) => sum(own[habit]!, squadrons[at]!.intact)),
  }));
}

function shareTouching(rules: Ruleset, length: number, wrecks: number): number {
  return 1 - (1 - contactRateOf(rules, length)) ** wrecks;
}

function meanFactor(contact: number, shareTouched: number): number {
  return 1 + (contact - 1) * shareTouched;
}
