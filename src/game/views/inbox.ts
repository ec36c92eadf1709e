import type { Commander, ModeName } from "../terms.ts";
import type { Pace } from "../time.ts";

/** One unfinished game, or a tournament, in a list. It tells nothing of any fleet or shot. */
export interface GameSummary {
  /** Absent for a tournament. */
  readonly gameId?: string;
  /** `unnamed` for a game in a channel that the reader may be unable to see. */
  readonly mode: ModeName | "daily" | "tournament" | "unnamed";
  /** In a player's own list, their rivals. Otherwise all who play. */
  readonly commanders: readonly Commander[];
  /** What the reader can do in it now, if anything. */
  readonly task?: "accept" | "place" | "fire" | "attack" | "claim" | undefined;
  readonly deadline?: number | undefined;
  /** For a game night that is still to come. */
  readonly startsAt?: number | undefined;
  readonly pace?: Pace | undefined;
  readonly guildId: string | undefined;
  readonly channelId: string;
  /** Leads to its board or, if it has none, its channel. */
  readonly url: string;
}

export interface InboxView {
  /** Those that wait for the reader first, then by deadline. */
  readonly own: readonly GameSummary[];
  /** Absent outside a server that has added the bot. */
  readonly live: readonly GameSummary[] | undefined;
}

/** Whether someone is kept waiting by the reader, or a win by their claim. A private game can wait, and so can shots ahead. */
export function isUrgent({ task, deadline }: GameSummary): boolean {
  return task !== undefined && task !== "attack" && deadline !== undefined;
}
