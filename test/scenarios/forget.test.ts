import { expect, test } from "vitest";
import { StorageError } from "../../src/store/database.ts";
import { startDaily } from "../support/daily.ts";
import type { Person } from "../support/person.ts";
import { panelOf, quickDuel, startDuel, storedGame, tap } from "../support/play.ts";
import { remindersIn, startTrial, type Trial } from "../support/trials.ts";
import { DAY, MINUTE } from "../support/world.ts";

async function forget(person: Person) {
  return person.click("Erase everything", await person.run("forget"));
}

/** The tables that hold the person's id or name, in a key or a value. */
async function tablesNaming({ rows }: Trial, { id, name }: Person) {
  const naming = (await rows()).filter(({ key, value }) =>
    [id, name].some((it) => (key + value).includes(it)),
  );
  return [...new Set(naming.map(({ key }) => key.split(":")[0]))];
}

test("forget leaves the player in no row, and their opponents keep their records", async () => {
  const world = await startTrial();
  const { ben, cleo, addPerson, addChannel, addGuild, advance, duelsOf } = world;
  const zelda = addPerson("Zelda");
  const abroad = addGuild();
  await quickDuel(zelda, ben);
  await quickDuel(ben.in(abroad), zelda.in(abroad));
  await zelda.run("settings", { theme: "text" });
  await startDaily(zelda);
  await zelda.run("fire", { cell: "a1" });
  await zelda.click("Yes, resign", await zelda.run("resign"));
  await advance(DAY);
  await startDaily(zelda);
  await zelda.in(addChannel()).run("daily");
  await zelda.run("solo");
  await zelda.click("Decline", await cleo.run("challenge", { opponent: zelda }));
  const invitations = [
    await cleo.run("challenge", { opponent: zelda }),
    await ben.run("challenge", { opponent: zelda }),
  ];
  const challenge = await zelda.run("challenge", { opponent: cleo });
  expect((await tablesNaming(world, zelda)).join(" ")).toBe(
    "appearance attempt career game invitation ladder name place preferences rating rivalry score season-score season-table timer",
  );

  expect((await forget(zelda)).text).toContain("erased");
  expect(await tablesNaming(world, zelda)).toEqual([]);
  for (const board of [...invitations, challenge]) {
    expect(board.current?.buttons).toEqual([]);
    expect(board.current?.text).not.toContain("Zelda");
  }
  expect(await duelsOf(ben)).toMatchObject({ played: 2, won: 1 });
  expect((await ben.run("leaderboard")).text).toContain("Ben");

  await advance(31 * DAY);
  expect(await tablesNaming(world, zelda)).toEqual([]);
  expect((await world.rows()).filter(({ key }) => /^(game|place|appearance|alarm):/.test(key))).toEqual([]);
});

test("an open duel is resigned first, and stays the opponent's to review", async () => {
  const world = await startTrial();
  const { ben, channel, addPerson, advance, duelsOf } = world;
  const zelda = addPerson("Zelda");
  for (const person of await startDuel(zelda, ben)) await tap(person, "H8");
  await advance(MINUTE);
  const oldPanel = panelOf(zelda);
  await forget(zelda);

  expect(await tablesNaming(world, zelda)).toEqual([]);
  expect(await duelsOf(ben)).toMatchObject({ played: 1, won: 1 });
  const ending = panelOf(ben);
  expect(ending.text).toContain("VICTORY!");
  expect(ending.text + channel.messages[0]!.text).not.toContain("Zelda");
  expect(remindersIn(channel)).toEqual([]);
  expect((await ben.click("Rematch", ending)).text).toContain("erased their data");
  await ben.click("Review", ending);
  expect(ben.screen.text).toMatch(/luck/i);
  expect((await zelda.replay("More", oldPanel)).text).toContain("not playing");
  expect(await tablesNaming(world, zelda)).toEqual([]);
});

test("nothing is erased without the confirmation", async () => {
  const { ada, ben, rows } = await startTrial();
  await quickDuel(ada, ben);
  const before = await rows();
  const prompt = await ada.run("forget");
  expect((await ada.click("Keep it", prompt)).text).toContain("Nothing was erased");
  expect(await rows()).toEqual(before);
});

test("both players of a duel forget at once", async () => {
  const world = await startTrial();
  const { ada, ben } = world;
  for (const person of await startDuel(ada, ben)) await tap(person, "H8");
  await Promise.all([ada, ben].map(forget));
  expect([...(await tablesNaming(world, ada)), ...(await tablesNaming(world, ben))]).toEqual([]);
});

test("a forget that fails halfway still tells the opponents whom it reached, and can be run again", async () => {
  const world = await startTrial();
  const { ada, ben, addChannel, disk } = world;
  const opponents = [ben, ben.in(addChannel()), ben.in(addChannel())];
  for (const opponent of opponents) await startDuel(ada.in(opponent.room), opponent);
  let commits = 0;
  disk.beforeCommit = () => (++commits === 2 ? Promise.reject(new StorageError("Full")) : undefined);

  expect((await forget(ada)).text).toContain("database");
  const ended = await Promise.all(
    opponents.map(async (it) => !!(await storedGame(world, it, "duel"))?.match.ending),
  );
  expect(new Set(ended)).toEqual(new Set([true, false]));
  expect(opponents.map((it) => panelOf(it).buttons.includes("Rematch"))).toEqual(ended);

  await forget(ada);
  expect(await tablesNaming(world, ada)).toEqual([]);
});

test("an unreadable game is reported and kept, and everything else is erased", async () => {
  const world = await startTrial();
  const { ada, ben, duelsOf } = world;
  await quickDuel(ada, ben);
  const key = `game:${(await storedGame(world, ada, "duel"))?.id}`;
  await world.database.commit([{ key, before: await world.database.get(key), after: "junk" }]);

  expect((await ada.click("Erase everything", await ada.run("forget"))).text).toContain("damaged");
  expect(await duelsOf(ada)).toBeUndefined();
  expect((await ben.run("leaderboard")).text).not.toContain("Ada");
  expect(await world.database.get(key)).toBe("junk");
});

test("an unreadable career stops neither help nor forget, in a server where its player is new", async () => {
  const world = await startTrial();
  const { ada, ben, addGuild } = world;
  await quickDuel(ada, ben);
  const key = `career:${ada.id}`;
  await world.database.commit([{ key, before: await world.database.get(key), after: "junk" }]);

  const away = ada.in(addGuild());
  expect((await away.run("help")).buttons).toContain("Daily");
  await forget(away);
  expect(await tablesNaming(world, ada)).toEqual(["career"]);
});
