import type { APIEmbed, APIMessageTopLevelComponent } from "discord-api-types/v10";

export interface User {
  readonly id: string;
  readonly username: string;
  readonly bot: boolean;
  displayName: string;
  /** Whether they have added the app to their own account. */
  installed: boolean;
  /** The language of their app, such as "pt-BR". */
  locale: string;
}

export interface Role {
  readonly id: string;
  readonly name: string;
  /** Whether it belongs to a bot or an integration, and so cannot be given. */
  readonly managed: boolean;
  /** A higher one outranks a lower. */
  position: number;
  permissions: bigint;
}

export interface Member {
  nick: string | undefined;
  /** What they may do apart from their roles. */
  permissions: bigint;
  readonly roles: Set<Role>;
}

export interface Guild {
  readonly id: string;
  readonly name: string;
  /** Whether the bot has been added to it. */
  installed: boolean;
  /** Has every permission, in every channel. */
  owner?: User;
  /** By user id. Anyone not listed is an ordinary member. */
  readonly members: Map<string, Member>;
  /** By id, all but everyone's. */
  readonly roles: Map<string, Role>;
}

export interface Channel {
  readonly id: string;
  readonly name: string;
  readonly kind: "text" | "voice" | "forum" | "thread" | "bot-dm" | "dm" | "group-dm";
  readonly guild: Guild | undefined;
  readonly parent: Channel | undefined;
  /** The people in a DM. */
  readonly recipients: readonly User[];
  /** Oldest first. */
  readonly messages: Map<string, Message>;
  /** The newest public message, even if it has since been deleted. */
  lastMessageId: string | undefined;
  /** The members who may not view it, or its threads. */
  readonly hiddenFrom: Set<User>;
  /** What its overwrites allow roles. The bot can read these, and nothing else heeds them. */
  readonly grants: Map<Role, bigint>;
  readonly isPrivateThread: boolean;
  /** Whether the bot is a member of the thread. */
  botJoined: boolean;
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

/** The `files[index]` part of a multipart request. */
export interface Upload {
  readonly index: number;
  readonly filename: string;
  readonly bytes: Buffer;
}

export interface Attachment {
  readonly id: string;
  readonly filename: string;
  readonly description: string | undefined;
  readonly bytes: Buffer;
}

/** One version of a message. An edit replaces it, so a kept reference is a snapshot. */
export interface Message {
  readonly id: string;
  readonly channel: Channel;
  /** The person who wrote it, unless it is the bot's. */
  readonly author: User | undefined;
  /** The only person who sees it, if it is ephemeral. */
  readonly viewer: User | undefined;
  readonly dismissed: boolean;
  readonly origin: Origin | undefined;
  readonly flags: number;
  readonly content: string;
  readonly embeds: readonly APIEmbed[];
  readonly components: readonly APIMessageTopLevelComponent[];
  readonly attachments: readonly Attachment[];
  /** The thread that was started from it. */
  readonly thread: Channel | undefined;
  /** Whom it mentions now: users' ids, roles' ids after "&", or "everyone". */
  readonly mentions: readonly string[];
  /** Those of them whom it notified when it was posted. */
  readonly notified: readonly string[];
  readonly createdAt: number;
  readonly editedAt: number | undefined;
}

export interface AllowedMentions {
  readonly parse?: readonly string[] | null;
  readonly users?: readonly string[] | null;
  readonly roles?: readonly string[] | null;
}

/** Describes an upload, by its index, or keeps an attachment, by its id. */
export interface ListedAttachment {
  readonly id: string | number;
  readonly filename?: string | null;
  readonly description?: string | null;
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
  readonly attachments?: readonly ListedAttachment[] | null;
}

/** A message's JSON with the files that came beside it. */
export interface Submission extends MessageBody {
  readonly uploads?: readonly Upload[];
}

/** A notification that someone really got. */
export interface Ping {
  readonly target: string;
  /** What the notification said. Discord sends none of a Components V2 message's text. */
  readonly text: string;
  readonly message: Message;
}
