import { MessageFlags, PermissionFlagsBits as Can } from "discord-api-types/v10";
import { memberOf, sendPermission } from "./directory.ts";
import type { Interaction, Interactions } from "./interactions.ts";
import type { MessageBody, User } from "./model.ts";

export function isUserOnly({ origin }: Interaction): boolean {
  return origin.owners[0] === undefined;
}

/** Who alone sees a new message: a guild can force a user-installed app's replies to be ephemeral. */
export function viewerOf(
  interaction: Interaction,
  { flags }: MessageBody,
  interactions: Interactions,
): User | undefined {
  const { channel, origin } = interaction;
  if ((flags ?? 0) & MessageFlags.Ephemeral || interactions.takeForcedEphemeral()) return origin.user;
  if (!channel.guild || !isUserOnly(interaction)) return undefined;
  const needed = sendPermission(channel) | Can.UseExternalApps;
  return (memberOf(channel.guild, origin.user).permissions & needed) === needed ? undefined : origin.user;
}
