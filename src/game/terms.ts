import { DEFAULT_RULES, type RulesetId } from "./rules.ts";

/** A side of a battle. Seat 0 is the challenger, or the person in a solo game. */
export type Seat = 0 | 1;
export const SEATS: readonly Seat[] = [0, 1];

/** One value for each seat. */
export type Pair<T> = readonly [T, T];

export function otherSeat(seat: Seat): Seat {
  return seat === 0 ? 1 : 0;
}

export function pairOf<T>(make: (seat: Seat) => T): Pair<T> {
  return [make(0), make(1)];
}

export function withSeat<T>(pair: Pair<T>, seat: Seat, value: T): Pair<T> {
  return seat === 0 ? [value, pair[1]] : [pair[0], value];
}

export interface Player {
  readonly id: string;
  /** As the person typed it: text that may hold anything. */
  readonly name: string;
}

export const LEVELS = ["easy", "normal", "hard", "admiral"] as const;
export type Level = (typeof LEVELS)[number];
export const DEFAULT_LEVEL: Level = "normal";

export const DIFFICULTIES = ["easy", "normal", "hard", "expert"] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];
export const DEFAULT_DIFFICULTY: Difficulty = "normal";
export const MISSILES: Readonly<Record<Difficulty, number>> = { easy: 80, normal: 70, hard: 60, expert: 50 };
export const DAILY_DIFFICULTY: Difficulty = "normal";

export const THEMES = ["emoji", "text"] as const;
export type Theme = (typeof THEMES)[number];

export interface Preferences {
  readonly theme: Theme;
  readonly reminders: boolean;
}
export const DEFAULT_PREFERENCES: Preferences = { theme: "emoji", reminders: true };

export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

/** The UTC day of a time, counted from 1970. */
export function dayOf(time: number): number {
  return Math.floor(time / DAY);
}

export const PACES = ["live", "slow"] as const;
export type Pace = (typeof PACES)[number];
export const DEFAULT_PACE: Pace = "live";

/** In milliseconds. All but `expire` measure how long a player has kept the game waiting. */
export interface Clocks {
  readonly expire: number;
  readonly remind: number;
  readonly claim: number;
  readonly close: number;
}

export const CLOCKS: Readonly<Record<Pace, Clocks>> = {
  live: { expire: 30 * MINUTE, remind: MINUTE, claim: 5 * MINUTE, close: HOUR },
  slow: { expire: DAY, remind: 10 * MINUTE, claim: 2 * DAY, close: 7 * DAY },
};

/** How long private and finished games are kept after they were last touched. */
export const KEEP_IDLE = 30 * DAY;

/** How a game ended. The last four befall a challenge that nobody accepted. */
export const END_REASONS = [
  "sunk",
  "out-of-missiles",
  "resigned",
  "claimed",
  "timed-out",
  "moderated",
  "channel-gone",
  "declined",
  "cancelled",
  "withdrawn",
  "expired",
] as const;
export type EndReason = (typeof END_REASONS)[number];

/** A private game, as a player asks for it. */
export type Order =
  | { readonly mode: "solo"; readonly level: Level; readonly rules: RulesetId; readonly extraShot: boolean }
  | { readonly mode: "hunt"; readonly difficulty: Difficulty }
  | { readonly mode: "daily" };

export const DEFAULT_SOLO: Order = {
  mode: "solo",
  level: DEFAULT_LEVEL,
  rules: DEFAULT_RULES,
  extraShot: false,
};

export const NUDGES = ["left", "up", "down", "right", "turn"] as const;
export type Nudge = (typeof NUDGES)[number];

/** One step in the fleet editor. */
export type Adjustment = Nudge | { readonly column: number } | { readonly row: number };

/** What a tally counts. A solo game or a hunt goes into two: its own kind, and all of its mode. */
export const CATEGORIES = [
  "duel",
  "solo",
  "hunt",
  "daily",
  ...LEVELS.map((level) => `solo:${level}` as const),
  ...DIFFICULTIES.map((difficulty) => `hunt:${difficulty}` as const),
] as const;
export type Category = (typeof CATEGORIES)[number];

/** A rating is provisional until this many duels stand behind it. */
export const SETTLED_AFTER = 5;

export const LEADERBOARD_TABS = ["duels", "daily"] as const;
export type LeaderboardTab = (typeof LEADERBOARD_TABS)[number];
