import { analyse } from "../../src/game/review/analysis.ts";
import { chooseSalvo } from "../../src/game/ai/computer.ts";
import type { Memory } from "../../src/game/ai/memory/memory.ts";
import { type Chart, chartOf } from "../../src/game/board/chart.ts";
import type { Fleet } from "../../src/game/board/fleet.ts";
import { type Cell, cellName } from "../../src/game/board/grid.ts";
import type { Random } from "../../src/game/random.ts";
import type { Review } from "../../src/game/views/review.ts";
import type { Ruleset } from "../../src/game/board/rules.ts";
import { targetRefusal } from "../../src/game/board/target.ts";
import type { Level } from "../../src/game/terms.ts";
import { survey } from "../../src/game/board/waters.ts";
import { type Clock, wallClock } from "./figures.ts";

export interface Played {
  readonly chart: Chart;
  /** How many shots each move had. */
  readonly salvos: readonly number[];
  /** How long each move took to choose, in milliseconds. */
  readonly times: readonly number[];
}

interface Conditions {
  /** Shots a turn. */
  readonly salvo?: number;
  readonly memory?: Memory | undefined;
  readonly clock?: Clock;
}

/** The computer fires until the fleet is sunk. */
export function sink(
  level: Level,
  rules: Ruleset,
  fleet: Fleet,
  random: Random,
  { salvo = 1, memory, clock = wallClock }: Conditions = {},
): Played {
  const times: number[] = [];
  const salvos: number[] = [];
  let chart = chartOf(rules, []);
  while (chart.afloat.length > 0) {
    const start = clock();
    const cells = chooseSalvo(level, chart, salvo, random, memory);
    times.push(clock() - start);
    salvos.push(cells.length);
    chart = answer(chart, fleet, cells);
  }
  return { chart, salvos, times };
}

/** The chart after one more turn, answered by the same rules as in a real game. */
function answer(chart: Chart, fleet: Fleet, cells: readonly Cell[]): Chart {
  const closed = cells.find((cell, at) => targetRefusal(chart, cell) ?? cells.indexOf(cell) < at);
  if (closed !== undefined) throw new Error(`The computer fired at ${cellName(closed)}, which is not open`);
  return survey(chart.rules, { fleet, shots: [...chart.shots.map(({ cell }) => cell), ...cells] });
}

/** Whether the first player wins a duel of salvos between two computers. */
export function firstWins(
  levels: readonly [Level, Level],
  rules: Ruleset,
  fleets: readonly [Fleet, Fleet],
  random: Random,
): boolean {
  const charts = fleets.map(() => chartOf(rules, []));
  for (let turn = 0; ; turn++) {
    const [own, other] = [turn % 2, (turn + 1) % 2];
    const ships = charts[other]!.afloat.length;
    const salvo = chooseSalvo(levels[own]!, charts[own]!, turn === 0 ? Math.floor(ships / 2) : ships, random);
    charts[own] = answer(charts[own]!, fleets[other]!, salvo);
    if (charts[own].afloat.length === 0) return own === 0;
  }
}

export function reviewOf(chart: Chart, random: Random, salvos?: readonly number[]): Review {
  return withoutPause(analyse(chart, random, salvos));
}

export function withoutPause<T>(work: Generator<void, T>): T {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}
