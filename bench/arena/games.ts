import { analyse } from "../../src/game/ai/analysis.ts";
import { chooseSalvo } from "../../src/game/ai/computer.ts";
import { type Chart, chartOf } from "../../src/game/chart.ts";
import type { Fleet } from "../../src/game/fleet.ts";
import { type Cell, cellName } from "../../src/game/grid.ts";
import type { Random } from "../../src/game/random.ts";
import type { Review } from "../../src/game/review.ts";
import type { Ruleset } from "../../src/game/rules.ts";
import { targetRefusal } from "../../src/game/target.ts";
import type { Level } from "../../src/game/terms.ts";
import { survey } from "../../src/game/waters.ts";

export interface Played {
  readonly chart: Chart;
  /** How long each move took to choose, in milliseconds. */
  readonly times: readonly number[];
}

/** The computer fires until the fleet is sunk, `salvo` shots a turn. */
export function sink(level: Level, rules: Ruleset, fleet: Fleet, random: Random, salvo = 1): Played {
  const times: number[] = [];
  let chart = chartOf(rules, []);
  while (chart.afloat.length > 0) {
    const start = performance.now();
    const cells = chooseSalvo(level, chart, salvo, random);
    times.push(performance.now() - start);
    chart = answer(chart, fleet, cells);
  }
  return { chart, times };
}

/** The chart after one more turn, answered by the same rules as in a real game. */
export function answer(chart: Chart, fleet: Fleet, cells: readonly Cell[]): Chart {
  const closed = cells.find((cell, at) => targetRefusal(chart, cell) ?? cells.indexOf(cell) < at);
  if (closed !== undefined) throw new Error(`The computer fired at ${cellName(closed)}, which is not open`);
  return survey(chart.rules, { fleet, shots: [...chart.shots.map(({ cell }) => cell), ...cells] });
}

export function reviewOf(chart: Chart, random: Random): Review {
  return withoutPause(analyse(chart, random));
}

export function withoutPause<T>(work: Generator<void, T>): T {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}
