import { setImmediate } from "node:timers/promises";
import { LRUCache } from "lru-cache";
import { analyse, rateShots } from "../../game/review/analysis.ts";
import { type ChosenShots, choicesOf, momentsOf } from "../../game/review/moments.ts";
import { rateHiding } from "../../game/review/hiding.ts";
import { salvosOf } from "../../game/match/learning.ts";
import type { Match, Seat } from "../../game/match/match.ts";
import { chartFor, fleetOf, rulesOf } from "../../game/match/seas.ts";
import { type Random, seededRandom } from "../../game/random.ts";
import type { Hiding, Moment, Review, SkillAndLuck } from "../../game/views/review.ts";
import type { Queues } from "../core/queues.ts";

// The slow work on a finished match. It lets other games run as it goes, and reads the same every time.

type Analysis<T> = (match: Match, seat: Seat, random: Random) => Generator<void, T>;

async function inSlices<T>(work: (random: Random) => Generator<void, T>): Promise<T> {
  const steps = work(seededRandom(1));
  for (let step = steps.next(); ; step = steps.next()) {
    if (step.done) return step.value;
    await setImmediate();
  }
}

/** One at a time, so that many reviews cost other games no more of each tick than one does. */
function inTurn<T>(queues: Queues, work: (random: Random) => Generator<void, T>): Promise<T> {
  return queues.run("reviews", () => inSlices(work));
}

/** Keeps each answer while players step through a review. Two who ask at once share the work. */
function cached<T extends object>(
  work: Analysis<T>,
): (queues: Queues, match: Match, seat: Seat) => Promise<T> {
  const answers = new LRUCache<string, Promise<T>>({ max: 100 });
  return (queues, match, seat) => {
    const key = JSON.stringify([match.terms, match.seas, match.log, seat]);
    const answer = answers.get(key) ?? inTurn(queues, (random) => work(match, seat, random));
    answers.set(key, answer);
    return answer;
  };
}

const rateSeat: Analysis<SkillAndLuck> = (match, seat, random) =>
  rateShots(chartFor(match, seat), random, salvosOf(match, seat));

export const skillAndLuckOf = cached(rateSeat);

/** For the trend. It takes no place in the reviews' queue, so nobody's Review waits for it. */
export async function skillOf(match: Match, seat: Seat): Promise<number> {
  return (await inSlices((random) => rateSeat(match, seat, random))).skill;
}

export const reviewOf = cached<Review>((match, seat, random) =>
  analyse(chartFor(match, seat), random, salvosOf(match, seat)),
);

/** For a seat that has a fleet. */
export const hidingOf = cached<Hiding>((match, seat, random) =>
  rateHiding(rulesOf(match), fleetOf(match, seat)!, random),
);

/** The turn that held a seat's shot of this number. */
export function choiceOf(match: Match, seat: Seat, number: number): ChosenShots {
  const choices = choicesOf(chartFor(match, seat), salvosOf(match, seat));
  return choices.findLast(({ chart }) => chart.shots.length < number)!;
}

export function judgeTurn(queues: Queues, choice: ChosenShots): Promise<Moment[] | undefined> {
  return inTurn(queues, (random) => momentsOf(choice, random));
}
