import { PermissionFlagsBits as Can } from "discord-api-types/v10";
import { expect, test } from "vitest";
import { BOT_PERMISSIONS } from "../../src/playground/simulator/directory.ts";
import type { Person } from "../support/person.ts";
import { FLEET, hasTurn, panelOf, playDuel, startDuel, storedGame, tap } from "../support/play.ts";
import { boardsIn, noticesTo, remindersIn, startTrial } from "../support/trials.ts";
import { HOUR, MINUTE } from "../support/world.ts";

async function withThreads() {
  const world = await startTrial();
  const { ada, ben, cleo, channel } = world;
  cleo.member.permissions |= Can.ManageGuild;
  await cleo.run("setup", { threads: true });

  /** Ben accepts Ada's challenge, and both go to its thread. */
  async function enter(options = {}) {
    const challenge = await ada.run("challenge", { opponent: ben, ...options });
    await ben.click("Accept", challenge);
    const thread = channel.threads.at(-1)!;
    return { challenge, thread, players: [ada.in(thread), ben.in(thread)] as const };
  }
  return { ...world, world, enter };
}

async function getReady(players: readonly [Person, Person]) {
  for (const person of players) await person.click("Ready", await person.run("place", { ships: FLEET }));
  return hasTurn(players[0]) ? players : ([players[1], players[0]] as const);
}

async function resign(person: Person) {
  await person.click("Yes, resign", await person.run("resign"));
}

test("an accepted duel moves into a thread, and its challenge shows who plays and then who won", async () => {
  const { ada, ben, channel, enter } = await withThreads();
  const { challenge, thread, players } = await enter();
  expect(thread.id).toBe(challenge.id);
  expect(thread.channel.name).toBe("Battleship: Ada vs Ben");
  expect(challenge.current?.texts).toEqual([expect.stringMatching(/Ada vs Ben$/)]);
  expect(challenge.current?.buttons).toEqual(["Open thread"]);
  expect(ada.follow("Open thread").room.id).toBe(thread.id);

  expect(thread.pings).toEqual(["Ada", "Ben"]);
  expect(thread.notifications[0]?.text).toContain("your Battleship duel is in this thread");
  expect(thread.messages.map(({ mentions }) => mentions)).toEqual([[ada.id, ben.id]]);
  for (const person of players) {
    await person.click("My fleet");
    expect(person.screen.buttons).toContain("Ready");
  }

  await getReady(players);
  await playDuel(...players);
  expect(channel.messages.map(({ text }) => text)).toEqual([expect.stringContaining("Ada sank Ben's fleet")]);
  expect(thread.messages.map(({ buttons }) => buttons)).toEqual([["Rematch", "Review"]]);
});

test("a shot in a thread takes three calls, and the last one four", async () => {
  const { discord, enter } = await withThreads();
  const [first, second] = await getReady((await enter()).players);
  const callsOf = async (action: () => Promise<unknown>) => {
    const from = discord.log.length;
    await action();
    return discord.log.length - from;
  };
  expect(await callsOf(() => first.run("fire", { cell: "h8" }))).toBeLessThanOrEqual(4);
  const column = await second.click("H", panelOf(second));
  expect(await callsOf(() => second.click("8", column))).toBe(3);
  const question = await first.click("Resign", await first.click("More", panelOf(first)));
  expect(await callsOf(() => first.click("Yes, resign", question))).toBe(4);
});

test("panels left in the channel lead to the thread and still play, as do commands typed there", async () => {
  const { ada, ben, channel, enter, restart } = await withThreads();
  const { thread } = await enter();
  for (const person of [ada, ben])
    expect(person.follow("Thread", panelOf(person)).screen?.id).toBe(thread.messages[0]?.id);

  const [first, second] = await getReady([ada, ben]);
  await restart();
  await tap(first, "A1");
  expect(thread.messages[0]?.text).toContain("A1");
  expect(remindersIn(thread).map(({ mentions }) => mentions)).toEqual([[second.id]]);
  await second.run("fire", { cell: "b2" });
  expect(thread.messages[0]?.text).toContain("B2");
  expect(channel.messages).toHaveLength(1);
});

test("a duel in its thread is still its players' one duel in the channel, and a moderator can end it there", async () => {
  const { ada, cleo, channel, enter } = await withThreads();
  const { challenge } = await enter();
  await ada.run("challenge", { opponent: cleo, pace: "live" });
  expect(channel.messages).toHaveLength(1);

  await cleo.run("end", { player: ada });
  expect(challenge.current?.text).toContain("no winner");
  await ada.run("challenge", { opponent: cleo, pace: "live" });
  expect(channel.messages).toHaveLength(2);
});

test("a second tap on Accept leaves the challenge as it is, across a restart too", async () => {
  const { ben, enter, restart } = await withThreads();
  const { challenge, thread, players } = await enter();
  await ben.replay("Accept", challenge);
  expect(challenge.current?.buttons).toEqual(["Open thread"]);
  await restart();
  await ben.replay("Accept", challenge);
  expect(challenge.current?.buttons).toEqual(["Open thread"]);

  await players[0].click("Ready", await players[0].run("show"));
  expect(thread.messages.map(({ text }) => text)).toEqual([expect.stringContaining("Ada is ready")]);
});

test.each(["thread-start", "channel-post", "save"] as const)(
  "a move that is cut short at the %s is finished after a restart, once",
  async (step) => {
    const { ada, ben, channel, discord, disk, restart, advance } = await withThreads();
    if (step === "save")
      disk.beforeCommit = (changes) => {
        if (changes.some(({ after }) => after?.includes('"thread":"made"')))
          throw new Error("The disk is full");
      };
    else discord.faults.inject({ on: step, status: 408, applied: step === "channel-post" });
    await ben.click("Accept", await ada.run("challenge", { opponent: ben }));
    disk.beforeCommit = undefined;
    await restart();
    await advance(30_000);

    expect(channel.messages.map(({ buttons }) => buttons)).toEqual([["Open thread"]]);
    expect(channel.threads.map(({ pings }) => pings)).toEqual([["Ada", "Ben"]]);
    expect(channel.threads[0]?.messages.map(({ text }) => text)).toEqual([
      expect.stringContaining("placing"),
    ]);
    expect((await ada.in(channel.threads[0]!).run("show")).buttons).toContain("Ready");
  },
);

test.each([
  { why: "may not start one", lacks: Can.CreatePublicThreads, says: "Create Public Threads" },
  { why: "may not post in one", lacks: Can.SendMessagesInThreads, says: "Send Messages in Threads" },
  { why: "is refused one", lacks: 0n, says: "Discord would not start a thread" },
])("where the bot $why, the duel stays in the channel, and that is said once", async ({ lacks, says }) => {
  const { ada, ben, channel, discord, restart, advance } = await withThreads();
  channel.setBotPermissions(BOT_PERMISSIONS & ~lacks);
  if (!lacks) discord.faults.inject({ on: "thread-start", status: 400, code: 160_006 });
  const [first] = await startDuel(ada, ben);
  await restart();
  await advance(10_000);
  await tap(first, "A1");

  expect(channel.threads).toEqual([]);
  expect(channel.messages[0]?.text).toContain("A1");
  expect(noticesTo([ada, ben], says)).toHaveLength(1);
  expect(discord.log.filter(({ status }) => status === 403)).toEqual([]);
});

test("a thread that keeps failing is given up, and the challenger is still called back", async () => {
  const { ada, ben, channel, discord, advance } = await withThreads();
  await ada.run("challenge", { opponent: ben, pace: "live" });
  await advance(20 * MINUTE);
  const fault = discord.faults.inject({ on: "thread-start", status: 408, times: Infinity });
  await ben.click("Accept");
  for (let tries = 0; tries < 5; tries++) await advance(5000);

  expect(fault.hits).toBe(3);
  expect(channel.pings).toEqual(["Ben", "Ada"]);
  expect(noticesTo([ben], "stays in the channel")).toHaveLength(1);
});

test("a challenge made inside a thread is played there, without a word", async () => {
  const { ada, ben, channel, requests } = await withThreads();
  const thread = channel.thread();
  await startDuel(ada.in(thread), ben.in(thread));
  expect(requests("thread-start")).toEqual([]);
  expect(thread.messages.map(({ buttons }) => buttons)).toEqual([["My fleet"]]);
  expect(noticesTo([ada.in(thread), ben.in(thread)], "stays in the channel")).toEqual([]);
});

test("a thread that someone made from the challenge is used, unless a player has a duel in it", async () => {
  const { ada, ben, cleo, channel, discord, world } = await withThreads();
  const challenge = await ada.run("challenge", { opponent: ben });
  discord.messages.startThread(challenge.message, "Who will win?");
  const thread = channel.threads[0]!;
  await startDuel(ben.in(thread), cleo.in(thread));
  await ben.click("Accept", challenge);

  expect(challenge.current?.buttons).toEqual(["My fleet"]);
  expect(thread.messages).toHaveLength(1);
  expect((await storedGame(world, ada, "duel"))?.venue.channelId).toBe(channel.id);
});

test("a rematch from the thread is played in it, even if the other accepts from the channel", async () => {
  const { ben, channel, enter, world } = await withThreads();
  const { thread, players } = await enter();
  await resign(players[0]);
  await players[0].click("Rematch", thread.messages[0]);
  const panel = await ben.click("Rematch", panelOf(ben));

  expect(channel.threads).toHaveLength(1);
  expect(ben.follow("Public view", panel).screen?.id).toBe(thread.messages[1]?.id);
  expect(thread.messages[1]?.buttons).toEqual(["My fleet"]);
  expect((await storedGame(world, players[1], "duel"))?.match.phase).toBe("placing");
});

test("a rematch from the channel gets a thread of its own", async () => {
  const { ada, ben, channel, enter } = await withThreads();
  await enter();
  await resign(ada);
  for (const person of [ben, ada]) await person.click("Rematch", panelOf(person));
  expect(channel.threads.map(({ messages }) => messages[0]?.buttons[0])).toEqual(["Rematch", "My fleet"]);
});

test("a moderator's Rematch in the old thread, now locked, does not call off the new duel", async () => {
  const { ada, ben, enter, world } = await withThreads();
  const { thread, players } = await enter();
  await resign(players[0]);
  await ben.click("Rematch", panelOf(ben));
  await ada.click("Accept", world.channel.messages.at(-1));
  thread.lock();
  ada.member.permissions |= Can.ManageThreads;
  await players[0].click("Rematch", thread.messages[0]);
  const { match } = (await storedGame(world, ada, "duel"))!;
  expect([match.phase, match.ending]).toEqual(["placing", undefined]);
});

test("a thread pings nobody in blitz, nor a player who has turned reminders off", async () => {
  const { ada, enter } = await withThreads();
  const blitz = await enter({ pace: "blitz" });
  expect(blitz.thread.messages[0]?.buttons).toEqual(["My fleet"]);
  await resign(ada);
  await ada.run("settings", { reminders: false });
  expect([blitz.thread.pings, (await enter()).thread.pings]).toEqual([[], ["Ben"]]);
});

test("in a private thread that the bot has not joined, a slow duel says how to add it, and keeps one board", async () => {
  const { ada, ben, channel, advance } = await startTrial();
  const thread = channel.privateThread();
  const [first, second] = await startDuel(ada.in(thread), ben.in(thread), { pace: "slow" });
  await advance(10 * MINUTE);
  for (const [person, cell] of [
    [first, "A1"],
    [second, "B2"],
    [first, "C3"],
  ] as const) {
    await advance(HOUR);
    await person.click("Take your turn");
    await person.click("My fleet");
    await tap(person, cell);
    await advance(10 * MINUTE);
    expect(boardsIn(thread).map(({ text }) => text)).toEqual([expect.stringContaining(cell)]);
  }
  expect(thread.pings).toEqual(["Ben", first.name, second.name, first.name, second.name]);
  expect(noticesTo([first, second], "Mention the bot here")).toHaveLength(1);
  expect(noticesTo([first, second], "permission")).toEqual([]);
});

test("a private thread that the bot has joined needs no explanation", async () => {
  const { ada, channel } = await startTrial();
  const thread = channel.privateThread();
  thread.addBot();
  await ada.in(thread).run("challenge", { pace: "slow" });
  expect(ada.in(thread).messages).toHaveLength(2);
});
