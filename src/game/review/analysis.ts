import type { Chart, Shot } from "../board/chart.ts";
import type { Random } from "../random.ts";
import { GOOD_SKILL, type Moment, type Review, type SkillAndLuck } from "../views/review.ts";
import { estimateOf } from "../ai/odds.ts";
import { positionOf } from "../ai/position.ts";
import { roughChances } from "./chances.ts";
import { type ChosenShots, choicesOf, isCostly, momentsOf } from "./moments.ts";
import { type Verdict, verdictsOn } from "./verdicts.ts";
import { sum } from "../ai/sums.ts";

const COSTLIEST_SHOWN = 3;
/** How many shots get a close look as the luckiest, and as the costliest, which bounds the work. */
const CANDIDATES = { lucky: 2, costly: 5 };

interface Judged extends Verdict {
  readonly shot: Shot;
  readonly choice: ChosenShots;
}

// Each of these judges shots by what was knowable before them, and yields often, so that other games can run.
// `salvos` is how many shots each turn had, in a game of salvos.

/** Skill and luck alone. From the same random stream they are those of `analyse`. */
export function* rateShots(
  chart: Chart,
  random: Random,
  salvos?: readonly number[],
): Generator<void, SkillAndLuck> {
  return skillAndLuckOf(yield* judge(choicesOf(chart, salvos), random));
}

export function* analyse(chart: Chart, random: Random, salvos?: readonly number[]): Generator<void, Review> {
  const judged = yield* judge(choicesOf(chart, salvos), random);
  const hits = judged.filter(({ shot }) => shot.result !== "miss").toSorted((a, b) => a.chance - b.chance);
  const misses = judged
    .filter(({ shot, cost }) => shot.result === "miss" && cost > 0)
    .toSorted((a, b) => b.cost - a.cost);
  const skillAndLuck = skillAndLuckOf(judged);

  // Rough chances only nominate a shot. Close ones decide, so that noise picks no lesson.
  const lucky = yield* lookCloser(hits.slice(0, CANDIDATES.lucky), random);
  let costliest = (yield* lessonsAmong(misses.filter(isCostly), random)).filter(
    ({ grade }) => grade === "costly",
  );
  // A low skill can come of many small losses. The largest of those is then the lesson.
  if (costliest.length === 0 && skillAndLuck.skill < GOOD_SKILL)
    costliest = (yield* lessonsAmong(misses, random)).slice(0, 1);
  return {
    ...skillAndLuck,
    luckiest: lucky.toSorted((a, b) => a.chance - b.chance)[0],
    costliest: onceEach(costliest).slice(0, COSTLIEST_SHOWN),
  };
}

/** Those of the first few misses that a close look finds a reason against, costliest first. */
function* lessonsAmong(misses: readonly Judged[], random: Random): Generator<void, Moment[]> {
  const moments = yield* lookCloser(onceEach(misses).slice(0, CANDIDATES.costly), random);
  return moments
    .filter(({ reason }) => reason)
    .toSorted((a, b) => b.bestChance - b.chance - (a.bestChance - a.chance));
}

function* judge(choices: readonly ChosenShots[], random: Random): Generator<void, Judged[]> {
  const judged: Judged[] = [];
  for (const choice of choices) {
    const position = positionOf(choice.chart);
    const estimate = estimateOf(position, random);
    const chances = (yield* roughChances(position, random)) ?? estimate.chances;
    const cells = choice.shots.map(({ cell }) => cell);
    for (const [at, verdict] of verdictsOn(cells, position, estimate, chances).entries())
      judged.push({ ...verdict, shot: choice.shots[at]!, choice });
    yield;
  }
  return judged;
}

function* lookCloser(judged: readonly Judged[], random: Random): Generator<void, Moment[]> {
  const moments: Moment[] = [];
  for (const choice of new Set(judged.map((verdict) => verdict.choice)))
    moments.push(...((yield* momentsOf(choice, random)) ?? []));
  return moments.filter((moment) => judged.some(({ shot }) => shot === moment.shot));
}

/** Overlooking the same cell again and again is one lesson. */
function onceEach<T extends Pick<Moment, "best">>(shots: readonly T[]): T[] {
  return shots.filter(({ best }, at) => shots.findIndex((other) => other.best === best) === at);
}

/** Skill is the share of blind fire's cost that the player avoided. */
function skillAndLuckOf(judged: readonly Judged[]): SkillAndLuck {
  const blindCost = sum(judged.map((verdict) => verdict.blindCost));
  const cost = sum(judged.map((verdict) => verdict.cost));
  const hits = judged.filter(({ shot }) => shot.result !== "miss").length;
  const expectedHits = sum(judged.map(({ chance }) => chance));
  return {
    skill: blindCost === 0 ? 0 : Math.max(0, Math.round(100 * (1 - cost / blindCost))),
    expectedHits,
    hits,
    luck: hits - expectedHits,
  };
}
