import { PermissionFlagsBits as Can } from "discord-api-types/v10";
import { expect, test } from "vitest";
import { fleetOf } from "../../src/game/match/seas.ts";
import { SECOND } from "../../src/game/time.ts";
import { fireAll, friends, gather, peek, startParty } from "../support/party.ts";
import type { Person } from "../support/person.ts";
import {
  askToResign,
  FLEET,
  FLEET_CELLS,
  hasTurn,
  panelOf,
  quickDuel,
  refresh,
  startDuel,
  storedGame,
  tap,
  WATER,
} from "../support/play.ts";
import { startArena, storedTournament } from "../support/tournament.ts";
import { startTrial } from "../support/trials.ts";
import { startWorld } from "../support/world.ts";
import { shipCellsOn } from "./model/secrecy.ts";

const resign = async (person: Person) => person.click("Yes, resign", await person.run("resign"));

test("resigning under a run of hits, before firing a shot, is a loss", async () => {
  const { ada, ben } = await startWorld();
  const [first, second] = await startDuel(ada, ben, { "extra-shot": true });
  for (const cell of FLEET_CELLS.slice(0, 6)) await first.run("fire", { cell });
  expect(panelOf(first).text).toMatch(/CARRIER at E1.*Last shot: a hit at A2/s);

  const question = await askToResign(second);
  expect(question.text).toMatch(/It counts as a loss.*The clock is still running.*deadline: <t:/s);
  expect((await second.click("Yes, resign", question)).text).toContain("Rating");
});

test("the question before resigning follows the clock and the price while it is open", async () => {
  const { ada, ben, advance, now } = await startTrial();
  const [first, second] = await startDuel(ada, ben, { pace: "blitz" });
  const question = await askToResign(second);
  await advance(10 * SECOND);
  await tap(first, "A1");
  expect(question.current!.text).toContain("It counts as a loss.");
  expect(question.current!.text).toContain(`Your deadline: <t:${now() / SECOND + 30}:T>`);
});

test("shots that the clock fired are told as random to all, and make a resignation count", async () => {
  const { ada, ben, advance, channel } = await startTrial();
  const [late, prompt] = await startDuel(ada, ben, { pace: "blitz" });
  await advance(30 * SECOND);
  expect(panelOf(late).text).toMatch(/You were late: a random shot (misses|HITS) at/);
  for (const { text } of [panelOf(prompt), channel.transcript[0]!])
    expect(text).toContain(`${late.name} was late: a random shot`);

  await tap(prompt, "H8");
  expect((await resign(late)).text).toContain("Rating");
});

test.each(["emoji", "picture", "text", "words"])("in %s, an uncounted duel shows no fleet", async (theme) => {
  const { ada, ben, channel } = await startWorld();
  for (const person of [ada, ben]) await person.run("settings", { theme });
  const [first, second] = await startDuel(ada, ben);
  await first.run("fire", { cell: "H8" });
  const ending = await resign(second);

  for (const screen of [ending, panelOf(first), channel.transcript[0]!]) {
    expect(screen.text).toContain("not counted");
    expect([shipCellsOn(screen), screen.pictures, screen.buttons]).toEqual([[], [], ["Rematch"]]);
  }
  const review = ending.controls[0]!.customId.replace("rematch", "review");
  expect((await second.forge(review, ending)).controls).toEqual([]);
  await second.click("Rematch", ending);
  expect(panelOf(second).text).not.toContain("has seen");
});

test("Last fleet warns of a layout that this opponent has seen, until either is forgotten", async () => {
  const world = await startWorld();
  const { ada, ben, cleo } = world;
  await quickDuel(ada, ben);

  await ada.run("challenge", { opponent: cleo });
  expect((await ada.click("Last fleet")).text).not.toContain("has seen");
  await ada.click("Shuffle");
  await ada.run("challenge", { opponent: ben });
  expect(panelOf(ada).text).toContain("Ben has seen your last fleet");
  expect((await ada.click("Last fleet")).text).toContain("Ben has seen this layout");
  await ada.click("Shuffle");
  expect((await ada.run("place", { ships: FLEET })).text).toContain("Ben has seen this layout");

  await ben.click("Erase everything", await ben.run("forget"));
  const rows = await world.database.scan({ from: "!", to: "~" }, 1000);
  expect(rows.filter(({ key, value }) => `${key}${value}`.includes(ben.id))).toEqual([]);
});

/** The first has fired, and then lets the clock run out three times, with `meanwhile` before the first. */
async function timeOut(
  meanwhile: (world: Awaited<ReturnType<typeof startTrial>>, late: Person) => Promise<unknown>,
) {
  const world = await startTrial();
  const [late, prompt] = await startDuel(world.ada, world.ben, { pace: "blitz" });
  await tap(late, "H8");
  await world.advance(SECOND);
  await meanwhile(world, late);
  for (const cell of WATER.slice(0, 3)) {
    await prompt.run("fire", { cell });
    await world.advance(30 * SECOND);
  }
  return (await storedGame(world, late, "duel"))!.match.ending;
}

test("a loss on time is excused by a restart, but not by a gateway resume, nor once the player has been back", async () => {
  const resumed = await timeOut(async ({ discord, advance }, late) => {
    const reconnect = discord.gateway.outage();
    await expect.poll(() => discord.gateway.shards()).toEqual([]);
    await advance(SECOND);
    reconnect();
    await late.run("help");
    await advance(0);
    expect(discord.gateway.counts).toMatchObject({ identifies: 1, resumes: 1 });
  });
  const restarted = await timeOut(({ restart }) => restart(SECOND));
  const back = await timeOut(async ({ restart }, late) => {
    await restart(SECOND);
    await refresh(late);
  });
  expect([resumed, restarted, back]).toMatchObject(
    [true, false, true].map((counted) => ({ reason: "timed-out", counted })),
  );
});

test("when neither player of a blitz duel comes, nobody wins", async () => {
  const { ada, ben, advance, channel } = await startTrial();
  const board = await ada.run("challenge", { opponent: ben, pace: "blitz" });
  await ada.click("Shuffle");
  await ben.click("Accept", board);
  for (const seconds of [60, 30, 30, 30]) await advance(seconds * SECOND);
  for (const { text } of [panelOf(ada), panelOf(ben), channel.transcript[0]!]) {
    expect(text).toContain("Neither player showed up, so nobody wins");
    expect(text).not.toMatch(/VICTORY|Defeat/);
  }
});

test("when the time to place runs out, only the ship that was being moved across another is moved", async () => {
  const world = await startTrial();
  const { ada, ben, advance } = world;
  await ben.click("Accept", await ada.run("challenge", { opponent: ben, pace: "blitz" }));
  await ada.run("place", { ships: "ha1 ha2 ha5" });
  await ada.click("Edit");
  await ada.click("↓");
  await advance(60 * SECOND);

  const { match } = (await storedGame(world, ada, "duel"))!;
  expect(match.seas[0]![0]!.fleet.map(({ origin }) => origin)).toEqual([0, 10, 40]);
  expect(panelOf(ada).text).toContain("Time ran out: a ship that was in the way moved to A1");
  expect(panelOf(ben).text).not.toContain("in the way");
  expect([ada, ben].filter(hasTurn)).toHaveLength(1);
});

test("refused challenges do not use up the five a minute", async () => {
  const { ada, ben, cleo } = await startTrial();
  await startDuel(ben, ada);
  for (let count = 0; count < 6; count++)
    expect((await ada.run("challenge", { opponent: cleo, pace: "live" })).text).toContain("already");
  await resign(ada);
  expect((await ada.run("challenge", { opponent: cleo })).buttons).toContain("Accept");
});

test("a party in which nobody fires has no winner, no record and no fleets on show", async () => {
  const world = await startTrial();
  const people = friends(world, 3);
  const board = await startParty(people);
  for (let round = 0; round < 3; round++) await world.advance(30 * SECOND);

  expect(board.current!.text).toMatch(/Nobody fired, so nobody wins.*not counted/s);
  expect([board.current!, ...people.map(panelOf)].flatMap(shipCellsOn)).toEqual([]);
  expect((await world.rows()).filter(({ key }) => key.startsWith("career:"))).toEqual([]);
});

test("a party counts though one resigned before firing, and `end` no longer finds them in it", async () => {
  const world = await startTrial();
  const [ada, ben, cleo] = friends(world, 3) as [Person, Person, Person];
  const moderator = world.addPerson("Mo");
  for (const { member } of [moderator, cleo]) member.permissions |= Can.ManageMessages;
  await startParty([ada, ben, cleo]);
  await resign(cleo);
  await moderator.run("end", { player: cleo });
  expect((await cleo.run("end", { player: ada })).text).toContain("have resigned from");

  const { water } = await peek(world, ada);
  await fireAll([ada, ben], water);
  await resign(ben);
  expect((await peek(world, ada)).match.ending).toMatchObject({ winners: [0], counted: true });
});

test("a resigner's fleet may be the last afloat, but earns no points", async () => {
  const world = await startTrial();
  const [ada, ben, cleo] = friends(world, 3) as [Person, Person, Person];
  const board = await startParty([ada, ben, cleo]);
  await resign(cleo);
  const { fleets } = await peek(world, ada);
  for (const [index, cell] of fleets[1]!.entries()) await fireAll([ada, ben], [cell, fleets[0]![index]!]);

  const { text, pictures } = board.current!;
  expect(text).toContain("Cleo (resigned)");
  expect(pictures[0]!.alt).toContain("Cleo: 0 points, resigned");
  expect(text).not.toContain("last fleet afloat");
});

test("Last fleet puts no layout in two duels, where one's ending would show the other's", async () => {
  const world = await startTrial();
  const { ada, ben, cleo, addGuild } = world;
  await startDuel(ada, ben, { pace: "slow" });
  const abroad = ada.in(addGuild());
  await abroad.run("challenge", { opponent: cleo.in(abroad.room) });
  const fleet = async () => fleetOf((await storedGame(world, abroad, "duel"))!.match, 0);
  const before = await fleet();
  const refused = await abroad.click("Last fleet", panelOf(abroad));
  expect(refused.text).toContain("is in another duel");
  expect(await fleet()).toEqual(before);

  expect((await ada.click("Last fleet", await ada.run("solo"))).text).toContain("is in another duel");

  await resign(ben);
  expect((await abroad.click("Last fleet", refused)).text).not.toContain("another duel");
  expect(await fleet()).not.toEqual(before);
});

test("an open challenge warns of a layout that anyone has seen", async () => {
  const { ada, ben } = await startTrial();
  await quickDuel(ada, ben);
  await ada.run("challenge");
  expect(panelOf(ada).text).toContain("Someone has seen your last fleet");
});

test("a tournament game comes below what its player opened while they waited", async () => {
  const { ada, ben, olga, open, standings } = await startArena();
  await open([ada, ben]);
  const card = ben.screen;
  await ada.run("hunt");
  await olga.click("Start", standings());

  expect(ada.messages.filter(({ buttons }) => buttons.includes("Ready"))).toEqual([panelOf(ada)]);
  expect(card.current!.buttons).toContain("Ready");
});

test("a party's start calls whoever has opened something else since they joined", async () => {
  const world = await startTrial();
  const { ada, ben, cleo, channel } = world;
  const board = await gather([ada, ben, cleo]);
  await cleo.run("hunt");
  await ada.click("Start", board);

  expect(channel.pings).toEqual(["Cleo"]);
  expect((await cleo.run("fire", { cell: "J10" })).text).toContain("waiting for you too");
});

test("a party that all who played have resigned from is not won by someone who never did", async () => {
  const world = await startTrial();
  const { ada, ben, cleo } = world;
  const board = await startParty([ada, ben, cleo]);
  const { water } = await peek(world, ada);
  for (const person of [ada, ben]) await tap(person, water[0]!);
  await world.advance(30 * SECOND);
  for (const person of [ada, ben]) await resign(person);

  expect(board.current!.text).toMatch(/Everyone left.*not counted/s);
  expect((await world.rows()).filter(({ key }) => /^(career|season)/.test(key))).toEqual([]);
});

test.each(["during", "after"])(
  "`forget` %s each game lets a friend give away no more short wins",
  async (when) => {
    const world = await startArena();
    const { ada, ben, standings } = world;
    await world.begin([ada, ben]);
    for (let game = 0; game < 3; game++) {
      if (when === "after") await resign(ben);
      await ben.click("Erase everything", await ben.run("forget"));
      await world.advance(20 * SECOND);
      await ada.click("Next game");
      await ben.click("Join", standings());
    }
    expect((await storedTournament(world))!.entrants[0]).toMatchObject({ won: 3, points: 2 });
  },
);
