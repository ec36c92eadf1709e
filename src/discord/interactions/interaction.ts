import {
  type APIApplicationCommandAutocompleteInteraction,
  type APIChatInputApplicationCommandInteraction,
  type APIInteraction,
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
import { MINUTE } from "../../game/time.ts";
import { type InteractionToken, lastMessageIdOf } from "../rest/messages.ts";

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

/** With no intents discord.js keeps nothing of an interaction's channel, so its payload is read as it came. */
export function readInteraction(
  interaction: APIInteraction,
  now: number,
): { request: Request; origin: Origin } {
  const { id, member, channel, message, guild_id: guildId, application_id: applicationId } = interaction;
  const user = (member?.user ?? interaction.user)!;
  const thread = channel && "thread_metadata" in channel ? channel : undefined;
  const owner = interaction.authorizing_integration_owners[ApplicationIntegrationType.GuildInstall];
  const input = inputOf(interaction);
  const isBotInServer = !!guildId && owner === guildId;
  const toBeSeen = Can.UseExternalApps | (thread ? Can.SendMessagesInThreads : Can.SendMessages);
  const actor = {
    player: { id: user.id, name: nameOf(user, member?.nick) },
    venue: {
      channelId: channel?.id ?? "",
      parentId: thread?.parent_id ?? undefined,
      guildId,
      isBotInServer,
      isPrivateThread: channel?.type === ChannelType.PrivateThread || undefined,
    },
    locale: "locale" in interaction ? interaction.locale : "en-US",
    isInLockedThread: thread?.thread_metadata?.locked ?? false,
    isMuted: !isBotInServer && !!member && !new PermissionsBitField(BigInt(member.permissions)).has(toBeSeen),
    lastMessageId: lastMessageIdOf(channel),
  };
  const isBotDm = interaction.context === InteractionContextType.BotDM;
  const permissions = BigInt(interaction.app_permissions);
  return {
    request: { actor, input, isBotDm, permissions: BigInt(member?.permissions ?? 0) },
    origin: {
      id,
      kind: input.kind,
      token: {
        applicationId,
        secret: interaction.token,
        channelId: actor.venue.channelId,
        expiresAt: now + TOKEN_LIFE,
        permissions,
      },
      clicked: message,
    },
  };
}

/** The name that the channel knows them by. */
function nameOf(user: APIUser, nick: string | null | undefined): string {
  return nick ?? user.global_name ?? user.username;
}

function inputOf(interaction: APIInteraction): Input {
  if (interaction.type === InteractionType.MessageComponent) return pressOf(interaction);
  if (interaction.type === InteractionType.ApplicationCommandAutocomplete) return typingOf(interaction);
  if (
    interaction.type === InteractionType.ApplicationCommand &&
    interaction.data.type === ApplicationCommandType.ChatInput
  )
    return commandOf(interaction as APIChatInputApplicationCommandInteraction);
  return { kind: "command", name: "", options: {} };
}

function pressOf({ data }: APIMessageComponentInteraction): Input {
  return { kind: "press", customId: data.custom_id, value: "values" in data ? data.values[0] : undefined };
}

function typingOf({ data }: APIApplicationCommandAutocompleteInteraction): Input {
  const subcommand = data.options.find((option) => option.type === OptionType.Subcommand);
  const focused = subcommand?.options?.find((option) => "focused" in option && option.focused);
  return { kind: "suggest", name: subcommand?.name ?? "", typed: String(focused?.value ?? "") };
}

function commandOf({ data, application_id: botId }: APIChatInputApplicationCommandInteraction): Input {
  const userOf = (id: string): UserOption | undefined => {
    const user = data.resolved?.users?.[id];
    const account = id === botId ? "this-bot" : user?.bot ? "other-bot" : "person";
    return user && { id, name: nameOf(user, data.resolved?.members?.[id]?.nick), account };
  };
  const subcommand = data.options?.find((option) => option.type === OptionType.Subcommand);
  const options: Options = Object.fromEntries(
    (subcommand?.options ?? []).map((option) => [
      option.name,
      option.type === OptionType.User ? userOf(option.value) : option.value,
    ]),
  );
  return { kind: "command", name: subcommand?.name ?? "", options };
}
