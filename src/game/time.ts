export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;
export const WEEK = 7 * DAY;

/** The UTC day of a time, counted from 1970. */
export function dayOf(time: number): number {
  return Math.floor(time / DAY);
}

export const PACES = ["live", "slow", "blitz"] as const;
export type Pace = (typeof PACES)[number];
export const DEFAULT_PACE: Pace = "live";

/** In milliseconds. All but `expire` measure how long a player has kept the game waiting. */
export interface Clocks {
  readonly expire: number;
  readonly remind: number;
  readonly claim: number;
  /** The latest that `claim` comes for a player who keeps moving ships. */
  readonly placing: number;
  readonly close: number;
}

export const CLOCKS: Readonly<Record<Exclude<Pace, "blitz">, Clocks>> = {
  live: { expire: 30 * MINUTE, remind: MINUTE, claim: 5 * MINUTE, placing: 15 * MINUTE, close: HOUR },
  slow: { expire: 3 * DAY, remind: 10 * MINUTE, claim: 2 * DAY, placing: 3 * DAY, close: 7 * DAY },
};

/** A challenger who has not tapped for this long is no longer taken to be there. */
export const AWAY_AFTER = 10 * MINUTE;

/** How long before a slow deadline its player is warned. */
export const SLOW_WARNING = 12 * HOUR;

export const BLITZ = { expire: 30 * MINUTE, place: MINUTE, shot: 30 * SECOND, salvo: MINUTE } as const;

/** Missing this many blitz deadlines in a row loses a duel. A party stops waiting for the player. */
export const MAX_MISSED = 3;

/** How long private and finished games are kept after they were last touched. */
export const KEEP_IDLE = 30 * DAY;

/** A time in which players could not reach the bot. */
export interface Outage {
  readonly from: number;
  readonly to: number;
}

/** All that a clock needs to know. */
export interface Times {
  readonly now: number;
  /** No clock counts these. */
  readonly outages?: readonly Outage[];
  /** When this process started. It cannot refresh a private message from before then. */
  readonly startedAt?: number;
}

/** When `span` milliseconds will have passed since `since`, not counting the outages, which are in order. */
export function after(since: number, span: number, outages: readonly Outage[] = []): number {
  let deadline = since + span;
  for (const { from, to } of outages)
    if (to > since && from < deadline) deadline += to - Math.max(from, since);
  return deadline;
}

/** The time that has passed since then, not counting the outages. */
export function timeSince(since: number, { now, outages = [] }: Times): number {
  const away = outages.map(({ from, to }) => Math.max(0, to - Math.max(from, since)));
  return Math.max(
    0,
    away.reduce((left, span) => left - span, now - since),
  );
}
