import { expect, test } from "vitest";
import { seededRandom } from "../../src/game/random.ts";
import { changePreferences } from "../../src/app/settings/preferences.ts";
import { changeSettings } from "../../src/app/settings/server-settings.ts";
import { openApp } from "../../src/app/open.ts";
import { openTournament } from "../../src/app/tournaments/tournaments.ts";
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
    const app = await openApp(database, { now, random: seededRandom(1), shards, report() {} });
    const venue = { channelId: channel.id, guildId: "1", isBotInServer: true };
    await changePreferences(app.store, ada.id, { language: chosen });
    await changeSettings(app, venue, { language: server });

    const organiser = { player: { id: ada.id, name: ada.name }, venue, locale: "fr" };
    const opening = await openTournament(app, organiser, venue.guildId, TERMS);
    expect(opening).toMatchObject({ update: { style: { locale } } });
  },
);
