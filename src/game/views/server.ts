import type { Theme } from "../terms.ts";

/** What a server's organisers have chosen. With none of it set, the bot behaves as it does anywhere. */
export interface ServerSettings {
  /** The id of the one channel in which, or in whose threads, public games start. */
  readonly channel?: string | undefined;
  readonly threads?: boolean | undefined;
  readonly recap?: boolean | undefined;
  /** An IANA name. */
  readonly timezone?: string | undefined;
  /** The locale of public screens. */
  readonly language?: string | undefined;
  /** For public screens, and for players who have chosen none. */
  readonly theme?: Theme | undefined;
}

export const SERVER_SETTINGS = ["channel", "threads", "recap", "timezone", "language", "theme"] as const;
export type ServerSetting = (typeof SERVER_SETTINGS)[number];
