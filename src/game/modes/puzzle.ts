import type { Chart } from "../board/chart.ts";
import type { Fleet } from "../board/fleet.ts";
import type { Cell } from "../board/grid.ts";
import { survey } from "../board/waters.ts";
import { changed } from "../match/actions.ts";
import { ended, seatsAfloat } from "../match/endings.ts";
import { type Match, participantAt, playerAt, withParticipant } from "../match/match.ts";
import { cellsFiredBy, chartFor, fleetOf, rulesOf, shipsOfSeat } from "../match/seas.ts";
import { againstHiddenFleet, QUARRY, SEEKER } from "../match/setup.ts";
import { missesOf } from "../puzzle/deal.ts";
import { hintFor } from "../puzzle/proofs.ts";
import { refuse } from "../result.ts";
import { type Player, type PuzzleSize, SPARE_MISSILES } from "../terms.ts";
import type { Hint, PuzzleEnding, PuzzleView } from "../views/puzzle.ts";
import { dailyViewOf, headerOf, type Mode } from "./mode.ts";

export function newPuzzle(player: Player, size: PuzzleSize, fleet: Fleet, now: number): Match {
  const terms = { mode: "puzzle", firing: "single", size } as const;
  return { ...againstHiddenFleet(player, fleet, now), terms, timedFrom: now };
}

function hintsOf(match: Match): readonly { cell: Cell; turn: number }[] {
  return participantAt(match, SEEKER).hints ?? [];
}

/** Misses and hints. The miss that loses makes one more than there are spare missiles. */
function spent(match: Match): number {
  return missesOf(chartFor(match, SEEKER)) + hintsOf(match).length;
}

export function sparesUsed(match: Match): number {
  return Math.min(spent(match), SPARE_MISSILES);
}

/** A hint is paid for, so it stays until its cell is sunk, with its reason as that now stands. */
function openHint(match: Match): Hint | undefined {
  const [chart, cell] = [chartFor(match, SEEKER), hintsOf(match).at(-1)?.cell];
  return cell === undefined || chart.marks[cell] ? undefined : hintFor(chart, cell);
}

function lessonOf(match: Match): PuzzleEnding["lesson"] {
  const cells = cellsFiredBy(match, SEEKER);
  const turn = chartFor(match, SEEKER).shots.findLastIndex(({ result }) => result === "miss");
  if (turn < 0) return undefined;
  const before: Chart = survey(rulesOf(match), {
    fleet: fleetOf(match, QUARRY)!,
    shots: cells.slice(0, turn),
  });
  const hint = hintFor(before);
  return hint && { missed: cells[turn]!, hint };
}

function movesOf(match: Match): PuzzleView["moves"] {
  const shots = chartFor(match, SEEKER).shots.map(({ result }) => (result === "miss" ? "miss" : "sunk"));
  return hintsOf(match).reduceRight<PuzzleView["moves"]>(
    (moves, { turn }) => moves.toSpliced(turn, 0, "hint"),
    shots,
  );
}

/** Seeing the grid is the attempt, so a loss counts even before the first shot. */
function lost(match: Match, reason: "resigned" | "out-of-missiles"): Match {
  return { ...ended(match, reason, [QUARRY]), ending: { reason, winners: [QUARRY], counted: true } };
}

/** Battleship solitaire: one person finds a fleet by logic, from how many ship cells each line hides. */
export const puzzle: Mode<"puzzle"> = {
  isHeadToHead: false,
  hasReview: false,
  teachesAdmiral: false,
  categories: (_, isDaily) => [isDaily ? "puzzle" : "practice"],

  verdict(match) {
    if (seatsAfloat(match).length === 0) return ended(match, "sunk", [SEEKER]);
    return spent(match) > SPARE_MISSILES ? lost(match, "out-of-missiles") : match;
  },
  resign: (match) => lost(match, "resigned"),
  rematch: ({ terms: { mode, size } }) => ({ request: { mode, size } }),

  hint(match) {
    if (openHint(match)) return changed(match);
    const chart = chartFor(match, SEEKER);
    const cell = hintFor(chart)?.cell;
    if (cell === undefined || spent(match) >= SPARE_MISSILES) return refuse({ why: "no-hint" });
    const hints = [...hintsOf(match), { cell, turn: chart.shots.length }];
    return changed(withParticipant(match, SEEKER, { hints }), { kind: "aimed", secretOf: SEEKER });
  },

  panel(game, _, times) {
    const { match, results } = game;
    const { ending } = match;
    const daily = dailyViewOf(game, times);
    return {
      ...headerOf(game, times),
      kind: "puzzle",
      player: playerAt(match, SEEKER)!,
      daily,
      chart: chartFor(match, SEEKER),
      moves: movesOf(match),
      sparesUsed: sparesUsed(match),
      hint: ending ? undefined : openHint(match),
      ending: ending && {
        reason: ending.reason,
        counted: ending.counted,
        seconds: ending.seconds ?? 0,
        fleet: daily?.nextAt === undefined ? shipsOfSeat(match, QUARRY) : undefined,
        lesson: lessonOf(match),
        daily: results?.[SEEKER]?.daily,
        seasonPoints: results?.[SEEKER]?.seasonPoints,
      },
    };
  },
};
