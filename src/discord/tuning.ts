/** Timings and bounds, in milliseconds of real time. Tests change them. */
export interface Tuning {
  /** When an unanswered interaction is deferred. Discord allows 3 seconds, travel included. */
  readonly deferAfter: number;
  /** When a first answer is given up. */
  readonly answerWithin: number;
  /** How long a screen waits for its picture before it is sent in emoji. */
  readonly drawWithin: number;
  /** How many interactions may be in hand before the next is told that the bot is busy. */
  readonly maxPending: number;
  /** How many such answers may be on their way. Past that an interaction is dropped, or they would crowd out the moves. */
  readonly maxBusyAnswers: number;
  /** Board edits through one channel's route. Discord's strictest limit is three in six seconds. */
  readonly channelEdits: { readonly limit: number; readonly interval: number };
  /** Short enough to meet a blitz deadline within a second. */
  readonly sweepEvery: number;
  /** How often messages that an outage left behind are tried again. */
  readonly retryEvery: number;
}

export const DEFAULT_TUNING: Tuning = {
  deferAfter: 1500,
  answerWithin: 3000,
  drawWithin: 1000,
  maxPending: 300,
  maxBusyAnswers: 50,
  channelEdits: { limit: 3, interval: 6200 },
  sweepEvery: 500,
  retryEvery: 5000,
};
