import { expect, test } from "vitest";
import type { Person } from "../support/person.ts";
import { panelOf, quickDuel, startDuel, storedGame, tap } from "../support/play.ts";
import { boardsIn, gate, startTrial } from "../support/trials.ts";
import { HOUR, MINUTE } from "../support/world.ts";

test("two people accept an open challenge at once, and one gets it", async () => {
  const world = await startTrial();
  const { ada, ben, cleo } = world;
  const board = await ada.run("challenge");
  const answers = await Promise.all([ben, cleo].map((person) => person.replay("Accept", board)));

  expect(answers.filter(({ text }) => text.includes("already been accepted"))).toHaveLength(1);
  const seated = await Promise.all([ben, cleo].map((person) => storedGame(world, person, "duel")));
  expect(seated.filter(Boolean)).toEqual([await storedGame(world, ada, "duel")]);
});

test("one person accepts two challenges at once, and the other stays open", async () => {
  const { ada, ben, cleo, channel, collide } = await startTrial();
  const boards = [
    await ada.run("challenge", { pace: "live" }),
    await cleo.run("challenge", { pace: "live" }),
  ];
  collide(2);
  const answers = await Promise.all(boards.map((board) => ben.click("Accept", board)));

  expect(answers.filter(({ text }) => text.includes("already have this duel"))).toHaveLength(1);
  expect(channel.messages.map(({ buttons }) => buttons[0]!).toSorted()).toEqual(["Accept", "My fleet"]);
});

test("two people accept each other's challenges at once, and play one duel", async () => {
  const world = await startTrial();
  const { ada, ben, channel, collide } = world;
  const [adas, bens] = [
    await ada.run("challenge", { opponent: ben }),
    await ben.run("challenge", { opponent: ada }),
  ];
  collide(2);
  await Promise.all([ben.click("Accept", adas), ada.click("Accept", bens)]);

  expect(await storedGame(world, ada, "duel")).toEqual(await storedGame(world, ben, "duel"));
  expect(channel.messages.flatMap(({ buttons }) => buttons)).toEqual(["My fleet"]);
});

test("two games of one player finish at once, and each counts once", async () => {
  const { ada, ben, cleo, addChannel, collide, duelsOf, rows } = await startTrial();
  const elsewhere = addChannel();
  const losers = [ben, cleo.in(elsewhere)];
  for (const loser of losers) {
    for (const person of await startDuel(ada.in(loser.room), loser)) await tap(person, "H8");
    await loser.run("resign");
  }
  collide(2);
  await Promise.all(losers.map((loser) => loser.click("Yes, resign")));

  expect(await duelsOf(ada)).toMatchObject({ played: 2, won: 2, streak: 2 });
  expect((await rows()).filter(({ key }) => key.startsWith("ladder:"))).toHaveLength(3);
});

test("both press Rematch at once, and one new duel begins", async () => {
  const world = await startTrial();
  const { ada, ben, channel } = world;
  await quickDuel(ada, ben);
  await Promise.all([ada, ben].map((person) => person.click("Rematch", panelOf(person))));

  expect(channel.messages.map(({ buttons }) => buttons[0])).toEqual(["Rematch", "My fleet"]);
  expect(await storedGame(world, ada, "duel")).toMatchObject({ match: { phase: "placing" } });
  expect([ada, ben].map((person) => panelOf(person).buttons.includes("Resign"))).toEqual([true, true]);
});

test("both resign at once, and one of them wins", async () => {
  const { ada, ben, duelsOf } = await startTrial();
  for (const person of await startDuel(ada, ben)) await tap(person, "H8");
  for (const person of [ada, ben]) await person.run("resign");
  await Promise.all([ada, ben].map((person) => person.click("Yes, resign")));

  const tallies = await Promise.all([ada, ben].map(duelsOf));
  expect(tallies.map((tally) => `${tally?.won}/${tally?.played}`).toSorted()).toEqual(["0/1", "1/1"]);
});

test("a claim meets the clock's closing, and the duel counts once", async () => {
  const { ada, ben, advance, duelsOf } = await startTrial();
  const [absent, waiting] = await startDuel(ada, ben);
  for (const person of [absent, waiting]) await tap(person, "H8");
  await advance(5 * MINUTE);
  await Promise.all([waiting.click("Claim win", panelOf(waiting)), advance(HOUR)]);

  expect(await duelsOf(waiting)).toMatchObject({ played: 1, won: 1 });
});

test("a moderator ends a duel as a shot is fired, and every screen shows the end", async () => {
  const { ada, ben, cleo, channel, collide } = await startTrial();
  const [first] = await startDuel(ada, ben);
  collide(2);
  await Promise.all([first.run("fire", { cell: "a1" }), cleo.run("end", { player: ada })]);

  for (const screen of [panelOf(ada), panelOf(ben), ...channel.messages])
    expect(screen.text).toContain("moderator");
});

test("a shot whose save is confirmed only after the duel was ended does not bring it back", async () => {
  const { ada, ben, cleo, channel, disk } = await startTrial();
  const [first] = await startDuel(ada, ben);
  const { pass, reached, open } = gate();
  disk.afterCommit = pass;
  const shot = first.run("fire", { cell: "a1" });
  await reached;
  delete disk.afterCommit;
  await cleo.hasty.run("end", { player: ada });
  open();
  await shot;

  for (const screen of [panelOf(ada), panelOf(ben), ...channel.messages])
    expect(screen.text).toContain("moderator");
});

test("a slow answer that lands after the opponent's move is brought up to date", async () => {
  const { ada, ben, stall } = await startTrial();
  const [first, second] = await startDuel(ada, ben);
  const answer = stall("callback");
  const aiming = second.click("B");
  await answer.reached;
  await first.hasty.run("fire", { cell: "a1" });
  answer.open();

  expect((await aiming).text).toContain("A1");
});

test("ten challenges to one person make one ping, and do not stop them playing", async () => {
  const { ben, channel, addPerson, advance } = await startTrial();
  const pests = Array.from({ length: 10 }, (_, index) => addPerson(`Pest ${index}`));
  for (const pest of pests) await pest.run("challenge", { opponent: ben });
  expect(ben.pings).toBe(1);
  expect((await ben.run("hunt")).buttons).toContain("A");

  await advance(10 * MINUTE - 1);
  await pests[0]!.run("challenge", { opponent: ben });
  expect(ben.pings).toBe(1);
  await advance(1);
  await pests[0]!.run("challenge", { opponent: ben });
  expect(ben.pings).toBe(2);

  const [first] = await startDuel(ben, pests[1]!);
  expect((await tap(first, "A1")).text).toContain("A1");
  expect(boardsIn(channel).at(-1)?.text).toContain("A1");
});

test.each([
  { way: "command", challenge: (ada: Person, ben: Person) => ada.run("challenge", { opponent: ben }) },
  { way: "Rematch", challenge: (ada: Person) => ada.click("Rematch", ada.room.messages[0]) },
])("a player posts five challenges a minute by $way, and no more", async ({ challenge }) => {
  const { ada, ben, channel, advance } = await startTrial();
  await quickDuel(ben, ada);
  for (let count = 0; count < 5; count++) await ada.click("Cancel", await challenge(ada, ben));

  expect((await challenge(ada, ben)).text).toContain("too many");
  expect(channel.messages).toHaveLength(6);
  await advance(MINUTE);
  expect((await challenge(ada, ben)).buttons).toContain("Accept");
});
