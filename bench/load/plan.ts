import type { RulesetId } from "../../src/game/board/rules.ts";

/** How much of everything the benchmark does. */
export interface Plan {
  /** Games of each mode from which the floor's recording is picked. */
  readonly recordedGames: number;
  readonly gamesAtOnce: number;
  readonly warmUpSeconds: number;
  /** The two sides take turns, so that a change in the machine's load falls on both. */
  readonly rounds: number;
  readonly roundSeconds: number;
  readonly memoryInteractions: number;
  readonly storedGames: readonly [small: number, large: number];
  readonly ratedPlayers: readonly [small: number, large: number];
  /** Timings of each action on each size of database. */
  readonly samples: number;
  /** Games under way when the overload starts. */
  readonly overloadGames: number;
  readonly overloadSeconds: number;
  /** Games that are played on pictures, and then shared. */
  readonly replays: number;
  /** So many duels are played each way, with thinking and Discord's calls `speedUp` times as quick. */
  readonly ahead: { readonly duels: number; readonly rules: RulesetId; readonly speedUp: number };
}

export const PLANS = {
  full: {
    recordedGames: 11,
    gamesAtOnce: 50,
    warmUpSeconds: 4,
    rounds: 4,
    roundSeconds: 2,
    memoryInteractions: 50_000,
    storedGames: [1000, 100_000],
    ratedPlayers: [1000, 10_000],
    samples: 200,
    overloadGames: 1500,
    overloadSeconds: 10,
    replays: 8,
    ahead: { duels: 4, rules: "classic", speedUp: 20 },
  },
  short: {
    recordedGames: 5,
    gamesAtOnce: 50,
    warmUpSeconds: 4,
    rounds: 2,
    roundSeconds: 2,
    memoryInteractions: 15_000,
    storedGames: [1000, 10_000],
    ratedPlayers: [300, 3000],
    samples: 100,
    overloadGames: 1000,
    overloadSeconds: 5,
    replays: 4,
    ahead: { duels: 2, rules: "quick", speedUp: 20 },
  },
  /** Shows only that the benchmark runs. */
  tiny: {
    recordedGames: 1,
    gamesAtOnce: 4,
    warmUpSeconds: 0.05,
    rounds: 1,
    roundSeconds: 0.1,
    memoryInteractions: 100,
    storedGames: [20, 40],
    ratedPlayers: [10, 20],
    samples: 2,
    overloadGames: 6,
    overloadSeconds: 0.1,
    replays: 1,
    ahead: { duels: 1, rules: "quick", speedUp: 1000 },
  },
} as const satisfies Record<string, Plan>;
