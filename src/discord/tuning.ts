/** Timings and bounds, in milliseconds of real time. Tests shorten them. */
export interface Tuning {
  /** When an unanswered interaction is deferred. Discord allows 3 seconds, travel included. */
  readonly deferAfter: number;
  /** How many interactions may be in hand before the next is told that the bot is busy. */
  readonly maxPending: number;
  /**
   * What that limit falls to while the processor is saturated, since more would only make every answer late.
   * A fast player may have two or three in hand: each counts until Discord has confirmed its answer.
   */
  readonly minPending: number;
  /** How long an interaction may have queued for the processor before it is told that the bot is busy. */
  readonly busyAfter: number;
  /** Past this even that answer is skipped, or the queue would grow until every answer came too late. */
  readonly dropAfter: number;
  /** Board edits through one channel's route. Discord's strictest limit is three in six seconds. */
  readonly channelEdits: { readonly limit: number; readonly interval: number };
  readonly sweepEvery: number;
}

export const DEFAULT_TUNING: Tuning = {
  deferAfter: 1500,
  maxPending: 1000,
  minPending: 150,
  busyAfter: 250,
  dropAfter: 1000,
  channelEdits: { limit: 3, interval: 6200 },
  sweepEvery: 5000,
};
