import { berthsOf } from "../../board/berths.ts";
import { allCells, type Cell, CELLS } from "../../board/grid.ts";
import type { Ruleset } from "../../board/rules.ts";
import { relative } from "../habits.ts";
import type { PerBerth } from "../position.ts";
import { filled, sum } from "../sums.ts";
import { SYMMETRIES } from "./symmetry.ts";

type Searches = readonly (readonly Cell[])[];

/** A game counts this much less than the one after it. */
const FADING = 0.9;
/** A shot counts less the later it comes, and not at all once this share of the grid has been tried. */
const EARLY = 0.55;
/**
 * How strongly the shortest ships shun the cells that are tried early. Longer ships ignore this: a game lasts until
 * its last ship is found, and a whole fleet in one kind of place would give itself away.
 */
const EARLY_CELL_PENALTY = 100;

/** For each ship, a factor on each of its berths, with a mean of 1: high where this player looks late. */
export function hidingFactors(rules: Ruleset, searches: Searches): PerBerth[] {
  const early = earlinessOf(rules.size, searches);
  const shortest = Math.min(...rules.ships.map(({ length }) => length));
  return rules.ships.map(({ length }) => {
    const penalty = length === shortest ? EARLY_CELL_PENALTY : 0;
    return relative(
      berthsOf(rules, length).map(({ cells }) =>
        Math.exp((-penalty * sum(cells.map((cell) => early[cell]!))) / length),
      ),
    );
  });
}

/**
 * For each cell, how much earlier than the average cell it is likely to be tried. What holds however the grid is
 * turned, such as leaving the corners for last, shows in fewer games than the rest, so each is trusted apart.
 */
function earlinessOf(size: number, searches: Searches): number[] {
  const cells = allCells(size);
  const games = searches.map((fired) => {
    const early = filled(CELLS, 0);
    for (const [before, cell] of fired.entries())
      early[cell] = Math.max(0, 1 - before / (EARLY * cells.length));
    const mean = sum(early) / cells.length;
    const even = filled(CELLS, 0);
    const uneven = filled(CELLS, 0);
    for (const cell of cells) {
      even[cell] = sum(SYMMETRIES.map((move) => early[move(cell, size)]!)) / SYMMETRIES.length - mean;
      uneven[cell] = early[cell]! - mean - even[cell];
    }
    return { even, uneven };
  });
  const even = trustedMean(games.map((game) => game.even));
  const uneven = trustedMean(games.map((game) => game.uneven));
  return even.map((value, cell) => value + uneven[cell]!);
}

/** The mean of the games, scaled by the share of it on which different games agree: none, for random fire. */
function trustedMean(games: readonly (readonly number[])[]): number[] {
  const weights = relative(games.map((_, age) => FADING ** age)).map((weight) => weight / games.length);
  const mean = filled(CELLS, 0).map((_, cell) => sum(games.map((game, age) => weights[age]! * game[cell]!)));
  const whole = squared(mean);
  if (games.length < 2 || whole === 0) return mean.fill(0);
  const alone = sum(games.map((game, age) => weights[age]! ** 2 * squared(game)));
  const agreed = (whole - alone) / (1 - squared(weights));
  return mean.map((value) => (value * Math.max(0, agreed)) / whole);
}

function squared(values: readonly number[]): number {
  return sum(values.map((value) => value * value));
}
