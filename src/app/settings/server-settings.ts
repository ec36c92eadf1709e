import { modeOf } from "../../game/modes/modes.ts";
import type { Refusal } from "../../game/views/refusals.ts";
import type { ServerSettings } from "../../game/views/server.ts";
import type { Game, Venue } from "../../store/records/games.ts";
import { servers } from "../../store/records/servers.ts";
import type { Reader } from "../../store/transaction.ts";
import { followSettings } from "./calendar.ts";
import { type App, transact } from "../core/app.ts";
import { serverOf } from "../core/venues.ts";

export async function settingsOf(records: Reader, venue: Omit<Venue, "channelId">): Promise<ServerSettings> {
  const guildId = serverOf(venue);
  return (guildId && (await records.get(servers.at(guildId)))) || {};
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

/** A setting that `change` gives as undefined is cleared. No settings come back if a recap would lack its channel. */
export function changeSettings(
  app: App,
  venue: Venue,
  change: ServerSettings,
): Promise<{ settings?: ServerSettings }> {
  const guildId = venue.guildId ?? "";
  return transact(app, guildId, async (context) => {
    const { records } = context;
    const before = await settingsOf(records, venue);
    const merged = { ...before, ...change };
    if (change.recap && !merged.channel) return {};
    const settings = { ...merged, recap: merged.channel ? merged.recap : undefined };
    if (Object.keys(change).length === 0) return { settings };
    await followSettings(context, guildId, before, settings);
    if (Object.values(settings).some(Boolean)) records.put(servers.at(guildId), settings);
    else records.delete(servers.at(guildId));
    return { settings };
  });
}
