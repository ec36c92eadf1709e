/** How much of everything the benchmark does. */
export interface Plan {
  /** Games of each mode from which the floor's recording is picked. */
  readonly recordedGames: number;
  readonly warmUpSeconds: number;
  /** The two sides take turns, so that a change in the machine's mood falls on both. */
  readonly rounds: number;
  readonly roundSeconds: number;
  readonly memoryInteractions: number;
  readonly storedGames: readonly [small: number, large: number];
  readonly ratedPlayers: readonly [small: number, large: number];
  /** Timings of each action on each size of database. */
  readonly samples: number;
  readonly startUps: number;
  /** Games under way when the overload starts. */
  readonly overloadGames: number;
  readonly overloadSeconds: number;
}

export const PLANS = {
  full: {
    recordedGames: 25,
    warmUpSeconds: 12,
    rounds: 5,
    roundSeconds: 3,
    memoryInteractions: 100_000,
    storedGames: [1000, 100_000],
    ratedPlayers: [1000, 10_000],
    samples: 400,
    startUps: 11,
    overloadGames: 3000,
    overloadSeconds: 20,
  },
  short: {
    recordedGames: 9,
    warmUpSeconds: 10,
    rounds: 3,
    roundSeconds: 2,
    memoryInteractions: 30_000,
    storedGames: [1000, 10_000],
    ratedPlayers: [1000, 10_000],
    samples: 200,
    startUps: 3,
    overloadGames: 2000,
    overloadSeconds: 8,
  },
  /** Shows only that the benchmark runs. */
  tiny: {
    recordedGames: 1,
    warmUpSeconds: 0.2,
    rounds: 1,
    roundSeconds: 0.3,
    memoryInteractions: 200,
    storedGames: [40, 80],
    ratedPlayers: [20, 40],
    samples: 4,
    startUps: 1,
    overloadGames: 60,
    overloadSeconds: 0.3,
  },
} as const satisfies Record<string, Plan>;
