import { PermissionFlagsBits as Can } from "discord-api-types/v10";
import type { Channel, Guild, Member, Role, User } from "./model.ts";

/** What the bot may do in a new channel. */
export const BOT_PERMISSIONS =
  Can.ViewChannel |
  Can.SendMessages |
  Can.SendMessagesInThreads |
  Can.EmbedLinks |
  Can.AttachFiles |
  Can.ReadMessageHistory |
  Can.CreatePublicThreads;

/** What an ordinary member may do. */
export const MEMBER_PERMISSIONS = BOT_PERMISSIONS | Can.UseApplicationCommands | Can.UseExternalApps;

/** What Discord reports for an app in a DM, or in a guild that has not added it. */
const VISITOR_PERMISSIONS = Can.EmbedLinks | Can.AttachFiles | Can.MentionEveryone | Can.UseExternalEmojis;

// A multiple of every shard count up to 16, so that the nth guild lands on shard n modulo the count.
const FIRST_ID = 720_720n * 400_000n;

/** Makes the people and places. Their ids are the same in every run. */
export class Directory {
  readonly #channels = new Map<string, Channel>();
  readonly #guilds = new Map<string, Guild>();
  readonly #users = new Map<string, User>();
  readonly #usernames = new Set<string>();
  #roleCount = 0;
  readonly bot = this.addUser("Bot", { bot: true });

  addUser(
    displayName: string,
    options: Partial<Pick<User, "id" | "username" | "bot" | "installed" | "locale">> = {},
  ): User {
    const { id = nthId(this.#users.size, 1n), bot = false, installed = false, locale = "en-GB" } = options;
    // A username is unique, and has two to 32 of these characters.
    const plain = displayName
      .toLowerCase()
      .replaceAll(/[^a-z0-9_.]/g, "")
      .slice(0, 24);
    const isFree = plain.length > 1 && !this.#usernames.has(plain);
    const { username = isFree ? plain : `${plain || "user"}${this.#users.size}` } = options;
    const user = { id, username, displayName, bot, installed, locale };
    this.#users.set(id, user);
    this.#usernames.add(username);
    return user;
  }

  addGuild(name: string, options: Partial<Pick<Guild, "id" | "installed">> = {}): Guild {
    const { id = nthId(this.#guilds.size, 2n), installed = true } = options;
    const guild = { id, name, installed, members: new Map(), roles: new Map() };
    this.#guilds.set(id, guild);
    return guild;
  }

  /** By default it has no permission, and outranks the earlier ones. */
  addRole(guild: Guild, name: string, options: Partial<Omit<Role, "id" | "name">> = {}): Role {
    const id = nthId(this.#roleCount++, 4n);
    const role = { id, name, managed: false, position: guild.roles.size + 1, permissions: 0n, ...options };
    guild.roles.set(id, role);
    return role;
  }

  addChannel(
    guild: Guild,
    name: string,
    options: Partial<Pick<Channel, "id" | "botPermissions"> & { kind: "text" | "voice" | "forum" }> = {},
  ): Channel {
    return this.#add({ kind: "text", name, guild, ...options });
  }

  /** It starts with the permissions that its parent has. */
  addThread(
    parent: Channel,
    name: string,
    options: Partial<Pick<Channel, "id" | "isPrivateThread" | "botJoined">> = {},
  ): Channel {
    return this.#add({
      kind: "thread",
      name,
      guild: parent.guild,
      parent,
      botPermissions: parent.botPermissions,
      ...options,
    });
  }

  /** One person makes a DM with the bot, two a DM with each other, and more a group DM. */
  addDm(...recipients: User[]): Channel {
    const kind = recipients.length === 1 ? "bot-dm" : recipients.length === 2 ? "dm" : "group-dm";
    return this.#add({ kind, name: recipients.map((user) => user.displayName).join(", "), recipients });
  }

  user(id: string): User | undefined {
    return this.#users.get(id);
  }

  guild(id: string): Guild | undefined {
    return this.#guilds.get(id);
  }

  channel(id: string): Channel | undefined {
    return this.#channels.get(id);
  }

  channels(): Channel[] {
    return [...this.#channels.values()];
  }

  guilds(): Guild[] {
    return [...this.#guilds.values()];
  }

  #add(fields: Pick<Channel, "kind" | "name"> & Partial<Channel>): Channel {
    const channel = {
      id: nthId(this.#channels.size, 3n),
      guild: undefined,
      parent: undefined,
      recipients: [],
      messages: new Map(),
      lastMessageId: undefined,
      hiddenFrom: new Set<User>(),
      grants: new Map(),
      isPrivateThread: false,
      botJoined: false,
      botPermissions: BOT_PERMISSIONS,
      archived: false,
      locked: false,
      deleted: false,
      ...fields,
    };
    this.#channels.set(channel.id, channel);
    return channel;
  }
}

function nthId(n: number, kind: bigint): string {
  return String(((FIRST_ID + BigInt(n)) << 22n) | kind);
}

export function memberOf(guild: Guild, user: User): Member {
  return guild.members.get(user.id) ?? { nick: undefined, permissions: MEMBER_PERMISSIONS, roles: new Set() };
}

/** As `memberOf`, for a membership that is to be changed. */
export function listedMember(guild: Guild, user: User): Member {
  const member = memberOf(guild, user);
  guild.members.set(user.id, member);
  return member;
}

/** What a member may do throughout a guild. */
export function guildPermissions(guild: Guild, user: User): bigint {
  const { permissions, roles } = memberOf(guild, user);
  return [...roles].reduce((all, role) => all | role.permissions, permissions);
}

export function appPermissions(channel: Channel): bigint {
  return channel.guild?.installed ? channel.botPermissions : VISITOR_PERMISSIONS;
}

/** The permission that posting there takes. */
export function sendPermission(channel: Channel): bigint {
  return channel.kind === "thread" ? Can.SendMessagesInThreads : Can.SendMessages;
}

/** A thread goes with its parent. */
export function isDeleted(channel: Channel): boolean {
  return channel.deleted || channel.parent?.deleted === true;
}

/** What a member may do in a guild's channel. Whoever may not view it may do nothing there. */
export function permissionsIn(channel: Channel, user: User): bigint {
  if (channel.guild?.owner === user) return Object.values(Can).reduce((all, each) => all | each);
  return channel.guild && isPresent(user, channel) ? guildPermissions(channel.guild, user) : 0n;
}

export function isPresent(user: User, channel: Channel): boolean {
  if (isDeleted(channel)) return false;
  if (!channel.guild) return channel.recipients.includes(user);
  if (channel.guild.owner === user) return true;
  return !channel.hiddenFrom.has(user) && !channel.parent?.hiddenFrom.has(user);
}

/** A locked thread disables every button and select, on ephemeral messages too, except for its moderators. */
export function isLockedOut(user: User, channel: Channel): boolean {
  return channel.locked && !(permissionsIn(channel, user) & (Can.ManageThreads | Can.Administrator));
}
