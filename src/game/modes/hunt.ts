import type { Fleet } from "../board/fleet.ts";
import { ended, seatsAfloat } from "../match/endings.ts";
import { type Match, playerAt } from "../match/match.ts";
import { cellsFiredBy, chartFor, shipsOfSeat } from "../match/seas.ts";
import { fresh, person, seated } from "../match/setup.ts";
import { type Difficulty, MISSILES, type Player } from "../terms.ts";
import { DAY } from "../time.ts";
import { headerOf, type Mode } from "./mode.ts";

const [HUNTER, QUARRY] = [0, 1];

export function newHunt(player: Player, difficulty: Difficulty, fleet: Fleet, now: number): Match {
  return {
    ...fresh(now),
    terms: { mode: "hunt", firing: "single", difficulty },
    phase: "firing",
    seats: [seated(person(player), "ready"), seated({ kind: "computer", level: "normal" }, "ready")],
    seas: [[{ owner: QUARRY, fleet }]],
    first: HUNTER,
  };
}

export function missilesLeft(match: Match<"hunt">): number {
  return MISSILES[match.terms.difficulty] - cellsFiredBy(match, HUNTER).length;
}

/** One person with only so many missiles, against a fleet that never fires back. */
export const hunt: Mode<"hunt"> = {
  isHeadToHead: false,
  hasReview: true,
  teachesAdmiral: false,
  categories: ({ terms }) => ["hunt", `hunt:${terms.difficulty}`],

  /** Sinking the last ship with the last missile wins. */
  verdict(match) {
    if (seatsAfloat(match).length === 0) return ended(match, "sunk", [HUNTER]);
    return missilesLeft(match) === 0 ? ended(match, "out-of-missiles", [QUARRY]) : match;
  },
  resign: (match) => ended(match, "resigned", [QUARRY]),
  rematch: ({ terms: { mode, difficulty } }) => ({ request: { mode, difficulty } }),

  panel(game, _, times) {
    const { match, results, daily } = game;
    const { terms, ending } = match;
    const endsAt = daily && (daily.endsAt ?? (daily.day + 1) * DAY);
    const isSecret = endsAt !== undefined && times.now < endsAt;
    return {
      ...headerOf(game, times),
      kind: "hunt",
      player: playerAt(match, HUNTER)!,
      difficulty: terms.difficulty,
      daily: daily && { day: daily.day, nextAt: isSecret ? endsAt : undefined },
      chart: chartFor(match, HUNTER),
      missiles: missilesLeft(match),
      ending: ending && {
        reason: ending.reason,
        counted: ending.counted,
        totals: results?.[HUNTER]?.totals,
        fleet: isSecret || !ending.counted ? undefined : shipsOfSeat(match, QUARRY),
        daily: results?.[HUNTER]?.daily,
      },
    };
  },
};
