import { expect, test } from "vitest";
import { loseDaily, openWater, solve, startDaily, winDaily } from "../support/daily.ts";
import type { Person } from "../support/person.ts";
import { hiddenShips, storedGame, tap } from "../support/play.ts";
import { startTrial } from "../support/trials.ts";
import { DAY, HOUR, MINUTE, type World } from "../support/world.ts";

async function fleetOf(world: World, person: Person) {
  await startDaily(person);
  return hiddenShips(world, person);
}

test("one puzzle serves a server for a day, across restarts, and is deleted with the day", async () => {
  const world = await startTrial();
  const { ada, ben, cleo, addChannel, addGuild } = world;
  const stored = async () => (await world.rows()).filter(({ key }) => key.startsWith("daily-fleet:"));
  const fleet = await fleetOf(world, ada);
  await world.restart();

  expect(await fleetOf(world, ben.in(addChannel()))).toEqual(fleet);
  expect(await fleetOf(world, ben.in(addGuild()))).not.toEqual(fleet);
  expect(await stored()).toHaveLength(2);
  await world.advance(DAY);
  expect(await stored()).toEqual([]);
  expect(await fleetOf(world, cleo)).not.toEqual(fleet);
});

test("two who start the day's puzzle at once get the same one", async () => {
  const world = await startTrial();
  const { ada, ben } = world;
  const rules = [await ada.run("daily"), await ben.run("daily")];
  world.collide(2);
  await Promise.all([ada.click("Start", rules[0]), ben.click("Start", rules[1])]);
  expect(await hiddenShips(world, ada)).toEqual(await hiddenShips(world, ben));
});

test("it grows through the week", async () => {
  const { ada, advance } = await startTrial();
  const sizes: string[] = [];
  // The trial's day is a Tuesday.
  for (let day = 0; day < 7; day++) {
    sizes.push(/(\d)×\d/.exec((await ada.run("daily")).text)![1]!);
    await advance(DAY);
  }
  expect(sizes.join("")).toBe("6777886");
});

test("the rules come first, and the clock runs from Start, but not while the bot is down", async () => {
  const world = await startTrial();
  const { ada, advance } = world;
  const rules = await ada.run("daily");
  expect([rules.buttons, await storedGame(world, ada, "private")]).toEqual([["Start"], undefined]);
  await advance(10 * MINUTE);
  await ada.click("Start", rules);
  await advance(MINUTE);
  await world.restart(HOUR);
  await advance(23_000);
  expect(await ada.replay("Start", rules).then(({ text }) => text)).toContain("2 spare missiles");
  expect((await solve(world, ada)).text).toContain("**1:23**, with no spares used");
});

test("the ending has the place, the streak, the next opening and Share, and there is one attempt", async () => {
  const world = await startTrial();
  const { ada, ben, addChannel, channel } = world;
  await winDaily(world, world.cleo);
  const ending = await winDaily(world, ada, 1);
  expect(ending.text).toMatch(
    /1 spare used.*\*\*#2\*\* of 2 here so far.*Streak: \*\*1 day.*Next daily puzzle: <t:\d+:t> \(<t:\d+:R>\)/s,
  );
  expect(ending.buttons).toEqual(["Share", "Show me", "Practice"]);
  expect((await ada.in(addChannel()).run("daily")).text).toContain("one attempt");

  const shared = await ada.click("Share", ending);
  expect(channel.messages.map(({ id }) => id)).toEqual([shared.id]);
  expect(shared.text).toContain("💦💥💥💥💥💥");
  expect(shared.text).not.toMatch(/\b[A-J]\d+\b|🟦/u);
  expect((await ben.click("Play today's puzzle")).buttons).toEqual(["Start"]);
  expect(shared.current?.text).toBe(shared.text);
});

test("the third miss loses, and the solution stays hidden until the day is over", async () => {
  const world = await startTrial();
  const { ada } = world;
  await startDaily(ada);
  const water = (await openWater(world, ada)).slice(0, 3);
  for (const cell of water) await tap(ada, cell);
  const ending = ada.screen;
  const hulls = /Battleship: [A-J]\d+ to/;

  expect(ending.text).toMatch(
    new RegExp(`Out of missiles.*You missed at ${water[2]}.*shows the solution`, "s"),
  );
  expect(ending.pictures[0]!.alt).not.toMatch(hulls);
  expect((await ada.run("daily")).text).toContain("one attempt");
  await world.advance(12 * HOUR);
  const revealed = await ada.click("Refresh", ending);
  expect(revealed.pictures[0]!.alt).toMatch(hulls);
  expect(revealed.text).not.toContain("Next daily puzzle");
  expect((await ada.click("Play today's puzzle", revealed)).buttons).toEqual(["Start"]);
});

test("seeing the grid is the attempt: giving up or erasing it before a shot brings no second ranked one", async () => {
  const world = await startTrial();
  const { ada, ben } = world;
  for (const person of [ada, ben]) await startDaily(person);
  const question = await ada.run("resign");
  expect(question.text).toContain("your one attempt");
  await ada.click("Yes, resign", question);
  expect((await ada.run("daily")).text).toContain("You have had your one attempt");

  await ben.click("Erase everything", await ben.run("forget"));
  expect((await winDaily(world, ben)).text).toContain("second attempt");
});

test("an attempt can be resumed in another channel, and past midnight", async () => {
  const world = await startTrial();
  await startDaily(world.ada);
  const water = await openWater(world, world.ada);
  await tap(world.ada, water[0]!);
  const ada = world.ada.in(world.addChannel());
  expect((await ada.run("daily")).text).toContain("1 spare missile");
  expect((await ada.run("fire", { cell: water[1]! })).text).toContain("No spares");

  await world.advance(13 * HOUR);
  await startDaily(ada);
  expect((await ada.click("Resume")).text).toContain("No spares");
  expect((await solve(world, ada)).text).toMatch(/\*\*13:00:00\*\*.*Streak: \*\*1 day/s);
  expect((await winDaily(world, ada)).text).toContain("Streak: **2 days");
});

test("a missed day ends the streak", async () => {
  const world = await startTrial();
  const { ada } = world;
  await winDaily(world, ada);
  await world.advance(DAY);
  await winDaily(world, ada);
  await world.advance(2 * DAY);

  expect((await ada.run("stats")).text).toContain("Streak 0 days · best streak 2");
  expect((await winDaily(world, ada)).text).toContain("Streak: **1 day");
});

test("the table ranks solvers by spares used and then by time, and the rest by ships sunk", async () => {
  const world = await startTrial();
  const { ada, ben, cleo, addPerson, advance } = world;
  const [dev, eve] = [addPerson("Dev"), addPerson("Eve")];
  for (const person of [ada, ben, cleo, dev, eve]) await startDaily(person);
  await solve(world, ada, 1);
  await advance(9000);
  await solve(world, cleo);
  await advance(MINUTE);
  await solve(world, ben);
  await tap(eve, (await hiddenShips(world, eve))[0]![0]!);
  for (const person of [dev, eve]) await person.click("Yes, resign", await person.run("resign"));

  await dev.run("leaderboard");
  expect((await dev.click("Today")).text).toMatch(
    /Cleo · \*\*0:09.*Ben · \*\*1:09.*Ada · \*\*0:00\*\* · 1 spare.*Eve · 1 ship.*Dev\*\* \(you\) · 0 ships/s,
  );
  expect((await ada.run("daily")).text).toContain("**#3** of 5 here so far");
  await advance(DAY);
  expect((await dev.click("Today")).text).not.toContain("Ben");
});

test("a day lost in one server can still be won in another", async () => {
  const world = await startTrial();
  const { ada } = world;
  await winDaily(world, ada);
  await world.advance(DAY);
  await loseDaily(ada);

  expect((await winDaily(world, ada.in(world.addGuild()))).text).toContain("Streak: **2 days");
});
