import {
  type APIGuildChannel,
  type APIGuildMember,
  type APIInteraction,
  ChannelType,
  DiscordAPIError,
  type GuildChannelType,
  PermissionFlagsBits as Can,
  RESTJSONErrorCodes,
  Routes,
} from "discord.js";
import type { SightOf } from "../../app/account/inbox.ts";
import type { BotAccess, ServerLookup } from "../../commands/subcommand.ts";
import type { ChannelKind } from "../../game/views/server.ts";
import type { Venue } from "../../app/core/venues.ts";
import { type Guild, type Member, permissionsOf } from "./permissions.ts";
import { type Read, readerOn, type Rest } from "./rest.ts";
import { roleFaults } from "./roles.ts";

type Channel = APIGuildChannel<GuildChannelType>;

const KINDS: Readonly<Partial<Record<ChannelType, ChannelKind>>> = {
  [ChannelType.PublicThread]: "thread",
  [ChannelType.PrivateThread]: "thread",
  [ChannelType.AnnouncementThread]: "thread",
  [ChannelType.GuildVoice]: "voice",
  [ChannelType.GuildStageVoice]: "voice",
  [ChannelType.GuildForum]: "forum",
};

export function kindOf({ type }: { readonly type: ChannelType }): ChannelKind {
  return KINDS[type] ?? "text";
}

async function sightFor(read: Read, guildId: string, viewer: Member): Promise<SightOf> {
  const [guild, channels] = await Promise.all([
    read<Guild>(Routes.guild(guildId)),
    read<Channel[]>(Routes.guildChannels(guildId)),
  ]);
  if (permissionsOf(viewer, guild) & Can.Administrator) return () => "visible";
  return ({ channelId, parentId = channelId, isPrivateThread }) => {
    if (isPrivateThread) return "hidden";
    // The list leaves out the channels that the bot cannot view.
    const channel = channels.find(({ id }) => id === parentId);
    if (!channel) return "unknown";
    return permissionsOf(viewer, guild, channel.permission_overwrites) & Can.ViewChannel
      ? "visible"
      : "hidden";
  };
}

/** Whether a post in this channel is all that the bot can do to reach somebody: so too if they have left the server. */
export async function mayRead(rest: Rest, venue: Venue, id: string): Promise<boolean> {
  const [read, { guildId = "" }] = [readerOn(rest), venue];
  const roleIds = await roleIdsOf(read, guildId, id);
  return !roleIds || (await sightFor(read, guildId, { id, roleIds }))(venue) === "visible";
}

/** Nothing, for somebody who has left the server. */
export async function roleIdsOf(read: Read, guildId: string, id: string): Promise<string[] | undefined> {
  try {
    return (await read<APIGuildMember>(Routes.guildMember(guildId, id))).roles;
  } catch (error) {
    if (error instanceof DiscordAPIError && error.code === RESTJSONErrorCodes.UnknownMember) return undefined;
    throw error;
  }
}

/** With no intents the bot knows nothing of a server but what an interaction brings, so Discord is asked. */
export function lookUpServer(
  rest: Rest,
  interaction: APIInteraction,
  report: (error: unknown) => void,
): ServerLookup {
  const { guild_id: guildId = "", application_id: botId, member } = interaction;
  const read = readerOn(rest);
  const actor = (): Member => ({ id: member!.user.id, roleIds: member!.roles });

  async function botAccessTo(channelId: string): Promise<BotAccess> {
    const channel = await read<Channel>(Routes.channel(channelId));
    const kind = kindOf(channel);
    const [guild, { roles }, { permission_overwrites: overwrites }] = await Promise.all([
      read<Guild>(Routes.guild(guildId)),
      read<APIGuildMember>(Routes.guildMember(guildId, botId)),
      kind === "thread" ? read<Channel>(Routes.channel(channel.parent_id!)) : channel,
    ]);
    return { kind, permissions: permissionsOf({ id: botId, roleIds: roles }, guild, overwrites) };
  }

  return {
    sight: () =>
      sightFor(read, guildId, actor()).catch((error: unknown) => {
        report(error);
        return () => "hidden";
      }),
    roleFaults: (roleId, isBeingChosen) =>
      roleFaults(read, { guildId, roleId, botId }, isBeingChosen ? actor() : undefined).catch(
        (error: unknown) => {
          report(error);
          return ["refused"];
        },
      ),
    botAccessTo: async (channelId) =>
      accessIn(interaction, channelId) ??
      botAccessTo(channelId).catch((error: unknown): BotAccess | undefined => {
        const isShutOut = error instanceof DiscordAPIError && [403, 404].includes(error.status);
        if (!isShutOut) report(error);
        return isShutOut ? { kind: "text", permissions: 0n } : undefined;
      }),
  };
}

/** An interaction gives the bot's permissions in its own channel, and in any that an option names. */
function accessIn(
  { channel, app_permissions, data }: APIInteraction,
  channelId: string,
): BotAccess | undefined {
  type Described = { readonly type: ChannelType; readonly app_permissions?: string };
  const named = (data as { resolved?: { channels?: Record<string, Described> } }).resolved?.channels?.[
    channelId
  ];
  const found = channel?.id === channelId ? { type: channel.type, app_permissions } : named;
  return found?.app_permissions
    ? { kind: kindOf(found), permissions: BigInt(found.app_permissions) }
    : undefined;
}
