import { analyse } from "../../src/game/ai/analysis.ts";
import { chooseShot } from "../../src/game/ai/computer.ts";
import type { Chart } from "../../src/game/chart.ts";
import type { Fleet } from "../../src/game/fleet.ts";
import { cellName } from "../../src/game/grid.ts";
import type { Random } from "../../src/game/random.ts";
import type { Review } from "../../src/game/review.ts";
import type { Ruleset } from "../../src/game/rules.ts";
import { targetRefusal } from "../../src/game/target.ts";
import type { Level } from "../../src/game/terms.ts";
import { survey, type Waters, withShot } from "../../src/game/waters.ts";

export interface Played {
  readonly chart: Chart;
  /** How long each shot took to choose, in milliseconds. */
  readonly times: readonly number[];
}

/** The computer fires until the fleet is sunk, answered by the same rules as in a real game. */
export function sink(level: Level, rules: Ruleset, fleet: Fleet, random: Random): Played {
  const times: number[] = [];
  let waters: Waters = { fleet, shots: [] };
  for (;;) {
    const chart = survey(rules, waters);
    if (chart.afloat.length === 0) return { chart, times };
    const start = performance.now();
    const cell = chooseShot(level, chart, random);
    times.push(performance.now() - start);
    if (targetRefusal(chart, cell)) throw new Error(`${level} fired at ${cellName(cell)}, which is not open`);
    waters = withShot(waters, cell);
  }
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
