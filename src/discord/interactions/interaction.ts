import {
  type APIApplicationCommandAutocompleteInteraction,
  type APIChatInputApplicationCommandInteraction,
  type APIInteraction,
  type APIInteractionDataResolved,
  type APIMessage,
  type APIMessageComponentInteraction,
  type APIUser,
  ApplicationCommandOptionType as OptionType,
  ApplicationCommandType,
  ApplicationIntegrationType,
  ChannelType,
  InteractionContextType,
  InteractionType,
  PermissionFlagsBits as Can,
  PermissionsBitField,
} from "discord.js";
import type { Input, Options, Request, UserOption } from "../../commands/request.ts";
import type { Player } from "../../game/terms.ts";
import { MINUTE } from "../../game/time.ts";
import { type InteractionToken, lastMessageIdOf } from "../rest/messages.ts";
import { kindOf } from "../rest/server-lookup.ts";

/** Discord's 15 minutes, less a margin for a request to arrive in. */
export const TOKEN_LIFE = 14.5 * MINUTE;

/** What it takes to answer an interaction. */
export interface Origin {
  readonly id: string;
  readonly kind: Input["kind"];
  readonly token: InteractionToken;
  /** The message whose button was pressed. */
  readonly clicked: APIMessage | undefined;
}

/** Only `channel_id` or `channel` need come, and a press names its channel once more. */
function channelIdOf({ channel_id, channel, message }: APIInteraction): string | undefined {
  return channel?.id ?? channel_id ?? message?.channel_id;
}

/** It never throws, so that even an interaction that cannot be read can be answered. */
export function originOf(interaction: APIInteraction, now: number): Origin {
  const { id, type, token, message, application_id: applicationId } = interaction;
  return {
    id,
    kind: type === InteractionType.ApplicationCommandAutocomplete ? "suggest" : message ? "press" : "command",
    token: {
      applicationId,
      secret: token,
      channelId: channelIdOf(interaction) ?? "",
      expiresAt: now + TOKEN_LIFE,
      permissions: BigInt(interaction.app_permissions ?? 0),
    },
    clicked: message,
  };
}

export function localeOf(interaction: APIInteraction): string {
  return "locale" in interaction ? interaction.locale : "en-US";
}

/** With no intents discord.js keeps nothing of an interaction's channel, so its payload is read as it came. */
export function requestOf(interaction: APIInteraction): Request {
  const { member, channel, guild_id: guildId } = interaction;
  const channelId = channelIdOf(interaction);
  if (!channelId) throw new Error("The interaction names no channel");
  const user = (member?.user ?? interaction.user)!;
  const thread = channel && "thread_metadata" in channel ? channel : undefined;
  const owner = interaction.authorizing_integration_owners[ApplicationIntegrationType.GuildInstall];
  const isBotInServer = !!guildId && owner === guildId;
  const toBeSeen = Can.UseExternalApps | (thread ? Can.SendMessagesInThreads : Can.SendMessages);
  const actor = {
    player: playerOf(user, member?.nick),
    venue: {
      channelId,
      parentId: thread?.parent_id ?? undefined,
      guildId,
      isBotInServer,
      isPrivateThread: channel?.type === ChannelType.PrivateThread || undefined,
      isVoiceChat: (channel && kindOf(channel) === "voice") || undefined,
    },
    locale: localeOf(interaction),
    isInLockedThread: thread?.thread_metadata?.locked ?? false,
    isMuted: !isBotInServer && !!member && !new PermissionsBitField(BigInt(member.permissions)).has(toBeSeen),
    lastMessageId: lastMessageIdOf(channel),
  };
  const isBotDm = interaction.context === InteractionContextType.BotDM;
  return { actor, input: inputOf(interaction), isBotDm, permissions: BigInt(member?.permissions ?? 0) };
}

/** Under the name that the channel knows them by. */
function playerOf(
  { id, global_name: globalName, username }: APIUser,
  nick: string | null | undefined,
): Player {
  return { id, name: nick ?? globalName ?? username, username };
}

function inputOf(interaction: APIInteraction): Input {
  if (interaction.type === InteractionType.MessageComponent) return pressOf(interaction);
  if (interaction.type === InteractionType.ApplicationCommandAutocomplete) return typingOf(interaction);
  if (
    interaction.type === InteractionType.ApplicationCommand &&
    interaction.data.type === ApplicationCommandType.ChatInput
  )
    return commandOf(interaction as APIChatInputApplicationCommandInteraction);
  // The one user command is a short way to challenge its target.
  if (
    interaction.type === InteractionType.ApplicationCommand &&
    interaction.data.type === ApplicationCommandType.User
  ) {
    const { target_id: id, resolved } = interaction.data;
    return {
      kind: "command",
      name: "challenge",
      options: { opponent: userIn(resolved, id, interaction.application_id) },
    };
  }
  return { kind: "command", name: "", options: {} };
}

function pressOf({ data, application_id: botId }: APIMessageComponentInteraction): Input {
  const value = "values" in data ? data.values[0] : undefined;
  const user = value && "resolved" in data ? userIn(data.resolved, value, botId) : undefined;
  return { kind: "press", customId: data.custom_id, value, user };
}

function userIn(
  resolved: APIInteractionDataResolved | undefined,
  id: string,
  botId: string,
): UserOption | undefined {
  const user = resolved?.users?.[id];
  const account = id === botId ? "this-bot" : user?.bot ? "other-bot" : "person";
  return user && { ...playerOf(user, resolved?.members?.[id]?.nick), account };
}

function typingOf({ data }: APIApplicationCommandAutocompleteInteraction): Input {
  const subcommand = data.options.find((option) => option.type === OptionType.Subcommand);
  const focused = subcommand?.options?.find((option) => "focused" in option && option.focused);
  return { kind: "suggest", name: subcommand?.name ?? "", typed: String(focused?.value ?? "") };
}

function commandOf({ data, application_id: botId }: APIChatInputApplicationCommandInteraction): Input {
  const subcommand = data.options?.find((option) => option.type === OptionType.Subcommand);
  const options: Options = Object.fromEntries(
    (subcommand?.options ?? []).map((option) => [
      option.name,
      option.type === OptionType.User ? userIn(data.resolved, option.value, botId) : option.value,
    ]),
  );
  return { kind: "command", name: subcommand?.name ?? "", options };
}
