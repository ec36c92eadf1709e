import type { Theme } from "../terms.ts";

/** What a server's organisers have chosen. With none of it set, the bot behaves as it does anywhere. */
export interface ServerSettings {
  /** The id of the one channel in which, or in whose threads, public games start. */
  readonly channel?: string | undefined;
  readonly threads?: boolean | undefined;
  readonly recap?: boolean | undefined;
  /** The id of the channel that has the home message. */
  readonly home?: string | undefined;
  /** The id of the role that each season's champions get. */
  readonly role?: string | undefined;
  /** An IANA name. */
  readonly timezone?: string | undefined;
  /** The locale of public screens. */
  readonly language?: string | undefined;
  /** For public screens, and for players who have chosen none. */
  readonly theme?: Theme | undefined;
}

export const SERVER_SETTINGS = [
  "channel",
  "home",
  "threads",
  "recap",
  "role",
  "timezone",
  "language",
  "theme",
] as const;
export type ServerSetting = (typeof SERVER_SETTINGS)[number];

/** A voice channel has a chat, but no threads. A forum has threads, but no messages of its own. */
export type ChannelKind = "text" | "voice" | "forum" | "thread";

/** What it takes to move a duel into a thread. */
export const THREAD_PERMISSIONS = [
  "ViewChannel",
  "ReadMessageHistory",
  "CreatePublicThreads",
  "SendMessagesInThreads",
] as const;

/** All that the invite link asks for. Play itself needs none. */
export const BOT_PERMISSIONS = [...THREAD_PERMISSIONS, "SendMessages", "AttachFiles"] as const;
export type BotPermission = (typeof BOT_PERMISSIONS)[number];

/** Why a setting cannot work in a channel. */
export interface Obstacle {
  readonly setting: "home" | "threads" | "recap" | "theme";
  readonly channelId: string;
  /** Empty where no permission would help, since it is the wrong kind of channel. */
  readonly lacking: readonly BotPermission[];
}

/** Why a role cannot be the champion's. The first two are about whoever chooses it. */
export type RoleFault =
  | "not-allowed"
  | "above-you"
  | "gone"
  | "managed"
  | "powerful"
  | "above-bot"
  | "not-granted"
  | "refused";

export interface RoleFailureView {
  readonly kind: "role-failed";
  readonly roleId: string;
  readonly fault: RoleFault;
  /** Absent once they have had their data erased. */
  readonly organiserId: string | undefined;
}
