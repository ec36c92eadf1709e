import { type Chart, chartOf, type Shot } from "../chart.ts";
import type { Cell } from "../grid.ts";
import type { Random } from "../random.ts";
import type { Moment, Review } from "../review.ts";
import { meritsOf } from "./admiral.ts";
import { highest } from "./choice.ts";
import { type Estimate, estimateOf } from "./odds.ts";
import { type Position, positionOf } from "./position.ts";
import { sampleChances } from "./sampling.ts";
import { sum } from "./sums.ts";

/** Fleets imagined for each shot. */
const SAMPLES = 200;
/** A cell is sound when its merit is this near the top, as a share of the range over the grid. */
const SOUND = 0.05;
/** A miss is costly when it gave up at least this much chance, and this share of what was on offer. */
const COSTLY = { chance: 0.05, share: 0.4 };
const COSTLIEST_SHOWN = 3;

interface Verdict {
  readonly moment: Moment;
  /** The chance of a hit that the shot gave up. */
  readonly cost: number;
  /** The same for a shot at random. */
  readonly blindCost: number;
}

/** Judges each shot by what was knowable before it. Yields often, so that other games can run. */
export function* analyse({ rules, shots }: Chart, random: Random): Generator<void, Review> {
  const verdicts: Verdict[] = [];
  for (const [before, shot] of shots.entries()) {
    verdicts.push(yield* judge(chartOf(rules, shots.slice(0, before)), shot, random));
    yield;
  }

  const moments = verdicts.map(({ moment }) => moment);
  const hits = moments.filter(({ shot }) => shot.result !== "miss");
  const expectedHits = sum(moments.map(({ chance }) => chance));
  return {
    skill: skillOf(verdicts),
    expectedHits,
    hits: hits.length,
    luck: hits.length - expectedHits,
    luckiest: hits.toSorted((a, b) => a.chance - b.chance)[0],
    costliest: costliestOf(verdicts),
  };
}

function* judge(chart: Chart, shot: Shot, random: Random): Generator<void, Verdict> {
  const position = positionOf(chart);
  const { open } = position;
  const estimate = estimateOf(position, random);
  const sampled = (yield* sampleChances(position, estimate.findings, SAMPLES, random)) ?? estimate.chances;
  const chances = new Map(open.map((cell) => [cell, Math.min(1, sampled[cell]!)]));
  const chance = chances.get(shot.cell)!;
  // Of cells that are equal but for rounding, the one that was chosen is shown as the best.
  const likeliest = highest(open, sampled);
  const best = chances.get(likeliest)! - chance < 1e-9 ? shot.cell : likeliest;
  const bestChance = chances.get(best)!;

  const sound = soundCells(position, estimate);
  const costOf = (cell: Cell): number => (sound.has(cell) ? 0 : Math.max(0, bestChance - chances.get(cell)!));
  return {
    moment: { number: chart.shots.length + 1, shot, chart, chances, chance, best, bestChance },
    cost: costOf(shot.cell),
    blindCost: sum(open.map(costOf)) / open.length,
  };
}

/** The cells that the admiral would consider. One may be less likely than the best, to save shots later. */
function soundCells(position: Position, estimate: Estimate): Set<Cell> {
  const merits = meritsOf(position, estimate);
  const possible = position.open.filter((cell) => estimate.chances[cell]! > 0);
  const range = possible.map((cell) => merits[cell]!);
  const bar = Math.max(...range) - SOUND * (Math.max(...range) - Math.min(...range));
  return new Set(possible.filter((cell) => merits[cell]! >= bar));
}

/** The share of blind fire's cost that the player avoided. */
function skillOf(verdicts: readonly Verdict[]): number {
  const blindCost = sum(verdicts.map((verdict) => verdict.blindCost));
  const cost = sum(verdicts.map((verdict) => verdict.cost));
  return blindCost === 0 ? 0 : Math.max(0, Math.round(100 * (1 - cost / blindCost)));
}

/** Overlooking the same cell again and again is one lesson, so it is shown once. */
function costliestOf(verdicts: readonly Verdict[]): Moment[] {
  return verdicts
    .filter(({ moment }) => moment.shot.result === "miss")
    .filter(({ cost, moment }) => cost >= Math.max(COSTLY.chance, COSTLY.share * moment.bestChance))
    .toSorted((a, b) => b.cost - a.cost)
    .map(({ moment }) => moment)
    .filter(({ best }, at, all) => all.findIndex((other) => other.best === best) === at)
    .slice(0, COSTLIEST_SHOWN);
}
