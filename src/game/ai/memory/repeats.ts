import { type Berth, berthAt, berthsOf, perLength } from "../../board/berths.ts";
import type { Ruleset } from "../../board/rules.ts";
import type { Habit } from "../habits.ts";
import { filled } from "../sums.ts";
import { SYMMETRIES } from "./symmetry.ts";

/** A player's earlier fleets, newest first. */
export type Fleets = readonly (readonly Berth[])[];

/** The chance that a ship keeps its berth in a repeated fleet, and in one that only has favourite places. */
const STAYS = { repeat: 0.95, favourites: 0.55 };
/** A fleet is this much less likely to return than the one after it. */
const FADING = 0.6;
/** How many fleets may return mirrored or turned. Each makes eight more habits to weigh at every move. */
const MIRRORED = 2;

export function repeatsOf(rules: Ruleset, fleets: Fleets): Habit[] {
  return fleets.map((ships, age) => ({
    name: "repeat",
    prior: 0.04 * FADING ** age,
    contact: 1,
    weights: weightsFavouring(rules, ships, STAYS.repeat),
  }));
}

export function mirrorsOf(rules: Ruleset, fleets: Fleets): Habit[] {
  return fleets.slice(0, MIRRORED).flatMap((ships, age) =>
    SYMMETRIES.map((_, symmetry) => {
      const images = ships.map(({ cells, index }) => imagesOf(rules, cells.length)[index]![symmetry]!);
      return {
        name: "mirror",
        prior: 0.002 * FADING ** age,
        contact: 1,
        weights: weightsFavouring(rules, images, STAYS.repeat),
      };
    }),
  );
}

/** Some ships go back to where they lay in a recent game, and the rest go anywhere. */
export function favouritesOf(rules: Ruleset, fleets: Fleets): Habit {
  const ships = fleets.slice(0, 4).flat();
  return {
    name: "favourites",
    prior: 0.02,
    contact: 1,
    weights: weightsFavouring(rules, ships, STAYS.favourites),
  };
}

const imagesOf = perLength((rules, length) =>
  berthsOf(rules, length).map(({ cells }) =>
    SYMMETRIES.map((move) =>
      berthAt(
        rules,
        cells.map((cell) => move(cell, rules.size)).toSorted((a, b) => a - b),
      ),
    ),
  ),
);

function weightsFavouring(rules: Ruleset, ships: readonly Berth[], stays: number): Habit["weights"] {
  const known: number[][] = [];
  const weightsOf = (length: number): number[] => {
    const berths = berthsOf(rules, length).length;
    const own = ships.filter(({ cells }) => cells.length === length);
    const weights = filled(berths, 1 - stays);
    for (const { index } of own) weights[index]! += (stays * berths) / own.length;
    return weights;
  };
  return (length) => (known[length] ??= weightsOf(length));
}
