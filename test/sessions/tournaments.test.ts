import { expect, test } from "vitest";
import { seededRandom } from "../../src/game/random.ts";
import { changePreferences } from "../../src/players/preferences.ts";
import { changeSettings } from "../../src/sessions/server-settings.ts";
import { openSessions } from "../../src/sessions/sessions.ts";
import { openTournament } from "../../src/sessions/tournaments.ts";
import { startTrial } from "../support/trials.ts";

const TERMS = { rules: "quick", firing: "single", minutes: 30 } as const;

test.each([
  { chosen: undefined, server: undefined, locale: "fr" },
  { chosen: "de", server: undefined, locale: "de" },
  { chosen: "de", server: "ru", locale: "ru" },
])(
  "standings are in $locale when a French organiser has chosen $chosen, and the server $server",
  async ({ chosen, server, locale }) => {
    const { database, now, ada, channel } = await startTrial();
    const shards = { count: 1, ids: [] };
    const sessions = await openSessions(database, { now, random: seededRandom(1), shards, report() {} });
    const venue = { channelId: channel.id, guildId: "1", hosted: true };
    await changePreferences(sessions.store, ada.id, { language: chosen });
    await changeSettings(sessions, venue, { language: server });

    const organiser = { player: { id: ada.id, name: ada.name }, venue, locale: "fr" };
    const opening = await openTournament(sessions, organiser, venue.guildId, TERMS);
    expect(opening).toMatchObject({ update: { style: { locale } } });
  },
);
