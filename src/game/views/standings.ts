import type { SkillTrend } from "./review.ts";
import type { SeasonStanding, WeekView } from "./seasons.ts";
import type { RulesetId } from "../board/rules.ts";
import type { Category, Commander, EndReason, Player } from "../terms.ts";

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
  /** What it added to their place in the season's table. */
  readonly seasonPoints?: number | undefined;
}

/** Why a daily is not on its day's table. */
export const UNRANKED = ["replayed", "late", "moderated"] as const;
export type Unranked = (typeof UNRANKED)[number];

/** What makes a game the daily. */
export interface DailyView {
  /** Its server's date, counted from 1970. */
  readonly day: number;
  /** When the next one opens, unless it has. Until then the fleet is a secret. */
  readonly nextAt: number | undefined;
  /** Where a finished one now stands in its day's table. */
  readonly place?: { readonly rank: number; readonly players: number } | undefined;
}

export interface DailyResult {
  /** For a hunt: the missiles that the admiral needs for the same fleet. */
  readonly par?: number | undefined;
  readonly streak: number;
  readonly unranked?: Unranked | undefined;
}

/** Where a rating stands. The leaderboard lists the first two. */
export const TIERS = ["ranked", "provisional", "idle", "unranked"] as const;
export type Tier = (typeof TIERS)[number];

export interface Standing extends Totals {
  /** For a ranked player. Ties share a rank. */
  readonly rank: number | undefined;
  readonly tier: Tier;
  readonly player: Player;
  readonly rating: number;
}

/** A finished daily: a puzzle's, or that of the hunt which the puzzle replaced. */
export type DailyScore = { readonly player: Player; readonly won: boolean } & (
  | { readonly sparesUsed: number; readonly seconds: number; readonly sunk: number }
  | { readonly shots: number; readonly hits: number }
);

/** Ties share a rank. */
export type DailyStanding = DailyScore & { readonly rank: number };

/** The parts of a player's record. No game counts in two. */
export const SECTIONS = ["duel", "party", "solo", "hunt", "puzzle", "practice", "daily"] as const;
export type Section = (typeof SECTIONS)[number];

export interface StatsView {
  readonly player: Player;
  readonly viewer: Player;
  readonly tallies: Readonly<Partial<Record<Category, Tally>>>;
  /** Dailies won on consecutive days. */
  readonly dailyStreak: { readonly current: number; readonly best: number };
  readonly standing: Standing | undefined;
  /** The seasons that they have won in this server, oldest first. */
  readonly trophies: readonly number[];
  /** The viewer's duels against the player, when they are two people who have met. */
  readonly rivalry: Totals | undefined;
  /** What Review gave their latest games. The kind of game that they played last comes first. */
  readonly skills: readonly SkillTrend[];
}

export interface Page<Row> {
  readonly number: number;
  readonly rows: readonly Row[];
  readonly hasNext: boolean;
  /** The viewer's row, on whichever page it lies. */
  readonly own: Row | undefined;
}

/** Only a server that has added the bot has seasons and ratings. */
export type LeaderboardView = { readonly viewer: Player; readonly isInServer: boolean } & (
  | {
      readonly tab: "season" | "last-season";
      readonly page: Page<SeasonStanding>;
      /** Its first day. */
      readonly season: number;
      readonly endsAt: number;
      /** Whether a moderator has hidden the viewer's points. */
      readonly isUnranked: boolean;
    }
  | { readonly tab: "duels"; readonly page: Page<Standing> }
  | {
      readonly tab: "daily" | "yesterday";
      readonly page: Page<DailyStanding>;
      readonly day: number;
      readonly nextAt: number;
      /** Why the viewer's finished daily is not in the table. */
      readonly unranked?: Unranked | undefined;
    }
);

export interface RecapView {
  readonly kind: "recap";
  readonly day: number;
  /** The best of the `players` who finished. Only on a Monday can there be none. */
  readonly rows: readonly DailyStanding[];
  readonly players: number;
  /** The days in a row on which someone in the server has won. */
  readonly streak: number;
  readonly week?: WeekView | undefined;
}

export interface RatedDuel {
  readonly endedAt: number;
  readonly opponent: Commander;
  readonly won: boolean;
  readonly reason: EndReason;
  readonly shots: number;
  readonly hits: number;
  readonly change: number;
}

export interface ModerationView {
  readonly player: Player;
  readonly standing: Standing | undefined;
  readonly isUnranked: boolean;
  /** Newest first. */
  readonly duels: readonly RatedDuel[];
}
