import { type Chart, openCells } from "../../src/game/board/chart.ts";
import type { Fleet } from "../../src/game/board/fleet.ts";
import type { Cell } from "../../src/game/board/grid.ts";
import { missesOf, playOut, tryPuzzle } from "../../src/game/puzzle/deal.ts";
import { hunches } from "../../src/game/puzzle/hunches.ts";
import { proofOf, REASONS } from "../../src/game/puzzle/proofs.ts";
import { PUZZLE_RULES } from "../../src/game/puzzle/sizes.ts";
import { pick, type Random } from "../../src/game/random.ts";
import { type PuzzleSize, SPARE_MISSILES } from "../../src/game/terms.ts";
import type { Proof } from "../../src/game/views/puzzle.ts";
import { meanOf, moveTimer, streamsFrom } from "./figures.ts";
import type { Options } from "./options.ts";

/** Gives the cells that it would as soon fire at. */
type Solver = (chart: Chart) => readonly Cell[];

/** It knows the reasons up to this one, and follows a hunch when they prove nothing. */
function reasoner(hardest: Proof["reason"]): Solver {
  return (chart) => {
    const proof = proofOf(chart);
    return proof && REASONS.indexOf(proof.reason) <= REASONS.indexOf(hardest)
      ? proof.certain
      : hunches(chart);
  };
}

const SOLVERS: Readonly<Record<string, Solver>> = {
  "random fire": openCells,
  "largest numbers": hunches,
  "first reason": reasoner("full-line"),
  "first two reasons": reasoner("longest-ship"),
  "all three reasons": reasoner("short-line"),
};

export interface PuzzleFigures {
  readonly size: PuzzleSize;
  readonly games: number;
  readonly msPerDeal: number;
  readonly p99Ms: number;
  /** The shares of puzzles that each solves, and solves without a miss. */
  readonly solvers: readonly { readonly name: string; readonly solved: number; readonly flawless: number }[];
}

function deal(size: PuzzleSize, random: Random): Fleet {
  for (;;) {
    const fleet = tryPuzzle(size, "daily", random);
    if (fleet) return fleet;
  }
}

export function measurePuzzles(
  { seed, clock }: Options,
  size: PuzzleSize,
  games: number,
  onGame: () => void,
): PuzzleFigures {
  const newStream = streamsFrom(seed);
  const timer = moveTimer();
  const fleets = Array.from({ length: games }, () => {
    const start = clock();
    const fleet = deal(size, newStream());
    timer.add([clock() - start]);
    onGame();
    return fleet;
  });
  const solvers = Object.entries(SOLVERS).map(([name, solver]) => {
    const random = newStream();
    const misses = fleets.map((fleet) =>
      missesOf(playOut(PUZZLE_RULES[size], fleet, (chart) => pick(random, solver(chart)))),
    );
    const within = (allowed: number): number => meanOf(misses.map((count) => Number(count <= allowed)));
    return { name, solved: within(SPARE_MISSILES), flawless: within(0) };
  });
  const { msPerMove: msPerDeal, p99Ms } = timer.timing();
  return { size, games, msPerDeal, p99Ms, solvers };
}

export function describePuzzles({ size, games, msPerDeal, p99Ms, solvers }: PuzzleFigures): string {
  const percent = (share: number): string => `${(100 * share).toFixed(1)}%`.padStart(6);
  return [
    `${size}×${size}: ${games} puzzles, dealt in ${msPerDeal.toFixed(1)} ms each, p99 ${p99Ms.toFixed(1)} ms`,
    ...solvers.map(
      ({ name, solved, flawless }) =>
        `${name.padEnd(18)} solves ${percent(solved)}, ${percent(flawless)} without a miss`,
    ),
  ].join("\n");
}
