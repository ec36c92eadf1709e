import type { Chart } from "../../../src/game/board/chart.ts";
import { cellsOf, clashesOf, type Fleet, placementsOf, shipsOf } from "../../../src/game/board/fleet.ts";
import { allCells, type Cell } from "../../../src/game/board/grid.ts";
import { below, type Random } from "../../../src/game/random.ts";
import { HUNT_RULES, type Ruleset, RULESETS } from "../../../src/game/board/rules.ts";
import { survey } from "../../../src/game/board/waters.ts";

export const EVERY_RULESET = Object.entries({ ...RULESETS, hunt: HUNT_RULES });

export const mean = (values: readonly number[]) => values.reduce((sum, value) => sum + value) / values.length;

export const times = <T>(count: number, make: (index: number) => T) =>
  Array.from({ length: count }, (_, index) => make(index));

export function shuffled<T>(items: readonly T[], random: Random) {
  const left = [...items];
  return items.map(() => left.splice(below(random, left.length), 1)[0]!);
}

/** As awkward as a chart gets: every ship is damaged, none is sunk, and some water is tried. */
export function tangle(rules: Ruleset, fleet: Fleet, random: Random): Chart {
  const ships = shipsOf(rules, fleet);
  const water = allCells(rules.size).filter((cell) => !ships.some(({ cells }) => cells.includes(cell)));
  const hits = ships.flatMap(({ cells }) =>
    shuffled(cells, random).slice(1 + below(random, cells.length - 1)),
  );
  const misses = shuffled(water, random).slice(below(random, water.length));
  return survey(rules, { fleet, shots: shuffled([...(rules.oneHitSinks ? [] : hits), ...misses], random) });
}

/** The true chance of a ship in each cell, by trying every fleet against the rules' own answers. */
export function exactChances({ rules, shots, marks }: Chart): Map<Cell, number> {
  const fired = shots.map(({ cell }) => cell);
  let fleets: Fleet[] = [[]];
  for (const { length } of rules.ships) {
    const placements = placementsOf(rules.size, length).filter((placement) =>
      cellsOf(length, placement).every((cell) => marks[cell] !== "miss"),
    );
    fleets = fleets.flatMap((fleet) => placements.map((placement) => [...fleet, placement]));
  }
  const possible = fleets
    .filter((fleet) => clashesOf(rules, shipsOf(rules, fleet)).length === 0)
    .filter((fleet) => JSON.stringify(survey(rules, { fleet, shots: fired }).shots) === JSON.stringify(shots))
    .map((fleet) => shipsOf(rules, fleet).flatMap(({ cells }) => cells));
  const open = allCells(rules.size).filter((cell) => !marks[cell]);
  return new Map(open.map((cell) => [cell, mean(possible.map((cells) => Number(cells.includes(cell))))]));
}
