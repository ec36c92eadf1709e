import { PermissionFlagsBits as Can } from "discord-api-types/v10";
import { expect, test } from "vitest";
import { hasTurn, panelOf, refresh, startDuel, storedGame, tap } from "../support/play.ts";
import { boardsIn, startTrial } from "../support/trials.ts";
import { DAY, HOUR, MINUTE } from "../support/world.ts";

// Closing a duel's channel is no way out of losing it.

async function duelIn(room, { ada, ben }, options = {}) {
  const players = await startDuel(ada.in(room), ben.in(room), options);
  for (const person of players) await tap(person, "H8");
  return players;
}

test.each([
  { how: "lock", pace: "live", reminders: true, waits: [MINUTE] },
  { how: "lock", pace: "live", reminders: false, waits: [MINUTE, 4 * MINUTE] },
  { how: "lock", pace: "slow", reminders: false, waits: [48 * HOUR] },
  { how: "delete", pace: "live", reminders: true, waits: [MINUTE] },
])(
  "after a $how of its thread, a $pace duel goes on in the channel (reminders: $reminders)",
  async (given) => {
    const world = await startTrial();
    const { ada, ben, channel, advance, restart, duelsOf } = world;
    const thread = channel.thread();
    for (const person of [ada, ben]) await person.run("settings", { reminders: given.reminders });
    const [late, waiting] = (await duelIn(thread, world, { pace: given.pace })).map((it) => it.in(channel));
    thread[given.how]();
    for (const span of given.waits) await advance(span);

    expect(channel.pings).toEqual(given.reminders ? ["Ada", "Ben"] : []);
    expect(channel.messages.map(({ buttons }) => buttons)).toEqual([["My fleet"]]);
    await restart();
    expect((await waiting.click("My fleet")).buttons).not.toContain("Claim win");
    await advance(given.pace === "live" ? 5 * MINUTE : 48 * HOUR);
    await waiting.click("Claim win", boardsIn(channel)[0]);
    expect([await duelsOf(waiting), await duelsOf(late)]).toMatchObject([{ won: 1 }, { played: 1, won: 0 }]);
  },
);

test("a moderator who locks the thread and presses neither voids the duel nor wins it", async () => {
  const world = await startTrial();
  const { channel, advance, duelsOf } = world;
  const thread = channel.thread();
  const [late, moderator] = await duelIn(thread, world);
  await advance(5 * MINUTE);
  thread.lock();
  moderator.member.permissions |= Can.ManageThreads;

  expect((await moderator.click("Claim win", panelOf(moderator))).buttons).not.toContain("Rematch");
  await late.in(channel).click("My fleet");
  expect(hasTurn(late.in(channel))).toBe(true);
  await moderator.in(channel).click("Yes, resign", await moderator.in(channel).run("resign"));
  expect(await duelsOf(late)).toMatchObject({ played: 1, won: 1 });
});

test("a bot that may post in a locked private thread calls nobody there, and starts no clock until it is open", async () => {
  const world = await startTrial();
  const { channel, advance, duelsOf } = world;
  const thread = channel.privateThread();
  thread.addBot();
  const [late] = await duelIn(thread, world);
  const calls = () => thread.messages.filter(({ text }) => text.includes("goes on here"));
  thread.setBotPermissions(thread.channel.botPermissions | Can.ManageThreads);
  thread.lock();
  for (const wait of [5 * MINUTE, 2 * HOUR]) await advance(wait);
  expect([calls(), await duelsOf(late)]).toEqual([[], undefined]);

  thread.lock(false);
  for (const wait of [HOUR, HOUR]) await advance(wait);
  expect(await duelsOf(late)).toMatchObject({ played: 1, won: 0 });
});

test("a duel's own thread leaves no challenge behind that leads to it", async () => {
  const { ada, ben, cleo, channel, advance } = await startTrial();
  cleo.member.permissions |= Can.ManageGuild;
  await cleo.run("setup", { threads: true });
  await startDuel(ada, ben);
  channel.threads[0]!.delete();
  await advance(2 * MINUTE);
  expect(channel.messages.map(({ buttons }) => buttons)).toEqual([["My fleet"]]);
});

async function stranded(kind = "channel") {
  const world = await startTrial();
  const room = kind === "channel" ? world.addChannel() : world.channel.privateThread();
  if (kind !== "channel") room.addBot();
  const [late, waiting] = await duelIn(room, world);
  const { id } = (await storedGame(world, late, "duel"))!;
  room.delete();
  await world.advance(MINUTE);
  await world.advance(DAY);
  const open = async (person, where = world.channel) =>
    person.in(where).forge(`bs:open:${id}`, await person.in(where).run("games"));
  return { ...world, world, late: late.in(world.channel), waiting: waiting.in(world.channel), open };
}

test.each(["channel", "private thread"])(
  "a duel whose %s is deleted waits, and goes on from `games`",
  async (kind) => {
    const { channel, late, waiting, open, advance, duelsOf } = await stranded(kind);
    await advance(28 * DAY);
    expect(channel.messages).toEqual([]);

    expect((await open(waiting)).buttons).not.toContain("Claim win");
    expect(channel.pings).toEqual([late.name]);
    await advance(5 * MINUTE);
    await waiting.click("Claim win", boardsIn(channel)[0]);
    expect(await duelsOf(late)).toMatchObject({ played: 1, won: 0 });
  },
);

test("opening it where the opponent cannot look starts no clock", async () => {
  const { channel, addChannel, late, waiting, open, advance } = await stranded();
  const hideout = addChannel();
  hideout.hideFrom(late);
  await open(waiting, hideout);
  await advance(2 * HOUR);
  expect((await refresh(waiting.in(hideout))).buttons).not.toContain("Claim win");
  expect(hideout.messages).toEqual([]);

  await open(late);
  await tap(late, "A1");
  expect(boardsIn(channel).map(({ text }) => text)).toEqual([expect.stringContaining("A1")]);
});

test("one that neither player comes back to is closed after 30 days", async () => {
  const { late, open, advance, duelsOf } = await stranded();
  await advance(30 * DAY);
  expect((await open(late)).buttons).toContain("Rematch");
  expect(await duelsOf(late)).toBeUndefined();
});
