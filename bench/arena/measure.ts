import { createHistogram } from "node:perf_hooks";
import type { Fleet } from "../../src/game/fleet.ts";
import { cellName } from "../../src/game/grid.ts";
import { below, type Random, seededRandom } from "../../src/game/random.ts";
import { reviewOf, sink } from "./games.ts";
import { layOut } from "./layouts.ts";
import type { Options } from "./options.ts";

export interface Figures {
  readonly games: number;
  /** Shots to sink a fleet. */
  readonly mean: number;
  readonly stderr: number;
  readonly msPerMove: number;
  readonly p99Ms: number;
  readonly skill?: number;
  /** In hits a game. */
  readonly luck?: number;
  readonly luckStderr?: number;
  readonly shots?: readonly (readonly string[])[];
}

const NS_PER_MS = 1e6;

/** Plays `games` games: on `fleets` in turn if they are given, else on fleets laid out from the seed. */
export function measure(
  { level, rules, layout, seed, review, trace }: Options,
  games: number,
  fleets: readonly Fleet[] | undefined,
  onGame: () => void,
): Figures {
  const seeds = seededRandom(seed);
  const newStream = (): Random => seededRandom(below(seeds, 2 ** 32));
  const lengths: number[] = [];
  const nanoseconds = createHistogram();
  const skills: number[] = [];
  const lucks: number[] = [];
  const shots: string[][] = [];

  for (let game = 0; game < games; game++) {
    // Separate streams: the gunner's must say nothing of the fleet, and every level must meet the same fleets.
    const [dealing, firing] = [newStream(), newStream()];
    const played = sink(
      level,
      rules,
      fleets?.[game % fleets.length] ?? layOut(layout, rules, dealing),
      firing,
    );
    lengths.push(played.chart.shots.length);
    for (const time of played.times) nanoseconds.record(Math.max(1, Math.round(time * NS_PER_MS)));
    if (trace) shots.push(played.chart.shots.map(({ cell }) => cellName(cell)));
    if (review) {
      const { skill, luck } = reviewOf(played.chart, firing);
      skills.push(skill);
      lucks.push(luck);
    }
    onGame();
  }

  return {
    games,
    mean: meanOf(lengths),
    stderr: stderrOf(lengths),
    msPerMove: nanoseconds.mean / NS_PER_MS,
    p99Ms: nanoseconds.percentile(99) / NS_PER_MS,
    ...(review && { skill: meanOf(skills), luck: meanOf(lucks), luckStderr: stderrOf(lucks) }),
    ...(trace && { shots }),
  };
}

function meanOf(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value) / values.length;
}

/** The standard error of the mean; 0 for a single value, which has no spread to measure. */
function stderrOf(values: readonly number[]): number {
  const mean = meanOf(values);
  return Math.sqrt(meanOf(values.map((value) => (value - mean) ** 2)) / Math.max(1, values.length - 1));
}
