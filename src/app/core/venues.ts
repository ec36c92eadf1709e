import type { Venue } from "../../store/records/games.ts";

export type { Venue };

/** The server or, outside one, the channel. Its players share a daily and a leaderboard. */
export function scopeOf({ guildId, channelId }: Venue): string {
  return guildId ?? channelId;
}

/** The server, if it has added the bot. Only such a one has settings, ratings and tournaments. */
export function serverOf({ guildId, isBotInServer }: Omit<Venue, "channelId">): string | undefined {
  return isBotInServer ? guildId : undefined;
}
