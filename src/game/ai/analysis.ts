import { type Chart, chartOf, hitCount } from "../chart.ts";
import type { Random } from "../random.ts";
import type { Moment, Review } from "../review.ts";
import { highest } from "./choice.ts";
import { chancesOf, oddsOf } from "./odds.ts";
import { positionOf } from "./position.ts";

/** Judges each shot by what was knowable before it. Yields after each, so that other games can run. */
export function* analyse(finished: Chart, random: Random): Generator<void, Review> {
  const moments: Moment[] = [];
  let gained = 0;
  let offered = 0;
  for (const [before, shot] of finished.shots.entries()) {
    const chart = chartOf(finished.rules, finished.shots.slice(0, before));
    const position = positionOf(chart);
    const odds = oddsOf(position, 1000, random);
    yield;
    if (!odds) continue;
    const all = chancesOf(position, odds);
    const chances = new Map(position.open.map((cell) => [cell, Math.min(1, all[cell]!)]));
    const best = highest(position.open, all);
    const [chance, bestChance] = [chances.get(shot.cell)!, chances.get(best)!];
    const mean = [...chances.values()].reduce((sum, value) => sum + value) / chances.size;
    gained += chance - mean;
    offered += bestChance - mean;
    moments.push({ number: before + 1, shot, chart, chances, chance, best, bestChance });
  }
  const hits = hitCount(finished);
  const expectedHits = moments.reduce((sum, { chance }) => sum + chance, 0);
  const cost = ({ chance, bestChance }: Moment): number => bestChance - chance;
  return {
    skill: offered > 0 ? Math.max(0, Math.round((100 * gained) / offered)) : 0,
    expectedHits,
    hits,
    luck: hits - expectedHits,
    luckiest: moments.filter(({ shot }) => shot.result !== "miss").sort((a, b) => a.chance - b.chance)[0],
    costliest: moments
      .filter((moment) => cost(moment) > 0.1)
      .sort((a, b) => cost(b) - cost(a))
      .slice(0, 3),
  };
}
