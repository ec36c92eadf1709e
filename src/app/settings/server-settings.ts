import { modeOf } from "../../game/modes/modes.ts";
import type { Refusal } from "../../game/views/refusals.ts";
import type { ServerSettings } from "../../game/views/server.ts";
import type { Game, Venue } from "../../store/records/games.ts";
import { servers } from "../../store/records/servers.ts";
import type { Reader } from "../../store/transaction.ts";
import type { ActionContext } from "../core/app.ts";
import { serverOf } from "../core/venues.ts";

export async function settingsOf(records: Reader, venue: Omit<Venue, "channelId">): Promise<ServerSettings> {
  const guildId = serverOf(venue);
  return guildId ? settingsIn(records, guildId) : {};
}

export async function settingsIn(records: Reader, guildId: string): Promise<ServerSettings> {
  return (await records.get(servers.at(guildId))) ?? {};
}

export function saveSettings({ records }: ActionContext, guildId: string, settings: ServerSettings): void {
  if (Object.values(settings).some(Boolean)) records.put(servers.at(guildId), settings);
  else records.delete(servers.at(guildId));
}

/** A duel whose challenge was made in a thread is played in that one, and a voice chat can have none. */
export async function movesToThread(records: Reader, { match, venue }: Game): Promise<boolean> {
  if (!modeOf(match).isHeadToHead || venue.parentId !== undefined || venue.isVoiceChat) return false;
  return (await settingsOf(records, venue)).threads ?? false;
}

/** Why no public game may start here, if none may. */
export async function channelRefusal(records: Reader, venue: Venue): Promise<Refusal | undefined> {
  const { channel } = await settingsOf(records, venue);
  const isAllowed = channel === undefined || channel === venue.channelId || channel === venue.parentId;
  return isAllowed ? undefined : { why: "wrong-channel", channelId: channel };
}
