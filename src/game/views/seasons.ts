import type { Player } from "../terms.ts";

export const SOURCES = ["daily", "duel", "party", "tournament"] as const;
export type Source = (typeof SOURCES)[number];

/** Points reward turning up. `people` is the fewest who must have played, and a day's duels need different opponents. */
export const SEASON_POINTS = {
  daily: { perDay: 1, win: 3 },
  duel: { perDay: 3, win: 3, loss: 1 },
  party: { perDay: 1, people: 3, win: 3, loss: 1 },
  tournament: { perDay: 1, people: 4, podium: [10, 6, 4], loss: 1 },
} as const;

export interface SeasonStanding {
  /** Ties share a rank. */
  readonly rank: number;
  readonly player: Player;
  readonly points: number;
}

/** The post that ends a season. */
export interface ChampionsView {
  readonly kind: "champions";
  /** Its first day. */
  readonly season: number;
  readonly podium: readonly SeasonStanding[];
  readonly players: number;
}

export interface Turnout {
  readonly players: number;
  readonly games: number;
}

/** What Monday's post adds to the recap. */
export interface WeekView {
  readonly turnout: Turnout;
  /** Absent for the first week that was counted. */
  readonly before: Turnout | undefined;
  readonly leaders: readonly SeasonStanding[];
}
