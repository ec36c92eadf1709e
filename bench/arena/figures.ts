import { createHistogram } from "node:perf_hooks";
import { below, type Random, seededRandom } from "../../src/game/random.ts";

/** A time in milliseconds. */
export type Clock = () => number;

export const wallClock: Clock = () => performance.now();

/** What this process has used, which other work on the machine hardly changes. */
export const cpuClock: Clock = () => {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
};

/** Returns a function that gives the next of many unrelated streams. */
export function streamsFrom(seed: number): () => Random {
  const seeds = seededRandom(seed);
  return () => seededRandom(below(seeds, 2 ** 32));
}

export interface Timing {
  readonly msPerMove: number;
  readonly p99Ms: number;
}

const NS_PER_MS = 1e6;

export function moveTimer(): { add: (times: readonly number[]) => void; timing: () => Timing } {
  const nanoseconds = createHistogram();
  return {
    add(times) {
      for (const time of times) nanoseconds.record(Math.max(1, Math.round(time * NS_PER_MS)));
    },
    timing: () => ({
      msPerMove: nanoseconds.mean / NS_PER_MS,
      p99Ms: nanoseconds.percentile(99) / NS_PER_MS,
    }),
  };
}

export function meanOf(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value) / values.length;
}

/** The standard error of the mean; 0 for a single value, which has no spread to measure. */
export function stderrOf(values: readonly number[]): number {
  const mean = meanOf(values);
  return Math.sqrt(meanOf(values.map((value) => (value - mean) ** 2)) / Math.max(1, values.length - 1));
}
