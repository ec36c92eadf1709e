import {
  type APIChannel,
  type APIMessage,
  MessageFlags,
  PermissionFlagsBits as Can,
  SnowflakeUtil,
} from "discord.js";
import type { Venue } from "../../app/core/venues.ts";

/** It lives in memory only. */
export interface InteractionToken {
  readonly applicationId: string;
  readonly secret: string;
  readonly channelId: string;
  readonly expiresAt: number;
  /** What the bot could do in the channel when the token came. */
  readonly permissions: bigint;
}

export type Audience = "private" | "public";

export const ORIGINAL = "@original";

/**
 * A message that a token can edit or delete. Its audience is Discord's word, never a guess: a private screen can be
 * sent only to an `EditableMessage<"private">`, and `editable` alone makes one.
 */
export interface EditableMessage<A extends Audience = Audience> {
  readonly id: string;
  readonly audience: A;
  readonly token: InteractionToken;
  /** How the token's route names it. */
  readonly route: string;
}

export type AnyMessage = EditableMessage<"private"> | EditableMessage<"public">;

/** `message` is as Discord described it. */
export function editable(
  token: InteractionToken,
  message: Pick<APIMessage, "id" | "flags">,
  route = message.id,
): AnyMessage {
  return { id: message.id, audience: isEphemeral(message) ? "private" : "public", token, route };
}

export function isEphemeral({ flags }: Pick<APIMessage, "flags">): boolean {
  return ((flags ?? 0) & MessageFlags.Ephemeral) !== 0;
}

/** Whether the bot could post there by the channel's own route, when the token came. */
export function mayPostIn({ parentId }: Venue, { permissions }: InteractionToken): boolean {
  const needed = Can.ViewChannel | (parentId === undefined ? Can.SendMessages : Can.SendMessagesInThreads);
  return (permissions & needed) === needed;
}

/** Ids grow with time. */
export function isNewer(messageId: string | undefined, than: string): boolean {
  return messageId !== undefined && BigInt(messageId) > BigInt(than);
}

export function lastMessageIdOf(channel: Partial<APIChannel> | undefined): string | undefined {
  return channel && "last_message_id" in channel ? (channel.last_message_id ?? undefined) : undefined;
}

/** The "thinking…" of a deferred reply, which the first follow-up would fill whatever its flags. */
export function isPlaceholder({ flags }: Pick<APIMessage, "flags">): boolean {
  return ((flags ?? 0) & MessageFlags.Loading) !== 0;
}

/** The lowest id that a message posted at this time can have. */
export function idAt(time: number): bigint {
  return (BigInt(time) - SnowflakeUtil.epoch) << 22n;
}
