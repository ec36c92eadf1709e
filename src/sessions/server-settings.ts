import type { ServerSettings } from "../game/server.ts";
import type { Venue } from "../store/game-records.ts";
import { servers } from "../store/server-records.ts";
import type { Reader } from "../store/transaction.ts";

/** Only a server that has added the bot has any. */
export async function settingsOf(
  records: Reader,
  { guildId, hosted }: Omit<Venue, "channelId">,
): Promise<ServerSettings> {
  return (hosted && guildId !== undefined && (await records.get(servers.at(guildId)))) || {};
}
