import type { ServerSettings } from "../../game/views/server.ts";
import { type Actor, type App, type Saved, transact } from "../core/app.ts";
import { handOverRole, setOrganiser } from "../seasons/role.ts";
import { followSettings } from "../settings/calendar.ts";
import { loadNoticeboard, touchHome } from "../settings/noticeboard.ts";
import { channelRefusal, saveSettings, settingsIn } from "../settings/server-settings.ts";
import { replaceHome } from "./home.ts";

interface Setup {
  readonly settings?: ServerSettings;
  /** Whether a new `channel` has left the home message where it can start no public game. */
  readonly isHomeStranded?: boolean;
}

/**
 * A setting that `change` gives as undefined is cleared. No settings come back if a recap would lack its channel.
 * Even with no change, the role is handed over, which is how an organiser tries again, unless `isRoleBlocked`.
 */
export function changeSettings(
  app: App,
  organiser: Actor,
  change: ServerSettings,
  { isRoleBlocked }: { isRoleBlocked: boolean },
): Promise<Saved<Setup>> {
  const { venue, locale } = organiser;
  const guildId = venue.guildId ?? "";
  return transact(app, guildId, async (context): Promise<Setup> => {
    const before = await settingsIn(context.records, guildId);
    const merged = { ...before, ...change };
    if (change.recap && !merged.channel) return {};
    const settings = { ...merged, recap: merged.channel ? merged.recap : undefined };
    if (Object.keys(change).length > 0) {
      await followSettings(context, guildId, before, settings);
      saveSettings(context, guildId, settings);
      await touchHome(context, guildId);
    }
    if ("home" in change) {
      const { home: channelId } = change;
      const elsewhere = channelId === undefined ? undefined : { guildId, channelId, isBotInServer: true };
      const there = channelId === venue.channelId ? venue : elsewhere;
      await replaceHome(context, guildId, there && { venue: there, locale });
    }
    if (change.role) await setOrganiser(context, guildId, organiser);
    if (!isRoleBlocked) await handOverRole(context, guildId);
    const board = change.channel ? await loadNoticeboard(context, guildId) : undefined;
    const refusal = board?.home && (await channelRefusal(context.records, board.venue));
    return { settings, isHomeStranded: refusal !== undefined };
  });
}
