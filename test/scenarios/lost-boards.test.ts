import { setTimeout } from "node:timers/promises";
import { describe, expect, test, vi } from "vitest";
import { DEAD, dieAfter, resultsIn, revive } from "../support/deaths.ts";
import { startDuel, tap } from "../support/play.ts";
import { resign, startArena } from "../support/tournament.ts";
import { boardsIn, startTrial, type Trial } from "../support/trials.ts";
import { DAY, HOUR, MINUTE } from "../support/world.ts";

const PATIENTLY = { timeout: MINUTE };

const savesId = (changes) => changes.some(({ after }) => after?.includes('"boardId"'));

/** From the commit that would save a board's id, nothing more reaches the disk. */
function dieBeforeId({ disk }: Trial) {
  disk.beforeCommit = (changes) => savesId(changes) && (disk.beforeCommit = DEAD)();
}

describe("a board that was posted as the bot died is not posted again", () => {
  test.each(["the command's answer", "the bot's own post"])("if it was %s", async (how) => {
    const world = await startArena();
    const { ada, olga, channel, discord, disk } = world;
    if (how.includes("own")) discord.interactions.forceEphemeralNext();
    disk.beforeCommit = () => channel.messages.length > 0 && DEAD();
    await olga.run("tournament", { at: "in 2 hours" });
    await world.advance(5000);
    await revive(world, 10 * MINUTE);
    expect(channel.messages).toHaveLength(1);
    await world.advance(2 * HOUR);
    expect(ada.follow("Standings", channel.messages[1]).screen?.text).toContain("Ends:");
  });
});

test.each([0, 10 * MINUTE])(
  "a challenge that was accepted before its id was saved stays the duel's one board, after %i ms down",
  async (downtime) => {
    const world = await startTrial();
    const { ada, ben, cleo, channel, discord, disk } = world;
    disk.beforeCommit = (changes) => savesId(changes) && DEAD();
    await ada.run("challenge", { opponent: ben, pace: "live" });
    await ben.click("Accept", channel.messages[0]);
    await world.stop();
    disk.beforeCommit = undefined;
    discord.clock.advance(downtime);
    await world.start();
    channel.chat(cleo, "Good luck!");
    for (const person of [ada, ben]) await person.click("Ready", await person.run("show"));
    await resign(ben);

    expect(channel.messages[0].buttons).toContain("Rematch");
    expect(channel.messages.filter(({ buttons }) => buttons.includes("Rematch"))).toHaveLength(1);
    expect(resultsIn(channel)).toHaveLength(1);
  },
);

test("a board that took a deleted one's place as the bot died is not posted again", async () => {
  const world = await startTrial();
  const { ada, ben, channel, discord, disk } = world;
  const [first, second] = await startDuel(ada, ben);
  const deleted = channel.messages[0].message;
  discord.messages.delete(deleted);
  disk.beforeCommit = (changes) =>
    changes.some(({ after }) => after?.includes('"boardId"') && !after.includes(deleted.id)) && DEAD();
  await tap(first, "A1");
  await tap(second, "A1");
  await world.stop();
  disk.beforeCommit = undefined;
  await world.start();
  await first.run("fire", { cell: "B2" });

  expect(boardsIn(channel).map(({ text }) => text)).toEqual([expect.stringContaining("B2")]);
});

test("a challenge that was saved as the bot died, and never shown, is posted with its ping", async () => {
  const world = await startTrial();
  const { ada, ben, channel, discord } = world;
  dieAfter(world, '"lobby"');
  discord.faults.inject({ on: "callback", status: 408, times: Infinity });
  await world.attempt(() => ada.run("challenge", { opponent: ben }));
  await revive(world, MINUTE);
  expect(channel.messages.map(({ buttons }) => buttons)).toEqual([expect.arrayContaining(["Accept"])]);
  expect(channel.pings).toEqual(["Ben"]);
});

test.each(["challenge", "party"])(
  "a %s that was posted as the bot died loses its buttons when it expires",
  async (command) => {
    const world = await startTrial();
    const { ada, ben, channel, disk } = world;
    disk.beforeCommit = () => channel.messages.length > 0 && DEAD();
    await ada.run(command);
    await revive(world, 10 * MINUTE);
    channel.chat(ben, "Anyone?");
    await world.advance(4 * DAY);
    expect(channel.messages.flatMap(({ buttons }) => buttons).join()).not.toMatch(/Accept|Join/);
    expect(channel.messages[0].text).toContain("expired");
  },
);

test("a game night keeps one board, although the bot dies again as it finds it", async () => {
  const world = await startArena();
  dieBeforeId(world);
  await world.olga.run("tournament", { at: "in 2 minutes" });
  await world.stop();
  world.discord.clock.advance(3 * MINUTE);
  dieBeforeId(world);
  await world.start();
  await world.advance(0);
  await revive(world, 0, 0);
  await world.advance(MINUTE);
  expect(world.channel.messages.filter(({ buttons }) => buttons.includes("Join"))).toHaveLength(1);
});

describe("a challenge whose id could not be saved at first", () => {
  async function challenge() {
    const world = await startTrial();
    world.disk.beforeCommit = (changes) => savesId(changes) && DEAD();
    await world.ada.run("challenge", { opponent: world.ben, pace: "live" });
    world.disk.beforeCommit = undefined;
    await world.advance(6000);
    return world;
  }

  test("is linked from its result line", async () => {
    const { ada, ben, cleo, channel } = await challenge();
    channel.chat(cleo, "Good luck!");
    await ben.click("Accept", channel.messages[0]);
    await resign(ben);
    expect(ada.follow("See the board").screen?.id).toBe(channel.messages[0].id);
  });

  test("loses its buttons when it expires after a restart", async () => {
    const { channel, advance, restart } = await challenge();
    await advance(16 * MINUTE);
    await restart();
    await advance(DAY);
    expect(channel.messages.flatMap(({ buttons }) => buttons)).not.toContain("Accept");
  });
});

test("a slow edit that lands between the two halves of a press's reply is painted over", async () => {
  const world = await startTrial();
  const { ada, ben, channel } = world;
  dieBeforeId(world);
  await ada.run("challenge", { opponent: ben, pace: "slow" });
  await revive(world, 0, 0);
  const edit = world.stall("channel-edit");
  const sweeping = world.advance(6000);
  await edit.reached;
  const panel = world.stall("follow-up");
  await ben.hasty.click("Accept", channel.messages[0]);
  await panel.reached;
  edit.open();
  await vi.waitFor(() => expect(channel.messages[0].buttons).toContain("Accept"), PATIENTLY);
  // Nothing shows when the bot has heard that its edit landed.
  await setTimeout(200);
  panel.open();
  await sweeping;
  await world.idle();
  expect(channel.messages[0].buttons).not.toContain("Accept");
});

test("a deleted board is replaced although the first search for another fails", async () => {
  const { ada, ben, channel, discord } = await startTrial({ tuning: { retryEvery: 50 } });
  const [first] = await startDuel(ada, ben);
  discord.messages.delete(channel.messages[0].message);
  discord.faults.inject({ on: "channel-history", status: 408 });
  await tap(first, "A1");
  await vi.waitFor(() => expect(boardsIn(channel)).toHaveLength(1), PATIENTLY);
});

test("a result gets its line while its board is still being looked for", async () => {
  const world = await startTrial();
  const { ada, ben, cleo, channel, disk, discord } = world;
  disk.beforeCommit = (changes) => savesId(changes) && DEAD();
  await ada.run("challenge", { opponent: ben, pace: "blitz" });
  channel.chat(cleo, "Good luck!");
  await ben.click("Accept", channel.messages[0]);
  await revive(world, 0, 0);
  discord.faults.inject({ on: "channel-history", status: 408, times: Infinity });
  await resign(ben);
  discord.faults.clear();
  await world.advance(MINUTE);
  expect(channel.messages[0].buttons).toContain("Rematch");
  expect(resultsIn(channel)).toHaveLength(1);
});
