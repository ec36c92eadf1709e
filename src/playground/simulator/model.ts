import type { APIEmbed, APIMessageTopLevelComponent } from "discord-api-types/v10";

export interface User {
  readonly id: string;
  readonly username: string;
  readonly bot: boolean;
  displayName: string;
  /** Whether they have added the app to their own account. */
  installed: boolean;
}

export interface Member {
  nick: string | undefined;
  permissions: bigint;
}

export interface Guild {
  readonly id: string;
  readonly name: string;
  /** Whether the bot has been added to it. */
  installed: boolean;
  /** By user id. Anyone not listed is an ordinary member. */
  readonly members: Map<string, Member>;
}

export interface Channel {
  readonly id: string;
  readonly name: string;
  readonly kind: "text" | "thread" | "bot-dm" | "dm" | "group-dm";
  readonly guild: Guild | undefined;
  readonly parent: Channel | undefined;
  /** The people in a DM. */
  readonly recipients: readonly User[];
  /** Oldest first. */
  readonly messages: Map<string, Message>;
  botPermissions: bigint;
  archived: boolean;
  locked: boolean;
  deleted: boolean;
}

/** Whose installations let an interaction happen: a guild's under "0", a user's under "1". */
export interface Owners {
  readonly "0"?: string;
  readonly "1"?: string;
}

/** The interaction that a message answers. */
export interface Origin {
  readonly id: string;
  readonly type: number;
  readonly user: User;
  readonly owners: Owners;
  /** The command with its subcommand, or the custom id of the component. */
  readonly name: string;
}

/** One version of a message from the bot. An edit replaces it, so a kept reference is a snapshot. */
export interface Message {
  readonly id: string;
  readonly channel: Channel;
  /** The only person who sees it, if it is ephemeral. */
  readonly viewer: User | undefined;
  readonly dismissed: boolean;
  readonly origin: Origin | undefined;
  readonly flags: number;
  readonly content: string;
  readonly embeds: readonly APIEmbed[];
  readonly components: readonly APIMessageTopLevelComponent[];
  /** Whom it notified when it was posted: users' ids, roles' ids after "&", or "everyone". */
  readonly notified: readonly string[];
  readonly createdAt: number;
  readonly editedAt: number | undefined;
}

export interface AllowedMentions {
  readonly parse?: readonly string[] | null;
  readonly users?: readonly string[] | null;
  readonly roles?: readonly string[] | null;
}

/** A message as the bot sends it. In an edit, an absent field is kept and a null one is cleared. */
export interface MessageBody {
  readonly flags?: number | null;
  readonly content?: string | null;
  readonly embeds?: readonly APIEmbed[] | null;
  readonly components?: readonly APIMessageTopLevelComponent[] | null;
  readonly allowed_mentions?: AllowedMentions | null;
  readonly nonce?: string | number | null;
  readonly enforce_nonce?: boolean | null;
}

/** A notification that someone really got. */
export interface Ping {
  readonly target: string;
  readonly message: Message;
}
