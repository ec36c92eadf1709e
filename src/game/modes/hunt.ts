import type { Fleet } from "../board/fleet.ts";
import { ended, seatsAfloat } from "../match/endings.ts";
import { type Match, playerAt } from "../match/match.ts";
import { cellsFiredBy, chartFor, shipsOfSeat } from "../match/seas.ts";
import { againstHiddenFleet, QUARRY, SEEKER } from "../match/setup.ts";
import { type Difficulty, MISSILES, type Player } from "../terms.ts";
import { dailyViewOf, headerOf, type Mode } from "./mode.ts";

export function newHunt(player: Player, difficulty: Difficulty, fleet: Fleet, now: number): Match {
  return { ...againstHiddenFleet(player, fleet, now), terms: { mode: "hunt", firing: "single", difficulty } };
}

export function missilesLeft(match: Match<"hunt">): number {
  return MISSILES[match.terms.difficulty] - cellsFiredBy(match, SEEKER).length;
}

/** One person with only so many missiles, against a fleet that never fires back. */
export const hunt: Mode<"hunt"> = {
  isHeadToHead: false,
  hasReview: true,
  teachesAdmiral: false,
  categories: ({ terms }, isDaily) => (isDaily ? ["daily"] : ["hunt", `hunt:${terms.difficulty}`]),

  /** Sinking the last ship with the last missile wins. */
  verdict(match) {
    if (seatsAfloat(match).length === 0) return ended(match, "sunk", [SEEKER]);
    return missilesLeft(match) === 0 ? ended(match, "out-of-missiles", [QUARRY]) : match;
  },
  resign: (match) => ended(match, "resigned", [QUARRY]),
  rematch: ({ terms: { mode, difficulty } }) => ({ request: { mode, difficulty } }),

  panel(game, _, times) {
    const { match, results } = game;
    const { terms, ending } = match;
    const daily = dailyViewOf(game, times);
    return {
      ...headerOf(game, times),
      kind: "hunt",
      player: playerAt(match, SEEKER)!,
      difficulty: terms.difficulty,
      daily,
      chart: chartFor(match, SEEKER),
      missiles: missilesLeft(match),
      ending: ending && {
        reason: ending.reason,
        counted: ending.counted,
        totals: results?.[SEEKER]?.totals,
        fleet: daily?.nextAt !== undefined || !ending.counted ? undefined : shipsOfSeat(match, QUARRY),
        daily: results?.[SEEKER]?.daily,
      },
    };
  },
};
