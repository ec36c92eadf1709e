import { PermissionFlagsBits as Can } from "discord-api-types/v10";
import { describe, expect, test } from "vitest";
import { loseDaily, startOrganised } from "../support/daily.ts";
import { DEAD, dieAfter, resultsIn, revive, WRITES } from "../support/deaths.ts";
import { panelOf, startDuel, tap } from "../support/play.ts";
import { resign, startArena } from "../support/tournament.ts";
import { gate, remindersIn, startTrial } from "../support/trials.ts";
import { DAY, HOUR, MINUTE } from "../support/world.ts";

describe("an ending", () => {
  test.each(["is killed as it is saved", "cannot edit, and is restarted"])(
    "is told after a bot that %s",
    async (how) => {
      const world = await startTrial();
      const { ada, ben, channel, discord } = world;
      const [loser, winner] = await startDuel(ada, ben, { pace: "slow" });
      for (const person of [loser, winner]) await tap(person, "H8");
      if (how.includes("killed")) dieAfter(world, '"resigned"');
      else discord.faults.inject({ on: WRITES, status: 408, times: Infinity });
      await resign(loser);
      await revive(world, 8 * DAY);
      await world.advance(DAY);

      expect(channel.messages[0]?.buttons).toContain("Rematch");
      expect(winner.notifications.filter((text) => text.includes("duel is over"))).toHaveLength(1);
    },
  );

  test("under chat gets its line, although a reminder came after the chat", async () => {
    const { ada, ben, cleo, channel, advance } = await startTrial();
    const [late, waiting] = await startDuel(ada, ben);
    for (const person of [late, waiting]) await tap(person, "H8");
    for (let line = 0; line < 9; line++) channel.chat(cleo, "Lunch?");
    await advance(MINUTE);
    await advance(4 * MINUTE);
    await waiting.click("Claim win", panelOf(waiting));
    expect(resultsIn(channel).map(({ text }) => text)).toEqual([
      expect.stringContaining(`${waiting.name} won`),
    ]);
  });

  test("whose line was posted under 100 lines of chat, as the bot died, gets no second", async () => {
    const world = await startTrial();
    const { ada, ben, cleo, channel, disk } = world;
    await startDuel(ada, ben);
    for (let line = 0; line < 100; line++) channel.chat(cleo, "Go!");
    disk.beforeCommit = () => resultsIn(channel).length > 0 && DEAD();
    await resign(ben);
    await revive(world, 10 * MINUTE);
    expect(resultsIn(channel)).toHaveLength(1);
  });

  test.each([true, false])("of a party gets its line only under chat: %s", async (hasChat) => {
    const { ada, ben, cleo, channel } = await startTrial();
    await ada.run("party");
    await ben.click("Join");
    await ada.click("Add computer", channel.messages[0]);
    await ada.click("Start", channel.messages[0]);
    if (hasChat) channel.chat(cleo, "Lunch?");
    for (const person of [ben, ada]) await resign(person);
    expect(resultsIn(channel).map(({ text }) => text.includes("party"))).toEqual(hasChat ? [true] : []);
  });

  test("of a rematch in a duel's thread is told outside it", async () => {
    const { ada, ben, cleo, channel } = await startTrial();
    cleo.member.permissions |= Can.ManageGuild;
    await cleo.run("setup", { threads: true });
    await startDuel(ada, ben);
    const thread = channel.threads[0]!;
    await resign(ada);
    for (const person of [ada, ben]) await person.in(thread).click("Rematch", thread.messages[0]);
    await resign(ben.in(thread));
    expect(resultsIn(channel).map(({ text }) => text)).toEqual([expect.stringContaining("Ben")]);
    expect(ada.follow("See the board").screen?.id).toBe(thread.messages[1]?.id);
  });
});

test.each([false, true])(
  "a recap is posted once by a bot that dies posting it (it arrived: %s)",
  async (arrived) => {
    const world = await startOrganised();
    const { cleo, ben, channel, disk } = world;
    await cleo.run("setup", { channel, recap: true });
    await loseDaily(ben);
    if (arrived) disk.beforeCommit = () => channel.messages.length > 0 && DEAD();
    else dieAfter(world, '"sending"');
    await world.advance(12 * HOUR);
    await revive(world, 10 * MINUTE);
    expect(channel.messages.map(({ buttons }) => buttons)).toEqual([["Play"]]);
  },
);

test("a reminder that arrived although its request failed is not posted again, however late the next try", async () => {
  const { ada, ben, channel, discord, advance, restart } = await startTrial();
  const [first] = await startDuel(ada, ben);
  discord.faults.inject({ on: "channel-post", status: 408, applied: true });
  await advance(MINUTE);
  await restart(HOUR);
  await advance(MINUTE);
  expect(channel.pings).toEqual(["Ben", first.name]);
  await tap(first, "A1");
  expect(remindersIn(channel).filter(({ mentions }) => mentions.includes(first.id))).toEqual([]);
});

test.each(["its request failed", "its process died"])(
  "a reminder that arrived although %s is removed by a move that comes before the next try",
  async (how) => {
    const world = await startTrial();
    const { ada, ben, channel, discord, disk } = world;
    const [first] = await startDuel(ada, ben);
    if (how.includes("failed")) discord.faults.inject({ on: "channel-post", status: 408, applied: true });
    else disk.beforeCommit = () => remindersIn(channel).length > 0 && DEAD();
    await world.advance(MINUTE);
    await world.stop();
    disk.beforeCommit = undefined;
    await world.start();
    const [reminder] = remindersIn(channel);
    await first.run("fire", { cell: "A1" });
    await world.advance(MINUTE / 2);
    expect([reminder?.mentions, reminder?.current]).toEqual([[first.id], undefined]);
  },
);

test("shutting the bot out as it reminds voids no duel, although the winner never comes back", async () => {
  const { ada, ben, channel, discord, advance, duelsOf } = await startTrial();
  const [late, waiting] = await startDuel(ada, ben, { pace: "slow", salvo: true });
  await late.run("fire", { cell: "H8" });
  await waiting.run("fire", { cell: "H8 H7 H6" });
  await advance(5 * MINUTE);
  discord.faults.inject({ on: "channel-post", status: 403, code: 50013 });
  for (const wait of [20 * MINUTE, HOUR]) await advance(wait);
  expect(remindersIn(channel).map(({ mentions }) => mentions)).toEqual([[late.id]]);
  await advance(7 * DAY);
  expect(await duelsOf(late)).toMatchObject({ played: 1, won: 0 });
});

test("a post whose words cannot be chosen is tried ever more slowly, and sent once they can be", async () => {
  const { ada, ben, channel, disk, logs, advance } = await startTrial();
  await startDuel(ada, ben);
  let isTaken = false;
  // Only choosing the words reads the server's settings once the post is owed.
  disk.afterCommit = (changes) => (isTaken ||= changes.some(({ after }) => after?.includes('"reminder"')));
  disk.beforeRead = (key) => isTaken && key.startsWith("server:") && Promise.reject(new Error("Unreadable"));
  await advance(MINUTE);
  for (let sweep = 0; sweep < 8; sweep++) await advance(500);
  expect(logs.filter((line) => JSON.stringify(line).includes("Unreadable"))).toHaveLength(1);
  disk.beforeRead = undefined;
  await advance(1000);
  expect(remindersIn(channel)).toHaveLength(1);
});

test("a live duel's reminder lies above both panels, so that it pushes no grid off a phone", async () => {
  const { ada, ben, channel, advance } = await startTrial();
  const players = await startDuel(ada, ben);
  await advance(MINUTE);
  expect(remindersIn(channel)).toHaveLength(1);
  for (const { messages } of players)
    expect(messages.slice(1).map(({ ephemeral }) => ephemeral)).toEqual([false, true]);
  await tap(players[0], "A1");
  expect(panelOf(players[1]).text).toContain("A1");
});

test("a challenge that is answered late still has its board above the panel", async () => {
  const { ada, ben, disk, idle } = await startTrial({ tuning: { deferAfter: 1 } });
  const { pass, open } = gate();
  disk.beforeRead = pass;
  await ada.hasty.run("challenge", { opponent: ben });
  open();
  await idle();
  expect(ada.messages.map(({ buttons }) => buttons[0])).toEqual(["Accept", "Shuffle"]);
});

describe("a start that its players may not see", () => {
  const nuisances = ["nothing", "chat", "16 minutes", "a restart"];

  async function meet(world, nuisance) {
    if (nuisance === "chat") world.channel.chat(world.cleo, "Lunch?");
    if (nuisance === "16 minutes") await world.advance(16 * MINUTE);
    if (nuisance === "a restart") await world.restart(1000);
  }

  const callsIn = (room) => room.messages.filter(({ text }) => text.includes("has started"));

  test.each(nuisances)("calls a tournament's entrants after %s", async (nuisance) => {
    const world = await startArena();
    const { ada, ben, olga, channel, standings } = world;
    await world.open([ada, ben]);
    await meet(world, nuisance);
    await olga.click("Start", standings());
    await world.restart();
    expect(channel.pings).toEqual(nuisance === "nothing" ? [] : ["Ada", "Ben"]);
    for (const call of callsIn(channel)) {
      for (const person of [ada, ben]) await person.click("Play", call);
      expect([ada, ben].map(({ screen }) => screen.buttons.includes("Ready"))).toEqual([true, true]);
      expect(call.current?.text).toBe(call.text);
    }
  });

  test.each(nuisances)("calls a party's guests after %s", async (nuisance) => {
    const world = await startTrial();
    const { ada, ben, channel } = world;
    await ada.run("party");
    await ben.click("Join");
    await ada.click("Add computer", channel.messages[0]);
    await meet(world, nuisance);
    await ada.click("Start", channel.messages[0]);
    expect(channel.pings).toEqual(nuisance === "nothing" ? [] : ["Ben"]);
    for (const call of callsIn(channel)) expect((await ben.click("Play", call)).text).toContain("Round 1");
  });

  test("calls the challenger to a blitz duel that is accepted late", async () => {
    const { ada, ben, channel, advance } = await startTrial();
    await ada.run("challenge", { opponent: ben, pace: "blitz" });
    await advance(20 * MINUTE);
    await ben.click("Accept");
    expect(channel.pings).toEqual(["Ben", "Ada"]);
    expect((await ada.click("Play")).buttons).toContain("Ready");
  });
});

test("in a tournament, `show` leaves one live panel", async () => {
  const { ada, ben, begin } = await startArena();
  await begin([ada, ben]);
  await ada.run("show");
  expect(ada.messages.filter(({ ephemeral }) => ephemeral)).toHaveLength(1);
});
