import type { Chart } from "../board/chart.ts";
import { type Cell, CELLS } from "../board/grid.ts";
import type { Random } from "../random.ts";
import { type CellPicker, highest, nearBest } from "./choice.ts";
import { type SearchWeights, searchWeightsFor } from "./search-weights.ts";
import { expectedHabits, type Memory } from "./memory/memory.ts";
import { ACCOUNTS, chancesByCell, type Estimate, estimateOf } from "./odds.ts";
import { hitsOn, type Position, positionOf } from "./position.ts";
import { searchValues } from "./search.ts";
import { filled } from "./sums.ts";

/** A hit this likely has to be fired some time, and can only tell more by being fired now. */
const SURE = 0.999;
/** The factor on the worth of searching for each live hit after the first, so that damaged ships do not pile up. */
const SEARCH_DECAY = 0.7;
/** A habit less likely than this is not worth the time that it adds to every move. */
const NEGLIGIBLE = 0.0005;
/** Cells this close to the best are ties, and are drawn, so that games differ. */
const TIE = 0.999;
/**
 * The worth of searching, and the bar for a tie, in a salvo's later shots. Searching more would sink a lone
 * fleet sooner, but loses duels, where each ship sunk takes a shot from the enemy.
 */
const SALVO = { search: 0.3, tie: 0.88 };

export function admiralAim(chart: Chart, random: Random, memory?: Memory): CellPicker {
  const position = positionOf(chart);
  const habits = expectedHabits(chart.rules, memory).filter(({ prior }) => prior > NEGLIGIBLE);
  const estimate = estimateOf(position, random, ACCOUNTS, habits);
  const { chances } = estimate;
  return (chosen) => {
    const open = position.open.filter((cell) => !chosen.includes(cell));
    const likeliest = highest(open, chances);
    if (chances[likeliest]! > SURE) return likeliest;
    const possible = open.filter((cell) => cell === likeliest || chances[cell]! > 0);
    return nearBest(
      possible,
      meritsOf(position, estimate, chosen),
      chosen.length > 0 ? SALVO.tie : TIE,
      random,
    );
  };
}

/** For each open cell, its chance of hitting a damaged ship, plus what it does to find the others. */
export function meritsOf(position: Position, estimate: Estimate, chosen: readonly Cell[] = []): number[] {
  const searchWeights = searchWeightsFor(position.rules);
  const values = searchValues(position, untestedBy(chosen, position, estimate), searchWeights);
  const waste = wasteOf(position, estimate, searchWeights);
  const searchShare =
    chosen.length > 0 ? SALVO.search : SEARCH_DECAY ** Math.max(0, position.hits.length - 1);
  const worth = searchWeights.searchWorth(position.squadrons[0]!.length) * searchShare;
  const merits = filled(CELLS, 0);
  for (const cell of position.open)
    merits[cell] =
      estimate.damaged[cell]! + worth * (values[cell]! ** searchWeights.searchCurve - waste[cell]!);
  return merits;
}

/** Leaves out the berths that a salvo's chosen cells already cross: a second shot would not find them again. */
function untestedBy(chosen: readonly Cell[], position: Position, estimate: Estimate): Estimate {
  if (chosen.length === 0) return estimate;
  const odds = position.squadrons.map(({ berths }, own) =>
    estimate.odds[own]!.map((chance, at) => (hitsOn(berths[at]!, chosen) > 0 ? 0 : chance)),
  );
  return { ...estimate, odds, undamaged: chancesByCell(position, odds).undamaged };
}

/** The penalty for each cell's chance of being in a ship's margin, against the best chance of finding a ship. */
function wasteOf({ squadrons, open }: Position, estimate: Estimate, searchWeights: SearchWeights): number[] {
  const waste = filled(CELLS, 0);
  if (!searchWeights.waste) return waste;
  const { odds, chances, damaged } = estimate;
  const bestFind = Math.max(...open.map((cell) => chances[cell]! - damaged[cell]!));
  if (bestFind <= 0) return waste;
  for (const [own, { berths, length }] of squadrons.entries()) {
    const penalty = searchWeights.waste(length) / bestFind;
    for (const [at, { margin }] of berths.entries()) {
      const weight = odds[own]![at]! * penalty;
      for (let part = 0; part < margin.length; part++) waste[margin[part]!]! += weight;
    }
  }
  return waste;
}
