import type { Fleet } from "./board/fleet.ts";
import type { Cell } from "./board/grid.ts";
import { DEFAULT_RULES, type RulesetId } from "./board/rules.ts";
import { DAY } from "./time.ts";

export interface Player {
  readonly id: string;
  /** As the person typed it: text that may hold anything. */
  readonly name: string;
  /** The account's own, which is unique and in plain letters. Formats 1 and 2 did not store it. */
  readonly username?: string | undefined;
  /** In a view, those shown with them whose names begin as theirs does. It is never stored. */
  readonly lookalikes?: readonly Player[];
}

/** Who holds a seat: `anyone` under an open challenge, `forgotten` once a player has had their data erased. */
export type Commander =
  | ({ readonly kind: "person" } & Player)
  | { readonly kind: "computer"; readonly level: Level }
  | { readonly kind: "anyone" | "forgotten" };

export const MODES = ["duel", "solo", "hunt", "party", "puzzle"] as const;
export type ModeName = (typeof MODES)[number];

/** What a turn is: one shot, shots until a miss, a shot for each ship afloat, or a shot from every seat. */
export const FIRINGS = ["single", "extra-shot", "salvo", "together"] as const;
export type Firing = (typeof FIRINGS)[number];

/** How many slow duels, and how many unanswered challenges, a player may have in one server. */
export const MAX_WAITING_DUELS = 10;

export const PARTY_SIZE = { min: 3, max: 6 } as const;
/** For the one fleet that a party leaves afloat. */
export const SURVIVOR_POINTS = 3;

export const LEVELS = ["easy", "normal", "hard", "admiral"] as const;
export type Level = (typeof LEVELS)[number];
export const DEFAULT_LEVEL: Level = "normal";

export const DIFFICULTIES = ["easy", "normal", "hard", "expert"] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];
export const DEFAULT_DIFFICULTY: Difficulty = "normal";
export const MISSILES: Readonly<Record<Difficulty, number>> = { easy: 80, normal: 70, hard: 60, expert: 50 };
export const DAILY_DIFFICULTY: Difficulty = "normal";

export const PUZZLE_SIZES = [6, 7, 8] as const;
export type PuzzleSize = (typeof PUZZLE_SIZES)[number];
/** The misses and hints that a puzzle allows. One more miss loses. */
export const SPARE_MISSILES = 2;

export const THEMES = ["emoji", "picture", "text", "words"] as const;
export type Theme = (typeof THEMES)[number];

/** How a screen is drawn for its reader. */
export interface Style {
  readonly theme: Theme;
  /** One of Discord's locales. One that no language serves gets English. */
  readonly locale: string;
}
export const DEFAULT_STYLE: Style = { theme: "emoji", locale: "en" };

export interface Preferences {
  /** None until they choose one. */
  readonly theme?: Theme | undefined;
  readonly reminders: boolean;
  /** The locale of a chosen language. Without one, screens follow Discord's. */
  readonly language?: string | undefined;
  /** What a bare `solo` plays. */
  readonly lastSolo?: SoloRequest | undefined;
  /** The layout that they last got ready with, by ruleset. It is as secret as any fleet. */
  readonly lastFleets?: Readonly<Partial<Record<RulesetId, Fleet>>> | undefined;
  /** The layouts that the endings of their latest duels revealed, and to whom. */
  readonly shownFleets?: readonly { readonly rivalId: string; readonly cells: readonly Cell[] }[] | undefined;
}
export const DEFAULT_PREFERENCES: Preferences = { reminders: true };

/** How a game ended. The last four befall a challenge that nobody accepted. */
export const END_REASONS = [
  "sunk",
  "out-of-missiles",
  "resigned",
  "claimed",
  "timed-out",
  "moderated",
  "channel-gone",
  "thread-locked",
  "unreached",
  "declined",
  "cancelled",
  "withdrawn",
  "expired",
] as const;
export type EndReason = (typeof END_REASONS)[number];

/** A private game, as a player asks for it. */
export type GameRequest =
  | { readonly mode: "solo"; readonly level: Level; readonly rules: RulesetId; readonly firing: Firing }
  | { readonly mode: "hunt"; readonly difficulty: Difficulty }
  /** For practice. */
  | { readonly mode: "puzzle"; readonly size: PuzzleSize }
  | { readonly mode: "daily"; readonly hasReadRules?: true };

type SoloRequest = Extract<GameRequest, { mode: "solo" }>;

export const DEFAULT_SOLO: SoloRequest = {
  mode: "solo",
  level: DEFAULT_LEVEL,
  rules: DEFAULT_RULES,
  firing: "single",
};

export const NUDGES = ["left", "up", "down", "right", "turn"] as const;
export type Nudge = (typeof NUDGES)[number];

/** One step in the fleet editor. */
export type Adjustment = Nudge | { readonly column: number } | { readonly row: number };

/**
 * What a tally counts. A solo game or a hunt goes into two: its own kind, and all of its mode. `puzzle` is the daily
 * one, and `daily` the hunt that it replaced.
 */
export const CATEGORIES = [
  ...MODES,
  "daily",
  "practice",
  ...LEVELS.map((level) => `solo:${level}` as const),
  ...DIFFICULTIES.map((difficulty) => `hunt:${difficulty}` as const),
] as const;
export type Category = (typeof CATEGORIES)[number];

/** A rating is provisional until its player has met this many different opponents. */
export const RANKED_AFTER = 3;
/** How long a rating stays on the leaderboard after its last duel. */
export const IDLE_AFTER = 60 * DAY;

export const HELP_PAGES = ["start", "rules", "modes", "legend"] as const;
export type HelpPage = (typeof HELP_PAGES)[number];

export const LEADERBOARD_TABS = ["season", "last-season", "duels", "daily", "yesterday"] as const;
export type LeaderboardTab = (typeof LEADERBOARD_TABS)[number];
