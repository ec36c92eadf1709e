import type { Commander, EndReason } from "../terms.ts";
import type { Pace } from "../time.ts";

/** What every view of a match begins with, so that only its screens need to know its mode. */
export interface Header {
  /** Which screens draw it. */
  readonly kind: string;
  readonly gameId: string;
  /** By seat. */
  readonly commanders: readonly Commander[];
  /** How far it has come, or had come when it ended. */
  readonly phase: "lobby" | "placing" | "firing";
  /** Only a match between people has a pace and a deadline. */
  readonly pace: Pace | undefined;
  /** When the lobby expires, or those who are awaited run out of time. */
  readonly deadline: number | undefined;
  /** On a panel: whether anyone may know every shot that its player has chosen. */
  readonly areShotsKnown?: boolean;
  readonly ending: { readonly reason: EndReason; readonly counted: boolean } | undefined;
}
