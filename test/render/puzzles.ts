import { openCells } from "../../src/game/board/chart.ts";
import type { Action } from "../../src/game/match/actions.ts";
import { decide } from "../../src/game/match/decide.ts";
import type { Match } from "../../src/game/match/match.ts";
import { chartFor, shipsOfSeat } from "../../src/game/match/seas.ts";
import { viewFor } from "../../src/game/modes/modes.ts";
import { newPuzzle } from "../../src/game/modes/puzzle.ts";
import { tryPuzzle } from "../../src/game/puzzle/deal.ts";
import { EXAMPLE } from "../../src/game/puzzle/example.ts";
import { hintFor, REASONS } from "../../src/game/puzzle/proofs.ts";
import { seededRandom } from "../../src/game/random.ts";
import type { PuzzleSize, Style } from "../../src/game/terms.ts";
import type { PuzzleView } from "../../src/game/views/puzzle.ts";
import { lessonOf, panel, sharedResult } from "../../src/render/screens/game.ts";
import { puzzleRules } from "../../src/render/screens/puzzle/rules.ts";
import { valueOf } from "../game/fixtures.ts";

const DAY = 21_930;
const random = seededRandom(1);
const take = (match: Match, action: Action) =>
  valueOf(decide(match, 0, action, { now: 83_000, random })).match;
const fire = (match: Match, cell: number) => take(match, { kind: "fire", cells: [cell] });

function miss(match: Match) {
  const ships = shipsOfSeat(match, 1).flatMap(({ cells }) => cells);
  return fire(
    match,
    openCells(chartFor(match, 0)).find((cell) => !ships.includes(cell))!,
  );
}

/** Each position on the way to its solution. */
function solution(match: Match): Match[] {
  return match.ending ? [match] : [match, ...solution(fire(match, hintFor(chartFor(match, 0))!.cell))];
}

const dealt = new Map<string, Match>();

/** A puzzle of this size at its start, which this reason is the easiest to open. */
function openedBy(size: PuzzleSize, reason: string) {
  while (!dealt.has(size + reason)) {
    const fleet = tryPuzzle(size, "daily", random);
    const match = fleet && newPuzzle({ id: "1", name: "Ada" }, size, fleet, 0);
    if (match) dealt.set(size + hintFor(chartFor(match, 0))!.proof.reason, match);
  }
  return dealt.get(size + reason)!;
}

function viewOf(match: Match, now = 0, isPractice = false) {
  const daily = isPractice ? undefined : { day: DAY, endsAt: Date.now(), place: { rank: 12, players: 140 } };
  const results = [
    {
      daily: daily && { streak: 365 },
      seasonPoints: daily && match.ending?.reason === "sunk" ? 1 : undefined,
    },
  ];
  return viewFor({ id: "z".repeat(9), match, daily, results }, 0, { now }) as PuzzleView;
}

/** Every screen of a puzzle of this size. Those of a turn have names that begin with "turn". */
export function puzzleScreens(style: Style, size: PuzzleSize) {
  const hard = openedBy(size, "short-line");
  const [start, second] = solution(hard);
  const [won, lost] = [solution(take(miss(hard), { kind: "hint" })).at(-1)!, miss(miss(miss(hard)))];
  const hints = REASONS.map(
    (reason) =>
      [`turn-${reason}`, panel(style, viewOf(take(openedBy(size, reason), { kind: "hint" })))] as const,
  );
  const column = hintFor(chartFor(second!, 0))!.cell % 10;
  const tallest = chartFor(start!, 0).numbers!.column.findIndex((hidden) => hidden > 0);
  return {
    rules: puzzleRules(style, { example: EXAMPLE, daily: { day: DAY, size } }),
    sizes: puzzleRules(style, { example: EXAMPLE, daily: undefined }),
    "turn-start": panel(style, viewOf(start!)),
    "turn-row": panel(style, viewOf(second!), { column }),
    "turn-row-tall": panel(style, viewOf(start!), { column: tallest }),
    "turn-last": panel(style, viewOf(solution(hard).at(-2)!)),
    more: panel(style, viewOf(start!), { isMoreOpen: true }),
    "turn-miss": panel(style, viewOf(miss(miss(hard)))),
    "turn-hint-missed": panel(style, viewOf(miss(take(hard, { kind: "hint" })))),
    "turn-refused": panel(style, viewOf(second!), {}, { why: "cell-spent", cell: 0, mark: "clear" }),
    ...Object.fromEntries(hints),
    flawless: panel(style, viewOf(solution(hard).at(-1)!)),
    won: panel(style, viewOf(won)),
    lost: panel(style, viewOf(lost)),
    revealed: panel(style, viewOf(lost, Infinity)),
    practised: panel(style, viewOf(won, 0, true)),
    lesson: lessonOf(style, viewOf(lost))!,
    share: sharedResult(style, viewOf(won))!,
  };
}
