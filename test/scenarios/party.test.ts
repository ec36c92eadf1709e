import { PermissionFlagsBits as Can } from "discord-api-types/v10";
import { describe, expect, test } from "vitest";
import { games } from "../../src/store/records/games.ts";
import { careers } from "../../src/store/records/players.ts";
import { Store } from "../../src/store/store.ts";
import { withFleets } from "../game/match/partying.ts";
import { fireAll, friends, gather, peek, playParty, startParty } from "../support/party.ts";
import type { Person } from "../support/person.ts";
import { panelOf, storedGame, tap } from "../support/play.ts";
import { MINUTE, startWorld, type World } from "../support/world.ts";

const ROUND = 30_000;
const partiesOf = async ({ database }: World, { id }: Person) =>
  (await new Store(database).get(careers.at(id)))?.tallies.party;

test("three friends join with a tap each, play to the podium and gather again", async () => {
  const world = await startWorld();
  const { ada, ben, cleo, channel } = world;
  const people = [ada, ben, cleo];
  const board = await startParty(people);
  for (const person of people) expect(panelOf(person).text).toContain("Your turn");

  const { fleets, water } = await peek(world, ada);
  const hit = fleets[1]![0]!;
  expect((await tap(ada, hit)).text).toContain(`Aimed at ${hit}`);
  await tap(cleo, hit);
  await tap(ben, water[0]!);
  expect(board.current?.text).toMatch(new RegExp(`Ada\\W+and\\W+Cleo\\W+hit .+Ben at ${hit}`));
  expect(board.current?.text).toContain(`Miss: ${water[0]}`);
  expect(panelOf(ada).text).toContain(`You hit at ${hit}`);
  expect(panelOf(ben).text).toContain(`You were hit at ${hit}`);

  await playParty(world, people);
  expect(board.current?.text).toContain("Ada wins!");
  expect(board.current?.pictures[0]?.alt).toMatch(/Ada: \d+ points.+\n.+Ben: .+\n.+Cleo: 1 point/);
  expect(panelOf(ada).text).toContain("You won!");
  expect(panelOf(ben).text).toContain("You came 2nd of 3");
  expect(await partiesOf(world, ada)).toMatchObject({ played: 1, won: 1 });
  expect(await partiesOf(world, cleo)).toMatchObject({ played: 1, won: 0 });
  expect([channel.messages.length, channel.pings]).toEqual([1, []]);

  await ben.click("Rematch", panelOf(ben));
  await ada.click("Rematch", board);
  expect(channel.messages.map(({ text }) => text)).toEqual([
    expect.stringContaining("Ada wins!"),
    expect.stringMatching(/Ben \(host\)\n.+Ada/),
  ]);
});

test("one person tries it with computers, which a rematch keeps", async () => {
  const world = await startWorld();
  const { ada, channel } = world;
  const board = await ada.run("party");
  await ada.click("Start", board);
  expect(ada.screen.text).toContain("at least 3 players");
  await ada.click("Add computer", board);
  await ada.click("Add computer", panelOf(ada));
  await ada.click("Start", panelOf(ada));

  const { own, water } = await peek(world, ada);
  expect((await ada.run("fire", { cell: own[0]! })).text).toContain(`Your own ship is at ${own[0]}`);
  expect((await ada.suggest("fire", { cell: own[0]! })).map(({ value }) => value)).not.toContain(own[0]);
  expect((await ada.run("place", { ships: "ha1" })).text).toContain("your ships are placed for you");
  expect((await tap(ada, water[0]!)).text).toContain(`You missed at ${water[0]}`);
  expect((await ada.run("fire", { cell: water[0]! })).text).toContain(`already fired at ${water[0]}`);

  await ada.click("Yes, resign", await ada.run("resign"));
  expect(board.current?.text).toMatch(/Computer \d.*(wins|share the win)/);
  await ada.click("Rematch", board);
  expect(channel.messages[1]?.text).toMatch(/Computer 2\n.+Computer 3/);
});

describe("the lobby", () => {
  test("turns a seventh away, until the host leaves and the next player takes over", async () => {
    const world = await startWorld();
    const people = friends(world, 7);
    const [ada, ben, gus] = [people[0]!, people[1]!, people[6]!];
    const board = await gather(people);
    expect(gus.screen.text).toContain("This party is full");
    await gus.click("Leave", board);
    expect(gus.screen.text).toBe("You are not in this party.");
    await ben.click("Start", board);
    expect(ben.screen.text).toContain("any of its players from <t:");

    await ada.click("Leave", board);
    expect(ada.screen.text).toBe("You left the party.");
    expect(board.current?.text).not.toContain("Ada");
    await gus.click("Join", board);
    await ben.click("Start", panelOf(ben));
    expect(panelOf(gus).text).toContain("Your turn");
    await ada.replay("Join", board);
    expect(ada.screen.text).toContain("already started");
  });

  test("expires, or closes behind its last player", async () => {
    const { ada, ben, advance } = await startWorld();
    const board = await gather([ada, ben]);
    await advance(30 * MINUTE);
    expect([board.current?.text, board.current?.buttons]).toEqual([expect.stringContaining("expired"), []]);
    await ben.replay("Start", board);
    expect(ben.screen.text).toContain("That party is over");

    const next = await ada.run("party");
    await ada.click("Leave", await ada.run("resign"));
    expect(next.current?.text).toContain("Everyone left");
  });

  test("tells a guest that they have left, when they accept a duel instead", async () => {
    const { ada, ben, cleo } = await startWorld();
    await gather([ada, ben]);
    const panel = panelOf(ben);
    expect(panel.text).toContain("You're in!");
    await ben.click("Accept", await cleo.run("challenge", { opponent: ben }));
    expect(ben.messages.find(({ id }) => id === panel.id).text).toBe("You left the party.");
  });

  test("shares the limit on challenges, and gives way to no game under way", async () => {
    const world = await startWorld();
    const { ada, ben, channel } = world;
    await startParty(friends(world, 3));
    expect((await ben.run("party")).text).toContain("already in this party");
    const elsewhere = ada.in(channel.thread());
    for (let tries = 0; tries < 4; tries++) await elsewhere.run("challenge");
    expect((await elsewhere.run("party")).text).toContain("too many posts");
    expect(channel.messages).toHaveLength(1);
  });
});

describe("in mid-game", () => {
  test("a player who walks off is waited for three times, and can come back", async () => {
    const world = await startWorld();
    const { ada, ben, cleo, advance, channel } = world;
    const board = await startParty([ada, ben, cleo]);
    const fireTwo = async () => fireAll([ada, ben], (await peek(world, ada)).water);
    for (const round of [1, 2, 3]) {
      await fireTwo();
      expect(board.current?.text).toContain(`**Round ${round}:**`);
      await advance(ROUND);
    }
    await fireTwo();
    expect(board.current?.text).toContain("**Round 5:**");
    expect(panelOf(cleo).text).toContain("Your shots are random");

    await tap(cleo, (await peek(world, ada)).water.at(-1)!);
    await fireTwo();
    await fireTwo();
    expect(board.current?.text).toContain("**Round 6:**");
    expect(channel.pings).toEqual([]);
  });

  test("it goes on after resign and forget, and a moderator can end it", async () => {
    const world = await startWorld();
    const [ada, ben, cleo, dev, eve] = friends(world, 5) as [Person, Person, Person, Person, Person];
    const board = await startParty([ada, ben, dev, eve]);
    await fireAll([dev, eve], (await peek(world, ada)).water);

    await ada.click("Yes, resign", await ada.run("resign"));
    expect((await ada.run("fire", { cell: "A1" })).text).toContain("You resigned, so");
    await ben.click("Erase everything", await ben.run("forget"));
    expect(board.current?.text).toContain("**Round 2:**");
    expect(board.current?.text).toMatch(/A former player.+resigned/);
    const rows = await world.database.scan({ from: "", to: "~" }, 1000);
    expect(rows.length).toBeGreaterThan(0);
    expect(JSON.stringify(rows)).not.toMatch(new RegExp(`Ben|${ben.id}`));

    expect((await cleo.run("end", { player: dev })).text).toContain("You ended the party");
    for (const screen of [board.current, panelOf(eve)])
      expect(screen?.text).toContain("Cleo, a moderator, ended this party");
    expect(await partiesOf(world, dev)).toBeUndefined();
  });

  test("players whose panels a restart has stopped share one reminder, for one round, without a ping", async () => {
    const world = await startWorld();
    const people = friends(world, 4);
    const [ada, ben, cleo, dev] = people;
    await startParty(people);
    const { water } = await peek(world, ada);
    await fireAll([ada, ben, cleo], water);
    await world.restart();
    await fireAll([dev], water);

    const [, offer, ...more] = world.channel.messages;
    expect([offer.text.includes("looks stuck"), more, world.channel.pings]).toEqual([true, [], []]);
    for (const person of [ada, ben]) {
      await person.click("My fleet", offer);
      expect(panelOf(person).text).toContain("**Round 2**");
      await tap(person, water[4]);
    }
    await tap(dev, water[4]);
    await world.advance(31_000);
    expect(world.channel.messages).toHaveLength(1);
  });

  test("in a group DM, neither a late start nor a restart spends the follow-ups on reminders", async () => {
    const world = await startWorld();
    const everyone = friends(world, 6);
    const room = world.addDm(...everyone);
    world.ada.user.installed = true;
    const people = everyone.map((person) => person.in(room));
    const reminders = () => room.messages.filter(({ text }) => text.includes("looks stuck"));
    const board = await gather(people);
    await world.advance(16 * MINUTE);
    await people[0].click("Start", board);
    expect(room.messages.slice(1).map(({ buttons }) => buttons)).toEqual([["Play"]]);
    await world.advance(31_000);
    await world.restart();
    expect([reminders(), world.discord.log.filter(({ status }) => status >= 400)]).toEqual([[], []]);
  });

  test("a restart keeps the lobby, a chosen cell and the time left", async () => {
    const world = await startWorld();
    const { ada, ben, cleo, restart, advance } = world;
    const board = await gather([ada, ben]);
    await restart();
    await cleo.click("Join", board);
    await ada.click("Start", board);
    await ben.click("My fleet", board);
    const hit = (await peek(world, ada)).fleets[2]![0]!;
    await tap(ben, hit);

    await restart(10 * MINUTE);
    await advance(ROUND / 2);
    expect((await ben.run("show")).text).toContain(`Aimed at ${hit}`);
    await advance(ROUND / 2);
    expect(panelOf(ben).text).toContain(`You hit at ${hit}`);
    expect(board.current?.text).toContain("**Round 2:**");
  });
});

test("a group DM plays by one friend's install, with no refused request and no channel route", async () => {
  const world = await startWorld();
  const everyone = friends(world, 3);
  const room = world.addDm(...everyone);
  world.ada.user.installed = true;
  const people = everyone.map((person) => person.in(room));
  await startParty(people);

  // Slow enough to outlive the board's token.
  for (let round = 1; round <= 34; round++) {
    const { water } = await peek(world, people[0]!);
    await world.advance(ROUND - 1000);
    for (const person of people) await tap(person, water[0]!);
    expect(room.messages.at(-1)?.text).toContain(`**Round ${round + 1}:**`);
  }
  expect(room.messages).toHaveLength(2);
  const { log } = world.discord;
  expect(log.filter(({ route, status }) => route.startsWith("channel-") || status >= 400)).toEqual([]);
});

test("where nobody else may see the app, the host is told so, and plays computers from their panel", async () => {
  const world = await startWorld();
  const room = world.addGuild({ installed: false });
  const ada = world.ada.in(room);
  ada.user.installed = true;
  ada.member.permissions &= ~Can.UseExternalApps;
  await ada.run("party");
  expect(ada.screen.text).toContain("nobody can see this party");
  for (const label of ["Add computer", "Add computer", "Start"]) await ada.click(label, panelOf(ada));
  expect(panelOf(ada).text).toContain("Your turn");
  expect(room.messages).toEqual([]);
});

test.each([
  { theme: "emoji", hit: (cell: string) => new RegExp(`^${cell.slice(1)}.+🐬|🔟.*🐬`, "mu") },
  { theme: "text", hit: (cell: string) => new RegExp(`^ ?${cell.slice(1)}.*\\[2`, "m") },
  { theme: "words", hit: (cell: string) => new RegExp(`Player 2 is hit at ${cell}`) },
  { theme: "picture", hit: (cell: string) => new RegExp(`Player 2 is hit at ${cell}`) },
])("in $theme, the board and a panel show whose ship was hit", async ({ theme, hit }) => {
  const world = await startWorld();
  const people = friends(world, 3);
  await world.ada.run("settings", { theme });
  const board = await startParty(people);
  const { fleets, water } = await peek(world, world.ada);
  const cell = fleets[1]![0]!;
  await fireAll(people, [cell, water[0]!, water[0]!]);
  for (const { text, pictures } of [board.current!, panelOf(world.ada)])
    expect(theme === "picture" ? pictures[0]?.alt : text).toMatch(hit(cell));
});

test("a round of six costs at most four calls a player, and no rate limit holds it up", async () => {
  const world = await startWorld({ simulator: { rateLimits: true } });
  const people = friends(world, 6);
  const board = await startParty(people);
  const { water } = await peek(world, world.ada);
  await expect.poll(() => board.current?.text).toContain("**Round 1:**");

  const before = world.discord.log.length;
  for (const [seat, person] of people.entries()) await tap(person, water[seat]!);
  const calls = world.discord.log.slice(before);
  for (const [seat, person] of people.entries())
    expect(panelOf(person).text).toContain(`You missed at ${water[seat]}`);
  expect(calls.length).toBeLessThanOrEqual(4 * people.length);
  expect(calls.filter(({ status }) => status >= 400)).toEqual([]);
});

test.each(["emoji", "picture"])(
  "in %s, nothing that reaches a player or a spectator tells of another's ships, aim or miss",
  async (theme) => {
    async function seenByAda(rivalFleets: readonly string[], misses: readonly string[]) {
      const world = await startWorld();
      const { ada, ben, cleo, discord } = world;
      await ada.run("settings", { theme });
      const board = await startParty([ada, ben, cleo]);
      const game = (await storedGame(world, ada, "duel"))!;
      const match = withFleets(game.match, ["ha1 he1 hh1", ...rivalFleets]);
      await new Store(world.database).transact(async (records) =>
        records.put(games.at(game.id), { ...game, match }),
      );
      await ada.click("My fleet", board);
      const shown = () =>
        [board.current!, panelOf(ada)].map((screen) => ({
          text: String(screen).replaceAll(/<t:\d+:\w>/g, ""),
          ids: screen.controls.map(({ customId }) => customId),
          // A picture is named after its content.
          pictures: screen.pictures.map(({ alt, filename }) => [alt, filename]),
        }));

      const [start, calls] = [shown(), discord.log.length];
      await fireAll([ben, cleo], misses);
      const written = discord.log.slice(calls).map(({ message }) => message?.id);
      expect(written).toContain(panelOf(ben).id);
      for (const { id } of [board, panelOf(ada)]) expect(written).not.toContain(id);

      await tap(ada, "A2");
      expect(panelOf(ada).text).toContain("You hit at A2");
      const playing = [start, shown()];
      for (const rival of [ben, cleo]) await rival.click("Yes, resign", await rival.run("resign"));
      expect(board.current?.buttons).toEqual(["Rematch"]);
      return { playing, ended: shown() };
    }

    const fleets = ["ha2 he2 hh2", "ha3 he3 hh3"];
    const seen = await seenByAda(fleets, ["J9", "J10"]);
    expect(await seenByAda(fleets, ["J10", "J9"])).toEqual(seen);
    const moved = await seenByAda(["vd4 vf4 va2", "ha8 he8 vh4"], ["J9", "J10"]);
    expect(moved.playing).toEqual(seen.playing);
    expect(moved.ended).not.toEqual(seen.ended);
  },
);
