import { type Direction, type Fleet, shipsOf } from "../../src/game/board/fleet.ts";
import { cellAt, columnOf, rowOf } from "../../src/game/board/grid.ts";
import type { Random } from "../../src/game/random.ts";
import type { Ruleset } from "../../src/game/board/rules.ts";
import type { Level } from "../../src/game/terms.ts";
import { type Layout, layOut } from "./layouts.ts";

/** A model player's fleet for a game, given their earlier ones, oldest first. */
type Placer = (earlier: readonly Fleet[], rules: Ruleset, random: Random) => Fleet;

const BAITS = 3;

const keeps =
  (layout: Layout): Placer =>
  (_, rules, random) =>
    layOut(layout, rules, random);
const shuffles = keeps("uniform");

// Written apart from the admiral's memory, so that it is not measured against its own assumptions.
export const PLACERS = {
  repeats: (earlier, rules, random) => earlier[0] ?? shuffles(earlier, rules, random),
  mirrors: ([first], rules, random) => (first ? mirrored(first, rules, random) : shuffles([], rules, random)),
  edges: keeps("edges"),
  corners: keeps("corners"),
  apart: keeps("apart"),
  across: keeps("across"),
  shuffles,
  baits: (earlier, rules, random) =>
    earlier[0] && earlier.length < BAITS ? earlier[0] : shuffles(earlier, rules, random),
} satisfies Record<string, Placer>;

/** These measure the admiral's hiding, not its fire: each searches as a level does. */
export const SEARCHERS = {
  "searches-easy": "easy",
  "searches-normal": "normal",
  "searches-hard": "hard",
  "searches-admiral": "admiral",
} as const satisfies Record<string, Level>;

export type ModelPlayer = keyof typeof PLACERS | keyof typeof SEARCHERS;
export const MODEL_PLAYERS = Object.keys({ ...PLACERS, ...SEARCHERS }) as readonly ModelPlayer[];

export function isSearcher(player: ModelPlayer): player is keyof typeof SEARCHERS {
  return player in SEARCHERS;
}

/** Any of a fleet's eight images, itself among them. */
function mirrored(fleet: Fleet, rules: Ruleset, random: Random): Fleet {
  const [flipsColumns, flipsRows, swaps] = [random() < 0.5, random() < 0.5, random() < 0.5];
  return shipsOf(rules, fleet).map(({ cells }) => {
    const moved = cells.map((cell) => {
      const column = flipsColumns ? rules.size - 1 - columnOf(cell) : columnOf(cell);
      const row = flipsRows ? rules.size - 1 - rowOf(cell) : rowOf(cell);
      return swaps ? cellAt(row, column) : cellAt(column, row);
    });
    const direction: Direction = rowOf(moved[0]!) === rowOf(moved.at(-1)!) ? "h" : "v";
    return { origin: Math.min(...moved), direction };
  });
}
