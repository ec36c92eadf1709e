import {
  ChannelType,
  InteractionContextType,
  InteractionType,
  MessageType,
  OverwriteType,
  PermissionFlagsBits,
} from "discord-api-types/v10";
import { attachmentFields, MAX_FILE_BYTES } from "./attachments.ts";
import {
  appPermissions,
  guildPermissions,
  MEMBER_PERMISSIONS,
  memberOf,
  permissionsIn,
} from "./directory.ts";
import type { Channel, Guild, Message, Origin, Role, User } from "./model.ts";

const JOINED_AT = "2024-01-01T00:00:00.000Z";

const CHANNEL_TYPES = {
  text: ChannelType.GuildText,
  voice: ChannelType.GuildVoice,
  forum: ChannelType.GuildForum,
  thread: ChannelType.PublicThread,
  "bot-dm": ChannelType.DM,
  dm: ChannelType.DM,
  "group-dm": ChannelType.GroupDM,
} as const;

export function typeOf(channel: Channel): ChannelType {
  return channel.isPrivateThread ? ChannelType.PrivateThread : CHANNEL_TYPES[channel.kind];
}

export function contextOf(channel: Channel): InteractionContextType {
  if (channel.guild) return InteractionContextType.Guild;
  return channel.kind === "bot-dm" ? InteractionContextType.BotDM : InteractionContextType.PrivateChannel;
}

export function userPayload(user: User): object {
  // A bot has a username only.
  const names = user.bot
    ? { username: user.displayName, global_name: null, bot: true }
    : { username: user.username, global_name: user.displayName };
  return { id: user.id, discriminator: "0", avatar: null, public_flags: 0, ...names };
}

export function memberPayload(guild: Guild, user: User): object {
  const { nick = null, roles } = memberOf(guild, user);
  return {
    nick,
    permissions: String(guildPermissions(guild, user)),
    roles: [...roles].map(({ id }) => id),
    joined_at: JOINED_AT,
    avatar: null,
    flags: 0,
  };
}

export function rolePayload(role: Role): object {
  return { ...role, permissions: String(role.permissions) };
}

export function messagePayload(message: Message, bot: User): object {
  const { origin } = message;
  return {
    id: message.id,
    type:
      origin?.type === InteractionType.ApplicationCommand
        ? MessageType.ChatInputCommand
        : MessageType.Default,
    channel_id: message.channel.id,
    author: userPayload(message.author ?? bot),
    flags: message.flags,
    content: message.content,
    embeds: message.embeds,
    ...attachmentFields(message),
    thread: message.thread && channelPayload(message.thread),
    timestamp: new Date(message.createdAt).toISOString(),
    edited_timestamp: message.editedAt === undefined ? null : new Date(message.editedAt).toISOString(),
    mentions: [],
    mention_roles: [],
    mention_everyone: false,
    pinned: false,
    tts: false,
    application_id: origin && bot.id,
    webhook_id: origin && bot.id,
    interaction_metadata: origin && {
      id: origin.id,
      type: origin.type,
      user: userPayload(origin.user),
      authorizing_integration_owners: origin.owners,
    },
  };
}

export function channelPayload(channel: Channel): object {
  const { id, name, kind, guild, parent, archived, locked, lastMessageId } = channel;
  const base = { id, type: typeOf(channel), flags: 0, last_message_id: lastMessageId ?? null };
  if (!guild) return { ...base, name: kind === "group-dm" ? name : undefined };
  return {
    ...base,
    name,
    guild_id: guild.id,
    parent_id: parent?.id ?? null,
    thread_metadata: parent && {
      archived,
      locked,
      auto_archive_duration: 1440,
      archive_timestamp: JOINED_AT,
    },
  };
}

/** A channel as its own route gives it. A thread has no overwrites but its parent's. */
export function fullChannelPayload(channel: Channel, bot: User): object {
  const { guild, parent, hiddenFrom, grants, botPermissions } = channel;
  if (!guild || parent) return channelPayload(channel);
  const overwrite = (holder: User | Role, allow: bigint, deny: bigint): object => ({
    id: holder.id,
    type: "position" in holder ? OverwriteType.Role : OverwriteType.Member,
    allow: String(allow),
    deny: String(deny),
  });
  return {
    ...channelPayload(channel),
    permission_overwrites: [
      overwrite(bot, botPermissions, MEMBER_PERMISSIONS & ~botPermissions),
      ...[...hiddenFrom].map((user) => overwrite(user, 0n, PermissionFlagsBits.ViewChannel)),
      ...[...grants].map(([role, allow]) => overwrite(role, allow, 0n)),
    ],
  };
}

/** A channel in one person's interaction. */
export function channelPayloadFor(user: User, channel: Channel): object {
  const payload = channelPayload(channel);
  if (channel.guild) return { ...payload, permissions: String(permissionsIn(channel, user)) };
  const others = channel.kind === "bot-dm" ? [user] : channel.recipients.filter((other) => other !== user);
  return { ...payload, recipients: others.map(userPayload) };
}

/** The fields that every kind of interaction has, apart from its token and data. */
export function interactionPayload({ id, type, user, owners }: Origin, channel: Channel, bot: User): object {
  const { guild } = channel;
  return {
    id,
    type,
    version: 1,
    application_id: bot.id,
    app_permissions: String(appPermissions(channel)),
    authorizing_integration_owners: owners,
    context: contextOf(channel),
    channel_id: channel.id,
    channel: channelPayloadFor(user, channel),
    locale: user.locale,
    entitlements: [],
    attachment_size_limit: MAX_FILE_BYTES,
    guild_id: guild?.id,
    guild_locale: guild && "en-US",
    guild: guild && { id: guild.id, locale: "en-US", features: [] },
    member: guild && {
      ...memberPayload(guild, user),
      permissions: String(permissionsIn(channel, user)),
      user: userPayload(user),
    },
    user: guild ? undefined : userPayload(user),
  };
}
