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
