import { expect, test } from "vitest";
import type { Person } from "../support/person.ts";
import { FLEET, panelOf, refresh, startDuel, storedGame, tap, WATER } from "../support/play.ts";
import { boardsIn, noticesTo, remindersIn, startTrial } from "../support/trials.ts";
import { DAY, HOUR, MINUTE } from "../support/world.ts";

async function inDm(pace = "slow") {
  const world = await startTrial();
  const dm = world.addDm(world.ada, world.ben);
  for (const { user } of [world.ada, world.ben]) user.installed = true;
  const [first, second] = await startDuel(world.ada.in(dm), world.ben.in(dm), { pace });

  /** As after kill -9: what the bot would have done on its way down reaches neither Discord nor the disk. */
  async function crash(downtime = 0) {
    world.disk.beforeCommit = () => Promise.reject(new Error("The process is dead"));
    await world.stop();
    world.disk.beforeCommit = undefined;
    world.discord.clock.advance(downtime);
    await world.start();
  }

  /** Twenty misses, hours apart. */
  async function play(fire: (person: Person, cell: string) => Promise<unknown>) {
    for (let shot = 0; shot < 20; shot++) {
      await world.advance(3 * HOUR);
      await fire(shot % 2 === 0 ? first : second, WATER[Math.floor(shot / 2)]!);
    }
  }
  return { ...world, world, dm, first, second, crash, play };
}

test("twenty slow shots in a DM, hours apart, leave the board and one reminder, and each turn is pinged", async () => {
  const { dm, first, discord, advance, play } = await inDm();
  await advance(10 * MINUTE);
  await play(async (person, cell) => {
    await person.click("Take your turn");
    await tap(person, cell);
    await advance(10 * MINUTE);
    expect([boardsIn(dm).length, remindersIn(dm).length]).toEqual([1, 1]);
  });

  expect(remindersIn(dm)[0]?.mentions).toEqual([first.id]);
  expect(dm.notifications.filter(({ text }) => text.includes("it's your turn"))).toHaveLength(21);
  expect(discord.log.filter(({ status }) => status >= 400)).toEqual([]);
  await first.click("My fleet");
  expect(boardsIn(dm).map(({ text }) => text)).toEqual([expect.stringContaining(WATER[9]!)]);
});

test("a slow DM duel that ends out of its board's reach posts the ending, and tells the other player", async () => {
  const { first, second, advance } = await inDm();
  await tap(first, "A1");
  await advance(10 * MINUTE);
  await advance(DAY);
  await second.click("Yes, resign", await second.run("resign"));

  expect(first.follow("See the board").screen?.buttons).toContain("Rematch");
  expect(first.notifications.at(-1)).toContain("your Battleship duel is over");
});

test.each(["slow", "live"])(
  "a restart just after a %s move in a DM sends the reminder first",
  async (pace) => {
    const { dm, first, second, restart, advance } = await inDm(pace);
    await tap(first, "A1");
    await restart(HOUR);
    await advance(10 * MINUTE);
    expect(dm.pings).toEqual(["Ben", second.name]);
  },
);

test("after a crash just after a move in a DM, a claim sends the reminder and starts the clock again", async () => {
  const { dm, first, second, crash, advance } = await inDm();
  await tap(first, "A1");
  await crash();
  await advance(2 * DAY);
  expect(dm.pings).toEqual(["Ben"]);

  const gameId = /^bs:\w+:(\w+)/.exec(panelOf(first).controls[0]!.customId)?.[1];
  expect((await first.forge(`bs:claim:${gameId}`, panelOf(first))).text).toContain("time starts again");
  expect(dm.pings).toEqual(["Ben", second.name]);
  await advance(2 * DAY - MINUTE);
  expect((await refresh(first)).buttons).not.toContain("Claim win");
  await advance(MINUTE);
  expect((await first.click("Claim win", await refresh(first))).buttons).toContain("Rematch");
});

test("a reminder that was spent and never confirmed goes again with the next tap", async () => {
  const { dm, first, second, discord, disk, crash, advance } = await inDm();
  await tap(first, "A1");
  discord.faults.inject({ on: "follow-up", lose: "request" });
  disk.afterCommit = (changes) => {
    if (changes.some(({ after }) => after?.includes('"state":"sending"')))
      disk.beforeCommit = () => Promise.reject(new Error("The process is dead"));
  };
  await advance(10 * MINUTE);
  disk.afterCommit = undefined;
  await crash();
  await advance(HOUR);
  for (let look = 0; look < 2; look++) await first.run("show");
  expect(dm.pings).toEqual(["Ben", second.name]);
});

test("a reminder that fell in one of Discord's outages is sent late, and its player's time starts then", async () => {
  const { ada, ben, channel, discord, advance } = await startTrial();
  const [first, second] = await startDuel(ada, ben);
  discord.faults.inject({ on: "channel-post", status: 408, times: Infinity });
  await advance(MINUTE);
  await advance(5 * MINUTE);
  expect(channel.pings).toEqual(["Ben"]);

  discord.faults.clear();
  await advance(MINUTE);
  expect(channel.pings).toEqual(["Ben", first.name]);
  await advance(5 * MINUTE - 1);
  expect((await refresh(second)).buttons).not.toContain("Claim win");
  await advance(1);
  expect(panelOf(second).buttons).toContain("Claim win");
});

test("a duel that closes on a player who was never told counts for nobody", async () => {
  const { world, first, second, crash, advance, duelsOf } = await inDm();
  for (const person of [first, second]) await tap(person, "H8");
  await crash();
  await advance(HOUR);
  await advance(7 * DAY);

  expect((await storedGame(world, first, "duel"))?.match.ending?.winners).toEqual([]);
  expect((await first.run("show")).text).toContain("reminder never got through");
  expect([await duelsOf(first), await duelsOf(second)]).toEqual([undefined, undefined]);
});

test("a channel that takes no reminder at all puts the claim off only once", async () => {
  const { first, discord, advance } = await inDm("live");
  discord.faults.inject({ on: "follow-up", status: 400, code: 200_000, times: Infinity });
  await tap(first, "A1");
  await advance(5 * MINUTE);
  expect((await refresh(first)).buttons).not.toContain("Claim win");
  await advance(5 * MINUTE);
  expect((await refresh(first)).buttons).toContain("Claim win");
});

test("a slow deadline is warned of once, across restarts, in place of the reminder", async () => {
  const { ada, ben, channel, advance, restart } = await startTrial();
  const [first] = await startDuel(ada, ben, { pace: "slow" });
  await advance(36 * HOUR - MINUTE);
  expect(channel.pings).toEqual(["Ben", first.name]);
  for (let hour = 0; hour < 3; hour++) {
    await advance(HOUR);
    await restart();
  }

  expect(channel.pings).toEqual(["Ben", first.name, first.name]);
  expect(remindersIn(channel).map(({ text }) => text)).toEqual([
    expect.stringMatching(/running out.*<t:\d+:[^R]>/s),
  ]);
  expect(remindersIn(channel)[0]?.text).toMatch(/<t:\d+:R>/);
  await tap(first, "A1");
  await advance(10 * MINUTE);
  expect(remindersIn(channel).map(({ text }) => text)).toEqual([expect.stringContaining("it's your turn")]);
});

test("in a DM the warning goes with the waiting player's tap", async () => {
  const { first, second, advance } = await inDm();
  await tap(first, "A1");
  await advance(10 * MINUTE);
  await advance(40 * HOUR);
  for (let look = 0; look < 2; look++) await first.run("show");
  expect(second.notifications.filter((text) => text.includes("running out"))).toHaveLength(1);
});

test("a challenge and a reminder arrive with words, and the challenge keeps its mention when edited", async () => {
  const { ada, ben, advance } = await startTrial();
  const challenge = await ada.run("challenge", { opponent: ben });
  expect(ben.notifications).toEqual([expect.stringMatching(/^⚓ Ada challenges Ben to Battleship!/)]);
  await ada.click("Ready", await ada.run("place", { ships: FLEET }));
  expect(challenge.current?.message.editedAt).toBeDefined();
  expect(challenge.current?.mentions).toEqual([ben.id]);

  await ben.click("Accept");
  await advance(MINUTE);
  expect(ben.notifications[1]).toContain("place your fleet to play Ada");
});

test("a challenge that came to nothing still shows whom it pinged", async () => {
  const { ada, ben, advance } = await startTrial();
  const challenge = await ada.run("challenge", { opponent: ben });
  await advance(3 * DAY);
  expect(challenge.current?.text).toContain("expired");
  expect(challenge.current?.mentions).toEqual([ben.id]);
});

test.each([1, 3])(
  "a challenge whose first %i posts are forced ephemeral is posted all the same",
  async (times) => {
    const { ada, ben, channel, discord, advance } = await startTrial();
    let left = times;
    discord.interactions.takeForcedEphemeral = () => left-- > 0;
    await ada.run("challenge", { opponent: ben });
    expect(channel.messages.map(({ buttons }) => buttons[0])).toEqual(["Accept"]);
    expect(ada.messages).toHaveLength(2);

    await ben.click("Accept");
    await advance(MINUTE);
    expect(channel.pings.toSorted()).toEqual(["Ada", "Ben", "Ben"]);
    expect(noticesTo([ada, ben], "to you alone")).toEqual([]);
  },
);

test("without the bot, a hidden board is explained as passing, and comes with the next tap", async () => {
  const { ada, ben, addGuild, discord } = await startTrial();
  const room = addGuild({ installed: false });
  ada.user.installed = true;
  let left = 2;
  discord.interactions.takeForcedEphemeral = () => left-- > 0;
  await ada.in(room).run("challenge", { opponent: ben });
  expect(noticesTo([ada.in(room)], "slow mode")).toHaveLength(1);

  await ada.in(room).click("Shuffle");
  expect(room.pings).toEqual(["Ben"]);
});
