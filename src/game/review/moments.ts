import { type Chart, chartOf, type Shot } from "../board/chart.ts";
import type { Random } from "../random.ts";
import type { Moment } from "../views/review.ts";
import { estimateOf } from "../ai/odds.ts";
import { positionOf } from "../ai/position.ts";
import { closeChances } from "./chances.ts";
import { reasonFor } from "./reasons.ts";
import { type Verdict, verdictsOn } from "./verdicts.ts";

/** A miss is costly when it gave up at least this much chance, and this share of what was on offer. */
const COSTLY = { chance: 0.05, share: 0.4 };
/** A smaller difference between two chances may be noise, and teaches nothing. */
const NOTABLE = 0.03;

/** Shots that were chosen together, and all that was known then. */
export interface ChosenShots {
  readonly chart: Chart;
  readonly shots: readonly Shot[];
}

/** `salvos` is how many shots each turn had. Without it, each shot was answered before the next was chosen. */
export function choicesOf(
  { rules, shots }: Chart,
  salvos: readonly number[] = shots.map(() => 1),
): ChosenShots[] {
  let fired = 0;
  return salvos.map((size) => ({
    chart: chartOf(rules, shots.slice(0, fired)),
    shots: shots.slice(fired, (fired += size)),
  }));
}

export function isCostly({ cost, bestChance }: Verdict): boolean {
  return cost >= Math.max(COSTLY.chance, COSTLY.share * bestChance);
}

/** The shots of a turn, closely judged. Undefined if their chances cannot be known well enough to show. */
export function* momentsOf(
  { chart, shots }: ChosenShots,
  random: Random,
): Generator<void, Moment[] | undefined> {
  const position = positionOf(chart);
  const estimate = estimateOf(position, random);
  const byCell = yield* closeChances(position, random);
  if (!byCell) return undefined;

  const chances = new Map(position.open.map((cell) => [cell, Math.min(1, byCell[cell]!)]));
  const cells = shots.map(({ cell }) => cell);
  return verdictsOn(cells, position, estimate, byCell).map((verdict, at): Moment => {
    const { chance, best, bestChance } = verdict;
    const shot = shots[at]!;
    const grade = gradeOf(verdict);
    const isWorse = grade === "weak" || grade === "costly";
    const reason = isWorse ? reasonFor(chart, position, shot.cell, best) : undefined;
    return {
      number: chart.shots.length + at + 1,
      shot,
      chart,
      chances,
      chance,
      best,
      bestChance,
      grade,
      reason,
    };
  });
}

function gradeOf(verdict: Verdict): Moment["grade"] {
  if (verdict.bestChance - verdict.chance < NOTABLE) return "best";
  if (verdict.isSound) return "sound";
  return isCostly(verdict) ? "costly" : "weak";
}
