import { ApplicationIntegrationType, type Interaction, type User } from "discord.js";
import type { Actor } from "../sessions/sessions.ts";

type Member = { nick?: string | null | undefined } | { nickname: string | null } | null;

/** A user under the name that the channel knows them by. discord.js gives members raw or wrapped. */
export function playerOf(user: User, member: Member): Actor["player"] {
  const nickname = member && ("nickname" in member ? member.nickname : member.nick);
  return { id: user.id, name: nickname ?? user.displayName };
}

/** With no intents only the ids can be relied on, not `interaction.guild` or `.channel`. */
export function actorOf(interaction: Interaction): Actor {
  const { user, member, channelId, guildId, authorizingIntegrationOwners: owners } = interaction;
  const hosted = guildId !== null && owners[ApplicationIntegrationType.GuildInstall] === guildId;
  return {
    player: playerOf(user, member),
    venue: { channelId: channelId ?? "", guildId: guildId ?? undefined, hosted },
  };
}
