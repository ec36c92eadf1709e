import { PermissionFlagsBits as Can } from "discord-api-types/v10";
import { expect, test } from "vitest";
import { MESSAGES } from "../../src/render/text/en/index.ts";
import type { MessageKey } from "../../src/render/text/language.ts";
import { LANGUAGES, say } from "../../src/render/text/say.ts";
import { winDaily } from "../support/daily.ts";
import type { Person } from "../support/person.ts";
import { FLEET, FLEET_CELLS, storedGame, WATER } from "../support/play.ts";
import { startTrial } from "../support/trials.ts";
import { DAY, MINUTE } from "../support/world.ts";

const word = (locale: string, key: MessageKey) => say({ locale }, key);
const press = (person: Person, key: MessageKey, locale = person.user.locale) =>
  person.click(word(locale, key));

/** A duel on `FLEET`, whose board is in `locale`. */
async function startDuel(challenger: Person, invitee: Person, locale = challenger.user.locale) {
  const board = await challenger.run("challenge", { opponent: invitee });
  await press(invitee, "button.accept", locale);
  for (const person of [challenger, invitee]) {
    await person.run("place", { ships: FLEET });
    await press(person, "button.ready");
  }
  return board;
}

test("a private screen follows the Discord locale: both Spanishes get Spanish, and others English", async () => {
  const { addPerson } = await startTrial();
  const shown = {};
  for (const locale of ["pt-BR", "es-ES", "es-419", "fr", "de", "ru", "ja", "en-US"]) {
    const { text } = await addPerson(locale, { locale }).run("settings");
    shown[locale] = LANGUAGES.find(({ name }) => text.includes(`**${name}**`))?.name;
  }
  expect(shown).toEqual({
    "pt-BR": "Português (Brasil)",
    "es-ES": "Español",
    "es-419": "Español",
    fr: "Français",
    de: "Deutsch",
    ru: "Русский",
    ja: "English",
    "en-US": "English",
  });
});

test("in a duel each panel is its player's, and the board is the challenger's, across a restart", async () => {
  const { addPerson, restart, advance, channel } = await startTrial();
  const [jan, olya] = [addPerson("Jan", { locale: "de" }), addPerson("Olya", { locale: "ru" })];
  const board = await startDuel(jan, olya);
  for (const person of [jan, olya]) await person.run("fire", { cell: "H8" });

  expect(jan.screen.text).toContain(word("de", "waters.enemy"));
  expect(olya.screen.text).toContain(word("ru", "waters.enemy"));
  await restart();
  for (const person of [jan, olya]) {
    await person.run("fire", { cell: "G8" });
    expect(board.current?.buttons).toEqual([word("de", "button.my-fleet")]);
  }
  await restart();
  await advance(2 * MINUTE);
  const reminder = channel.messages.at(-1)!;
  const { locale } = [jan, olya].find(({ id }) => reminder.mentions.includes(id))!.user;
  expect(reminder.buttons).toEqual([word(locale, "button.take-turn")]);
});

test("a chosen language beats the locale, in a panel that another's move refreshes and in a reminder", async () => {
  const { ada, ben, restart, advance, channel } = await startTrial();
  const board = await ada.run("challenge", { opponent: ben });
  await ben.click("Accept", board);
  await ada.run("settings", { language: "fr" });
  await ada.run("show");
  await ben.click("Ready");
  expect(ada.screen.buttons).toContain(word("fr", "button.ready"));

  await restart();
  await advance(2 * MINUTE);
  expect(channel.messages.at(-1)?.buttons).toEqual([word("fr", "button.take-turn")]);
});

test("the server's language is that of its boards, lobbies, standings and recap, and of no panel", async () => {
  const world = await startTrial();
  const { ada, ben, cleo, channel, addPerson, advance } = world;
  cleo.member.permissions |= Can.ManageGuild;
  await cleo.run("setup", { language: "es-ES", channel, recap: true });

  expect((await startDuel(ada, ben, "es-ES")).current?.buttons).toEqual([word("es-ES", "button.my-fleet")]);
  expect(ada.screen.text).toContain("Enemy waters");
  expect((await addPerson("Dev").run("party")).buttons).toContain(word("es-ES", "party.button-join"));
  expect((await cleo.run("tournament")).text).toContain(word("es-ES", "tournament.title"));
  await winDaily(world, addPerson("Eve"));
  await advance(DAY);
  expect(channel.messages.some(({ text }) => text.includes(word("es-ES", "recap.title")))).toBe(true);
});

test("without one, a party and a tournament are in the language of whoever started them", async () => {
  const { ada, addPerson, advance, restart } = await startTrial();
  const rui = addPerson("Rui", { locale: "pt-BR" });
  rui.member.permissions |= Can.ManageEvents;

  for (const [command, join] of [
    ["tournament", "button.tournament-join"],
    ["party", "party.button-join"],
  ] as const) {
    const lobby = await rui.run(command);
    await restart();
    await ada.click(word("pt-BR", join), lobby);
    await advance(10_000);
    expect(lobby.current?.text).toContain("Ada");
    expect(lobby.current?.buttons).toContain(word("pt-BR", join));
    expect(ada.screen.text).toMatch(/You're in/);
  }
});

test.each([
  ["ru", "авианосец A1 по горизонтали, линкор A3 по горизонтали, подлодка G2 по вертикали"],
  ["de", "Flugzeugträger (5) A1 waagerecht, Schlachtschiff A3 waagerecht, U-Boot G2 senkrecht"],
  ["fr", "porte-avions A1 horizontal, cuirassé A3 horizontal, sous-marin G2 vers le bas"],
  ["es-419", "submarino G2 vertical, portaaviones A1 horizontal y acorazado A3 horizontal"],
  ["pt-BR", "porta-aviões A1 horizontal, encouraçado A3 horizontal, submarino G2 para baixo"],
])("a fleet typed in %s lies where it says", async (locale, ships) => {
  const world = await startTrial();
  const person = world.addPerson("Sam", { locale });
  const fleetAfter = async (typed: string) => {
    await person.run("place", { ships: typed });
    return (await storedGame(world, person, "private"))!.match.seas;
  };
  await person.run("solo");
  expect(await fleetAfter(ships)).toEqual(await fleetAfter("ha1 ha3 vg2"));
});

// Russian shares no word with English, so any that is left was written outside the catalogue.
test("a Russian player meets no English, in a screen or in a picture's alt text", async () => {
  const { addPerson, discord, advance } = await startTrial();
  const [anya, borya] = [addPerson("Аня", { locale: "ru" }), addPerson("Боря", { locale: "ru" })];
  anya.member.permissions |= Can.ManageGuild;
  await borya.run("settings", { theme: "picture" });
  const seen = new Set<string>();
  async function look(action: Promise<unknown>) {
    await action;
    for (const { text, controls, selects, pictures } of [anya, borya].flatMap(({ messages }) => messages)) {
      const options = selects.flatMap((it) => [it.placeholder, ...it.options.map(({ label }) => label)]);
      seen.add(
        [text, ...controls.map(({ label }) => label), ...options, ...pictures.map(({ alt }) => alt)].join(
          " ",
        ),
      );
    }
  }

  await look(startDuel(anya, borya));
  await look(advance(2 * MINUTE));
  await look(anya.run("games"));
  for (const [index, cell] of FLEET_CELLS.entries()) {
    await look(anya.run("fire", { cell }));
    await look(borya.run("fire", { cell: WATER[index]! }));
  }
  await look(press(anya, "button.review"));
  await look(press(anya, "button.next"));
  for (const command of ["stats", "leaderboard", "help", "setup", "daily", "resign", "forget", "tournament"])
    await look(anya.run(command));
  await look(anya.run("moderate", { player: borya }));
  await look(borya.run("party"));
  for (const key of ["party.button-computer", "party.button-computer", "party.button-start"] as const)
    await look(press(borya, key));
  await look(borya.run("place", { ships: "zz" }));

  const prose = [...seen].join(" ").replaceAll(/`[^`]*`|<[^>]*>|\(https[^)]*\)|\/battleship( \w+)?/g, "");
  const english = new Set(
    Object.values(MESSAGES)
      .join(" ")
      .toLowerCase()
      .match(/[a-z]{3,}/g),
  );
  for (const name of ["discord", "utc"]) english.delete(name);
  expect(discord.log.length).toBeGreaterThan(50);
  expect([...new Set(prose.toLowerCase().match(/[a-z]{3,}/g))].filter((it) => english.has(it))).toEqual([]);
});
