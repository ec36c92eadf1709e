import { PermissionFlagsBits as Can } from "discord-api-types/v10";
import { expect, test } from "vitest";
import { FLEET_CELLS, hasTurn, panelOf, refresh, startDuel, tap, WATER } from "../support/play.ts";
import { boardsIn, noticesTo, remindersIn, startTrial } from "../support/trials.ts";
import { HOUR, MINUTE } from "../support/world.ts";

test("a slow duel is played over a week, with every token expired and a restart between moves", async () => {
  const { ada, ben, channel, advance, restart, duelsOf } = await startTrial();
  const [winner, loser] = await startDuel(ada, ben, { pace: "slow" });
  const shots = FLEET_CELLS.flatMap((cell, turn) => [cell, WATER[turn]!]).slice(0, -1);

  for (const [turn, cell] of shots.entries()) {
    const person = turn % 2 === 0 ? winner : loser;
    await advance(7.5 * HOUR);
    await restart();
    expect(remindersIn(channel).map(({ message }) => message.notified)).toEqual([[person.id]]);
    await person.click("Take your turn");
    await tap(person, cell);
    expect(boardsIn(channel).map(({ text }) => text)).toEqual([expect.stringContaining(cell)]);
  }

  expect(channel.pings).toHaveLength(1 + shots.length + 1);
  expect(loser.notifications.at(-1)).toContain("duel is over");
  expect(channel.messages).toHaveLength(2);
  expect(await duelsOf(winner)).toMatchObject({ played: 1, won: 1 });
});

test("a brisk duel pings nobody once it has started, however long it lasts", async () => {
  const { ada, ben, channel, advance } = await startTrial();
  await startDuel(ada, ben);
  for (const cell of WATER.slice(0, 12).flatMap((each) => [each, each])) {
    await advance(50_000);
    await tap(hasTurn(ada) ? ada : ben, cell);
  }
  expect(channel.pings).toEqual(["Ben"]);
  expect(channel.messages).toHaveLength(1);
});

test("an idle turn pings once, across restarts, and the reminder goes when they move", async () => {
  const { ada, ben, channel, advance, restart } = await startTrial();
  const [first] = await startDuel(ada, ben);
  for (let minute = 0; minute < 3; minute++) {
    await advance(MINUTE);
    await restart();
  }
  expect(channel.pings).toEqual(["Ben", first.name]);
  const [reminder] = remindersIn(channel);

  await refresh(first);
  expect(reminder?.current).toBeDefined();
  await tap(first, "A1");
  expect(reminder?.current).toBeUndefined();
});

test("a player whose panel cannot be refreshed is reminded at once, and not again by the clock", async () => {
  const { ada, ben, channel, advance, restart } = await startTrial();
  const [first, second] = await startDuel(ada, ben);
  await restart();
  await tap(first, "A1");
  expect(channel.pings).toEqual(["Ben", second.name]);

  await advance(2 * MINUTE);
  expect(channel.pings).toHaveLength(2);
  await second.click("Take your turn");
  expect(hasTurn(second)).toBe(true);
});

test("in blitz only a panel that cannot be refreshed brings a reminder, which pings nobody and goes with the move", async () => {
  const { ada, ben, channel, advance, restart } = await startTrial();
  const [first, second] = await startDuel(ada, ben, { pace: "blitz" });
  await advance(20_000);
  expect(remindersIn(channel)).toEqual([]);

  await restart();
  await tap(first, "A1");
  await advance(20_000);
  expect(remindersIn(channel).map(({ text }) => text)).toEqual([expect.stringContaining(second.id)]);
  expect(remindersIn(channel)[0]?.text).not.toContain("claimed");
  await second.click("Take your turn");
  await tap(second, "B2");
  expect(remindersIn(channel)).toEqual([]);
  expect(channel.pings).toEqual(["Ben"]);
});

test("a challenger whose token has run out is called back to place, and that goes once they are ready", async () => {
  const { ada, ben, channel, advance } = await startTrial();
  await ada.run("challenge", { opponent: ben, pace: "live" });
  await advance(20 * MINUTE);
  await ben.click("Accept");
  expect(channel.pings).toEqual(["Ben", "Ada"]);
  expect(remindersIn(channel)[0]?.text).toContain("place");

  await ada.click("Ready");
  expect(remindersIn(channel)).toEqual([]);
});

test("reminders can be turned off, and the clock still runs", async () => {
  const { ada, ben, channel, advance, restart } = await startTrial();
  const [first, second] = await startDuel(ada, ben);
  await second.run("settings", { reminders: false });
  await restart();
  await tap(first, "A1");
  await advance(5 * MINUTE);

  expect(channel.pings).toEqual(["Ben"]);
  expect(panelOf(first).buttons).toContain("Claim win");
});

test.each([
  { route: "follow-up", reset: true },
  { route: "follow-up", reset: false },
  { route: "channel-post", reset: true },
  { route: "channel-post", reset: false },
] as const)(
  "a reminder whose $route loses its response pings once (reset: $reset)",
  async ({ route, reset }) => {
    const { ada, ben, channel, discord, advance, restart } = await startTrial();
    const [first] = await startDuel(ada, ben);
    if (route === "follow-up") channel.setBotPermissions(0n);
    await refresh(first);
    const fault = discord.faults.inject({ on: route, lose: "response", reset });

    await advance(MINUTE);
    await advance(MINUTE);
    await restart();
    expect(fault.hits).toBe(1);
    expect(channel.pings).toEqual(["Ben", first.name]);
  },
);

test("a reminder that was left behind goes when it is pressed", async () => {
  const { ada, ben, channel, discord, advance } = await startTrial();
  const [first] = await startDuel(ada, ben);
  channel.setBotPermissions(channel.channel.botPermissions & ~Can.ReadMessageHistory);
  discord.faults.inject({ on: "channel-post", lose: "response" });
  await advance(MINUTE);
  await tap(first, "A1");

  await first.click("Take your turn");
  expect(remindersIn(channel)).toEqual([]);
  expect(first.screen.text).toContain("A1");
});

test("a reminder that the move overtakes is removed", async () => {
  const { ada, ben, channel, stall, advance } = await startTrial();
  const [first] = await startDuel(ada, ben);
  const reminder = stall("channel-post");
  const minute = advance(MINUTE);
  await reminder.reached;
  await first.hasty.run("fire", { cell: "a1" });
  reminder.open();
  await minute;

  expect(channel.pings).toEqual(["Ben", first.name]);
  expect(remindersIn(channel)).toEqual([]);
});

test("a reminder that Discord fails to remove is removed later", async () => {
  const { ada, ben, channel, discord, advance } = await startTrial();
  const [first] = await startDuel(ada, ben);
  await advance(MINUTE);
  discord.faults.inject({ on: ["token-delete", "channel-delete"], status: 503, times: Infinity });
  await tap(first, "A1");
  expect(remindersIn(channel)).toHaveLength(1);

  discord.faults.clear();
  await advance(5000);
  expect(remindersIn(channel)).toEqual([]);
});

test.each([
  { where: "channel", may: "do nothing", permissions: 0n, warnings: 1 },
  { where: "channel", may: "post in channels", permissions: Can.ViewChannel | Can.SendMessages, warnings: 0 },
  { where: "thread", may: "post in channels", permissions: Can.ViewChannel | Can.SendMessages, warnings: 1 },
  {
    where: "channel",
    may: "post in threads",
    permissions: Can.ViewChannel | Can.SendMessagesInThreads,
    warnings: 1,
  },
  {
    where: "thread",
    may: "post in threads",
    permissions: Can.ViewChannel | Can.SendMessagesInThreads,
    warnings: 0,
  },
])("a slow challenge in a $where where the bot may $may warns $warnings times", async (given) => {
  const { ada, channel } = await startTrial();
  const room = given.where === "thread" ? channel.thread() : channel;
  room.setBotPermissions(given.permissions);

  await ada.in(room).run("challenge", { pace: "live" });
  await ada.in(room).run("challenge", { pace: "slow" });
  expect(noticesTo([ada.in(room)], "cannot post in this channel")).toHaveLength(given.warnings);
});

test("a slow rematch warns too", async () => {
  const { ada, ben, channel } = await startTrial();
  await startDuel(ada, ben, { pace: "slow" });
  await ada.click("Yes, resign", await ada.run("resign"));
  channel.setBotPermissions(0n);

  await ben.click("Rematch", panelOf(ben));
  expect(noticesTo([ben], "cannot post in this channel")).toHaveLength(1);
});

test("no public message hangs on a place command, whose options Discord would show with it", async () => {
  const { ada, ben, channel, discord, advance, restart } = await startTrial();
  await ben.click("Accept", await ada.run("challenge", { opponent: ben }));
  channel.deleteMessage(boardsIn(channel)[0]!);
  await restart();

  const from = discord.log.length;
  await ada.run("place", { ships: "ha1 ha2 ha3" });
  await advance(2 * MINUTE);

  expect(
    discord.log.slice(from).filter(({ route, message }) => route === "follow-up" && !message?.viewer),
  ).toEqual([]);
  expect(remindersIn(channel)).toHaveLength(2);
  await ada.click("Ready");
  expect(boardsIn(channel)).toHaveLength(1);
});
