import { PermissionFlagsBits } from "discord-api-types/v10";
import { expect, test } from "vitest";
import { BOT_PERMISSIONS } from "../../src/playground/simulator/directory.ts";
import { appearances } from "../../src/store/records/games.ts";
import { Store } from "../../src/store/store.ts";
import { loseDaily } from "../support/daily.ts";
import { readGif } from "../support/gif.ts";
import { friends, playParty, startParty } from "../support/party.ts";
import type { Person } from "../support/person.ts";
import { panelOf, playDuel, quickDuel, startDuel, storedGame, tap } from "../support/play.ts";
import { startTrial } from "../support/trials.ts";
import { DAY, MINUTE } from "../support/world.ts";

const openLogbook = async (person: Person) => person.click("Finished", await person.run("games"));

async function giveUpHunt(person: Person, difficulty = "normal") {
  await person.run("hunt", { difficulty });
  await person.run("fire", { cell: "A1" });
  await person.click("Yes, resign", await person.run("resign"));
}

test("a finished duel can be reviewed, shared as an animation and played again, after a restart", async () => {
  const world = await startTrial();
  const { ada, ben, channel } = world;
  expect((await openLogbook(ada)).text).toContain("Games that you finish appear here");
  const [first] = await startDuel(ada, ben);
  expect((await openLogbook(ada)).buttons).toEqual(["Playing", "Finished"]);
  ada.dismiss();
  for (const person of [ada, ben]) await person.run("show");
  await playDuel(ada, ben);
  await world.restart(DAY);

  const logbook = await openLogbook(ben);
  expect(logbook.text).toMatch(/Against Ada\*\*\n-# Lost · Quick 8×8 · <t:/);
  expect(logbook.buttons).toEqual(["Review", "Rematch", "Share", "Playing", "Finished"]);

  await ben.click("Share", logbook);
  const post = channel.messages.at(-1)!;
  expect(post.text).toMatch(/Ada wins!.*Shared by Ben/s);
  expect(post.mentions).toEqual([]);
  const [{ filename, bytes, alt }] = post.pictures;
  expect(filename).toBe("replay.gif");
  expect(alt).toMatch(/animated replay.*Ada wins!.*Ada's waters.*Ben's waters\nCarrier: A1 to E1, sunk/s);
  // The opening, every shot, and the result.
  expect(readGif(bytes).delays).toHaveLength(2 + (first === ada ? 23 : 24));

  await ben.click("Share", logbook);
  expect(channel.messages.at(-1)!.id).toBe(post.id);
  await ben.click("Review", logbook);
  expect(ben.screen.text).toContain("Game review");
  await ben.click("Rematch", logbook);
  expect(channel.messages.at(-1)!.buttons).toContain("Accept");
  expect((await ben.click("Playing", logbook)).text).toContain("Your games");
});

test("a duel, a hunt and a party can be shared from their endings", async () => {
  const world = await startTrial();
  const { ada, ben, cleo, channel } = world;
  async function shared(person: Person) {
    await person.click("Share", panelOf(person));
    return channel.messages.at(-1)!.pictures[0]?.filename;
  }
  await quickDuel(ada, ben);
  expect(await shared(ben)).toBe("replay.gif");
  await startParty(friends(world, 3));
  await playParty(world, friends(world, 3));
  expect(await shared(ada)).toBe("replay.gif");
  await giveUpHunt(cleo);
  await shared(cleo);
  expect(channel.messages.at(-1)!.text).toMatch(/hunt.*Shared by Cleo/s);
});

test("the logbook holds the last twenty games, newest first, dated or not, until they are erased", async () => {
  const world = await startTrial();
  const { ada } = world;
  const levels = Array.from({ length: 22 }, (_, game) => ["easy", "normal", "hard", "expert"][game % 4]!);
  for (const [game, level] of levels.entries()) {
    await giveUpHunt(ada, level);
    const { id } = (await storedGame(world, ada, "private"))!;
    if (game % 5 === 0)
      await new Store(world.database).transact(async (records) =>
        records.put(appearances.at(ada.id, id), true),
      );
    await world.advance(MINUTE);
  }

  const pages = [await openLogbook(ada)];
  while (pages.at(-1)!.buttons.includes("Next")) pages.push(await ada.click("Next"));
  const listed = pages.flatMap(({ text }) =>
    Array.from(text.matchAll(/(\w+) hunt/g), ([, it]) => it!.toLowerCase()),
  );
  expect(listed).toEqual(levels.slice(2).toReversed());

  await world.advance(31 * DAY);
  expect((await ada.replay("Share", pages[0]!)).ephemeral).toBe(true);
  expect((await ada.replay("Next", pages[0]!)).text).toContain("Games that you finish appear here");
  expect(world.channel.messages).toEqual([]);
});

test("nothing shares the fleets of a game under way, an uncounted game, someone else's, or the day's", async () => {
  const world = await startTrial();
  const { ada, ben, cleo, channel } = world;
  const share = async (person: Person, id: string) =>
    (await person.forge(`bs:shareReplay:${id}`, await person.run("help"))).text;
  const [first, second] = await startDuel(ada, ben);
  const { id } = (await storedGame(world, ada, "duel"))!;
  await tap(first, "H8");
  expect(await share(ada, id)).toContain("not finished");
  await second.click("Yes, resign", await second.run("resign"));
  expect(await share(ada, id)).toContain("no result to share");
  expect(await share(cleo, id)).toContain("not playing");
  const logbook = await openLogbook(ada);
  expect(logbook.text).toContain("Not counted");
  expect(logbook.buttons).toEqual(["Rematch", "Playing", "Finished"]);

  await loseDaily(cleo);
  expect(await share(cleo, (await storedGame(world, cleo, "private"))!.id)).toContain("no result to share");
  await cleo.click("Share", await openLogbook(cleo));
  expect(channel.messages.at(-1)!.text).toContain("Cleo");
  expect(
    channel.messages.flatMap(({ pictures }) => pictures).filter(({ filename }) => filename.endsWith(".gif")),
  ).toEqual([]);
});

test("a party and a hunt have replays too", async () => {
  const world = await startTrial();
  const { ada, channel } = world;
  const people = friends(world, 3);
  await startParty(people);
  await playParty(world, people);
  await ada.click("Share", await openLogbook(ada));
  expect(channel.messages.at(-1)!.pictures).toMatchObject([
    { filename: "replay.gif", alt: expect.stringMatching(/Ada wins.*Player 2, Ben.*Player 2, Battleship/s) },
  ]);

  await world.advance(MINUTE);
  await giveUpHunt(ada);
  await ada.click("Share", await openLogbook(ada));
  expect(channel.messages.at(-1)!.text).toContain("Ada's hunt");
  expect(readGif(channel.messages.at(-1)!.pictures[0]!.bytes).delays).toHaveLength(3);
});

test("a replay falls back on its last frame, and then on grids", async () => {
  const world = await startTrial();
  const { ada, ben, channel, discord } = world;
  await quickDuel(ada, ben);
  const share = async () => {
    await world.advance(MINUTE);
    await ada.click("Share", await openLogbook(ada));
    return channel.messages.at(-1)!;
  };

  discord.faults.inject({
    on: ({ files }) => files.some(({ filename }) => filename.endsWith(".gif")),
    status: 413,
    code: 40005,
  });
  expect((await share()).pictures).toMatchObject([
    { filename: expect.stringMatching(/\.png$/), alt: expect.stringContaining("Ada wins") },
  ]);

  channel.setBotPermissions(BOT_PERMISSIONS & ~PermissionFlagsBits.AttachFiles);
  const inEmoji = await share();
  expect(inEmoji.pictures).toEqual([]);
  expect(inEmoji.text).toMatch(/Ada's waters.*Ben's waters.*Ada wins/s);
});

test("a duel in another server leads back there, since its opponent cannot be challenged here", async () => {
  const world = await startTrial();
  const { ada, ben, channel } = world;
  await quickDuel(ada, ben);
  const away = ada.in(world.addGuild());

  const logbook = await openLogbook(away);
  expect(logbook.buttons).not.toContain("Rematch");
  expect(away.follow("Open", logbook).room.id).toBe(channel.id);
});

test("an opponent who has been forgotten is named in no logbook and no replay", async () => {
  const { ada, ben, channel } = await startTrial();
  await quickDuel(ada, ben);
  await ben.forge("bs:forget", await ben.run("forget"));

  const logbook = await openLogbook(ada);
  await ada.click("Share", logbook);
  const { text, pictures } = channel.messages.at(-1)!;
  expect([logbook.text, text, pictures[0]!.alt].join()).toMatch(/^(?!.*Ben).*former player/s);
  expect((await openLogbook(ben)).text).toContain("Games that you finish appear here");
});

test("Rematch on the old board seats nobody in a rematch that waits where they cannot see it", async () => {
  const { ada, ben, channel, addChannel } = await startTrial();
  await quickDuel(ada, ben);
  const hideout = addChannel();
  hideout.hideFrom(ben);
  await ada.in(hideout).click("Rematch", await openLogbook(ada.in(hideout)));
  await ben.click("Rematch", channel.messages[0]);

  for (const room of [hideout, channel]) expect(room.messages.at(-1)!.buttons).toContain("Accept");
});

test("a party's old board leads nobody into a lobby that they cannot see", async () => {
  const world = await startTrial();
  const { ada, ben, cleo, channel, addChannel } = world;
  const board = await startParty([ada, ben, cleo]);
  await playParty(world, [ada, ben, cleo]);
  const hideout = addChannel();
  hideout.hideFrom(ben);
  await ada.in(hideout).click("Rematch", await openLogbook(ada.in(hideout)));
  await ben.click("Rematch", board);

  expect(hideout.messages.at(-1)!.text).not.toContain("Ben");
  expect(channel.messages.at(-1)!.text).toContain("Ben (host)");
});
