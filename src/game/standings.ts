import type { RulesetId } from "./rules.ts";
import type { Category, Player } from "./terms.ts";

/** Every counted game is won or lost. */
export interface Totals {
  readonly played: number;
  readonly won: number;
}

export interface Tally extends Totals {
  readonly shots: number;
  readonly hits: number;
  /** The fewest shots that sank a whole fleet. */
  readonly fewest: Readonly<Partial<Record<RulesetId, number>>>;
  readonly streak: number;
  readonly bestStreak: number;
  /** The latest results, oldest first: true for a win. */
  readonly form: readonly boolean[];
}

export interface RatingChange {
  readonly before: number;
  readonly after: number;
  readonly provisional: boolean;
}

/** What won the admiral a game: it knew the player's fleet, their habits of placing, or where they search last. */
export const RECALLS = ["fleet", "habits", "search"] as const;
export type Recall = (typeof RECALLS)[number];

/** What a counted game did to one player's record, kept so that its ending always reads the same. */
export interface PlayerResult {
  readonly totals?: Totals | undefined;
  readonly rating?: RatingChange | undefined;
  readonly daily?: DailyResult | undefined;
  readonly recall?: Recall | undefined;
}

export interface DailyResult {
  /** The missiles that the admiral needs for the same fleet. */
  readonly par: number;
  readonly streak: number;
}

export interface Ranked {
  /** Ties share a rank. */
  readonly rank: number;
  readonly player: Player;
}

export interface Standing extends Ranked, Totals {
  readonly rating: number;
  readonly provisional: boolean;
}

export interface DailyStanding extends Ranked {
  readonly won: boolean;
  readonly shots: number;
  readonly hits: number;
}

export interface StatsView {
  readonly player: Player;
  readonly viewer: Player;
  readonly tallies: Readonly<Partial<Record<Category, Tally>>>;
  /** Daily hunts won on consecutive days. */
  readonly dailyStreak: { readonly current: number; readonly best: number };
  readonly standing: Standing | undefined;
  /** The viewer's duels against the player, when they are two people who have met. */
  readonly rivalry: Totals | undefined;
}

export interface Page<Row> {
  readonly number: number;
  readonly rows: readonly Row[];
  readonly hasNext: boolean;
  /** The viewer's row, on whichever page it lies. */
  readonly own: Row | undefined;
}

export type LeaderboardView = { readonly viewer: Player } & (
  | { readonly tab: "duels"; readonly page: Page<Standing>; readonly rated: boolean }
  | { readonly tab: "daily"; readonly page: Page<DailyStanding>; readonly nextAt: number }
);
