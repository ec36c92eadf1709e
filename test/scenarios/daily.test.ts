import { expect, test } from "vitest";
import type { Person } from "../support/person.ts";
import { hiddenShips, tap, waterRound } from "../support/play.ts";
import { DAY, HOUR, startWorld, type World } from "../support/world.ts";

/** A world at noon UTC, so that no test meets midnight by chance. */
async function atNoon() {
  const world = await startWorld();
  await world.advance(DAY - (world.now() % DAY) + 12 * HOUR);
  return world;
}

async function win(world: World, person: Person, misses = 0) {
  await person.run("daily");
  const ships = await hiddenShips(world, person);
  for (const cell of [...waterRound(ships).slice(0, misses), ...ships.flat()]) await tap(person, cell);
  return person.screen;
}

async function fleetOf(world: World, person: Person) {
  await person.run("daily");
  return hiddenShips(world, person);
}

test("one fleet serves a server for a day, across restarts, and the source alone does not give it", async () => {
  const world = await atNoon();
  const { ada, ben, cleo, addChannel, addGuild } = world;
  const fleet = await fleetOf(world, ada);
  expect(ada.screen.text).toContain("70 missiles left");
  await world.restart();

  expect(await fleetOf(world, ben.in(addChannel()))).toEqual(fleet);
  expect(await fleetOf(world, ben.in(addGuild()))).not.toEqual(fleet);

  // The same server, day and code, but another secret.
  const secret = await world.database.get("secret:daily");
  await world.database.commit([{ key: "secret:daily", before: secret, after: undefined }]);
  const today = await fleetOf(world, world.addPerson("Dev"));
  expect(today).not.toEqual(fleet);
  await world.advance(DAY);
  expect(await fleetOf(world, cleo)).not.toEqual(today);
});

test("the ending has the admiral's score, the streak, the next opening and Share, and there is one attempt", async () => {
  const world = await atNoon();
  const { ada, ben, addChannel, channel } = world;
  const ending = await win(world, ada, 3);
  expect(ending.text).toMatch(
    /\*\*23\*\* of 70 missiles.*Admiral's \*\*\d\d\*\*.*Streak: \*\*1 day.*Next daily hunt: <t:\d+:t> \(<t:\d+:R>\)/s,
  );
  expect(ending.buttons).toEqual(["Share", "Review"]);
  expect((await ada.in(addChannel()).run("daily")).text).toContain("one attempt");

  const shared = await ada.click("Share", ending);
  expect(channel.messages.map(({ id }) => id)).toEqual([shared.id]);
  expect(shared.text).toContain("**23** of 70");
  expect(shared.text).not.toMatch(/\b[A-J]\d+\b|🟦/u);
  expect((await ben.click("Play today's hunt")).text).toContain("70 missiles left");
  expect(shared.current?.text).toBe(shared.text);
});

test("a lost attempt keeps the fleet hidden until the day is over", async () => {
  const world = await atNoon();
  const { ada } = world;
  await ada.run("daily");
  await tap(ada, "A1");
  const ending = await ada.click("Yes, resign", await ada.run("resign"));
  const hulls = /Carrier: [A-J]\d+ to/;

  expect(ending.text).toContain("stays hidden");
  expect(ending.pictures[0]!.alt).not.toMatch(hulls);
  expect((await ada.run("daily")).text).toContain("one attempt");
  await world.advance(12 * HOUR);
  const revealed = await ada.click("Refresh", ending);
  expect(revealed.pictures[0]!.alt).toMatch(hulls);
  expect(revealed.text).not.toContain("Next daily hunt");
  expect((await ada.click("Play today's hunt", revealed)).text).toContain("70 missiles left");
});

test("an attempt can be resumed in another channel, and past midnight", async () => {
  const world = await atNoon();
  await world.ada.run("daily");
  await tap(world.ada, "A1");
  const ada = world.ada.in(world.addChannel());
  expect((await ada.run("daily")).text).toContain("69 missiles left");
  expect((await ada.run("fire", { cell: "b1" })).text).toContain("68 missiles left");

  await world.advance(13 * HOUR);
  await ada.run("daily");
  expect((await ada.click("Resume")).text).toContain("68 missiles left");
  for (const cell of (await hiddenShips(world, ada)).flat()) await ada.run("fire", { cell });
  expect(ada.screen.text).toContain("Streak: **1 day");
  expect((await win(world, ada)).text).toContain("Streak: **2 days");
});

test("a missed day ends the streak", async () => {
  const world = await atNoon();
  const { ada } = world;
  await win(world, ada);
  await world.advance(DAY);
  await win(world, ada);
  await world.advance(2 * DAY);

  expect((await ada.run("stats")).text).toContain("Streak 0 days · best streak 2");
  expect((await win(world, ada)).text).toContain("Streak: **1 day");
});

test("the leaderboard's tab ranks today's hunts: winners by missiles, then the rest by hits", async () => {
  const world = await atNoon();
  const { ada, ben, cleo } = world;
  await win(world, ada, 2);
  await win(world, ben);
  await tap(cleo, (await fleetOf(world, cleo))[0]![0]!);
  await cleo.click("Yes, resign", await cleo.run("resign"));

  await cleo.run("leaderboard");
  expect((await cleo.click("Today's hunt")).text).toMatch(
    /Ben · \*\*20.*Ada · \*\*22.*Cleo\*\* \(you\) · 1 hit/s,
  );
  await world.advance(DAY);
  expect((await cleo.click("Today's hunt")).text).not.toContain("Ben");
});

test("a day lost in one server can still be won in another", async () => {
  const world = await atNoon();
  const { ada } = world;
  await win(world, ada);
  await world.advance(DAY);
  await ada.run("daily");
  await tap(ada, "A1");
  await ada.click("Yes, resign", await ada.run("resign"));

  expect((await win(world, ada.in(world.addGuild()))).text).toContain("Streak: **2 days");
});
