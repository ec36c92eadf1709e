import { expect, test } from "vitest";
import { changePreferences } from "../../src/app/settings/preferences.ts";
import { servers } from "../../src/store/records/servers.ts";
import { openTournament } from "../../src/app/tournaments/opening.ts";
import { startApp } from "../support/app.ts";

const TERMS = { rules: "quick", firing: "single", minutes: 30 } as const;

test.each([
  { chosen: undefined, server: undefined, locale: "fr" },
  { chosen: "de", server: undefined, locale: "de" },
  { chosen: "de", server: "ru", locale: "ru" },
])(
  "standings are in $locale when a French organiser has chosen $chosen, and the server $server",
  async ({ chosen, server, locale }) => {
    const app = await startApp();
    const venue = { channelId: "2", guildId: "1", isBotInServer: true };
    await changePreferences(app.store, "3", { language: chosen });
    await app.store.transact(async (records) => records.put(servers.at(venue.guildId), { language: server }));

    const organiser = { player: { id: "3", name: "Ada" }, venue, locale: "fr" };
    const opening = await openTournament(app, organiser, venue.guildId, TERMS);
    expect(opening).toMatchObject({ update: { style: { locale } } });
  },
);
