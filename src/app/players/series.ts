import { ordinal, rate, rating } from "openskill";
import type { Totals } from "../../game/views/standings.ts";
import { MAX_POINTS } from "../../store/records/players.ts";

// The arithmetic of ratings. All of it is pure.

export interface Skill {
  readonly mu: number;
  readonly sigma: number;
}

/** One player's duels against one rival in a day, and both their skills before the first. */
interface Series extends Totals {
  readonly own: Skill;
  readonly rival: Skill;
  /** 1, and one more for each earlier day on which the player met this rival, with nobody else in between. */
  readonly dayInRow: number;
}

export const NEWCOMER: Skill = rating();

/** Each duel adds this share of the one before to the weight of its series. */
const REPEAT_WEIGHT = 1 / 4;
/** After this many days with one rival alone, each day weighs that share of the day before too. */
const FULL_DAYS = 2;

/** OpenSkill's cautious estimate, three deviations under the mean, on a scale that starts at 1000. */
export function pointsOf(skill: Skill): number {
  return Math.max(0, Math.min(MAX_POINTS, Math.round(1000 + 40 * ordinal(skill))));
}

export function newSeries(own: Skill, rival: Skill, dayInRow = 1): Series {
  const bare = ({ mu, sigma }: Skill): Skill => ({ mu, sigma });
  return { own: bare(own), rival: bare(rival), dayInRow, played: 0, won: 0 };
}

/**
 * A series is rated as one result, the share of it that was won. So the order of its duels does not matter, and
 * however long it goes on, it weighs less than a duel and a third.
 */
function skillAfter({ own, rival, dayInRow, played, won }: Series): Skill {
  if (played === 0) return own;
  // Without `limitSigma`, growing doubt could cost a favourite points for a win.
  const [[win]] = rate([[own], [rival]], { limitSigma: true });
  const [, [loss]] = rate([[rival], [own]], { limitSigma: true });
  const dayWeight = REPEAT_WEIGHT ** Math.max(0, dayInRow - FULL_DAYS);
  const weight = (dayWeight * (1 - REPEAT_WEIGHT ** played)) / (1 - REPEAT_WEIGHT);
  const moved = (part: keyof Skill): number =>
    own[part] + weight * ((won * win[part] + (played - won) * loss[part]) / played - own[part]);
  return { mu: moved("mu"), sigma: moved("sigma") };
}

/** Adds a duel to a series. `skill` moves by the difference, since other duels may have moved it meanwhile. */
export function withDuel(skill: Skill, before: Series, won: boolean): { skill: Skill; series: Series } {
  const series = { ...before, played: before.played + 1, won: before.won + Number(won) };
  const [old, next] = [skillAfter(before), skillAfter(series)];
  return {
    skill: { mu: skill.mu + next.mu - old.mu, sigma: (skill.sigma * next.sigma) / old.sigma },
    series,
  };
}
