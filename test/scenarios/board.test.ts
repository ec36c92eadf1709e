import { PermissionFlagsBits as Can } from "discord-api-types/v10";
import { expect, test } from "vitest";
import { hasTurn, playDuel, refresh, startDuel, tap } from "../support/play.ts";
import { boardsIn, noticesTo, startTrial } from "../support/trials.ts";
import { MINUTE } from "../support/world.ts";

test("the board is edited by its token, then by the channel route, then by the token of a press on it", async () => {
  const { ada, ben, channel, discord, advance } = await startTrial();
  const [first, second] = await startDuel(ada, ben, { pace: "slow" });
  const board = channel.messages[0]!;
  const lastRoute = () => discord.log.findLast(({ message }) => message?.id === board.id)?.route;

  await tap(first, "A1");
  expect(lastRoute()).toBe("token-edit");
  await advance(15 * MINUTE);
  await tap(second, "B2");
  expect(lastRoute()).toBe("channel-edit");
  await first.click("My fleet");
  await tap(first, "C3");
  expect(lastRoute()).toBe("token-edit");

  expect(board.current?.text).toContain("C3");
  expect(discord.log.filter(({ status }) => status >= 400)).toEqual([]);
});

test("a token that Discord refuses early is dropped for the channel route", async () => {
  const { ada, ben, channel, discord } = await startTrial();
  const [first, second] = await startDuel(ada, ben);
  const token = discord.log.findLast(({ message }) => message && !message.viewer)?.params["webhook_token"];
  const fault = discord.faults.inject({
    on: ({ params }) => params["webhook_token"] === token,
    status: 401,
    code: 50027,
    times: Infinity,
  });
  await tap(first, "A1");
  await tap(second, "B2");

  expect(channel.messages.map(({ text }) => text)).toEqual([expect.stringContaining("B2")]);
  expect(fault.hits).toBe(1);
});

test("a deleted board is posted again by the next move, silently, and remembered across a restart", async () => {
  const { ada, ben, channel, restart } = await startTrial();
  const [first, second] = await startDuel(ada, ben);
  channel.deleteMessage(channel.messages[0]!);
  await tap(first, "A1");
  const [board] = channel.messages;
  expect(board?.text).toContain("A1");
  expect(channel.pings).toEqual(["Ben"]);

  await restart();
  await tap(second, "B2");
  expect(boardsIn(channel)).toHaveLength(1);
  expect(board?.current?.text).toContain("B2");
});

test("the clock posts no new board, but a player's Refresh does", async () => {
  const { ada, ben, channel, advance } = await startTrial();
  const [, waiting] = await startDuel(ada, ben);
  channel.deleteMessage(channel.messages[0]!);
  await advance(5 * MINUTE);
  expect(boardsIn(channel)).toEqual([]);

  await refresh(waiting);
  expect(boardsIn(channel).map(({ buttons }) => buttons)).toEqual([["My fleet", "Claim win", "Play on"]]);
});

test("a deleted challenge can still be accepted through show, and is not posted again if cancelled", async () => {
  const { ada, ben, channel } = await startTrial();
  channel.deleteMessage(await ada.run("challenge", { opponent: ben }));
  await ada.click("Cancel", await ada.click("Cancel"));
  expect(channel.messages).toEqual([]);

  channel.deleteMessage(await ada.run("challenge", { opponent: ben }));
  expect((await ben.click("Accept", await ben.run("show"))).buttons).toContain("Ready");
  expect(channel.messages.map(({ buttons }) => buttons)).toEqual([["My fleet"]]);
});

test("a press on a board that has just been deleted is answered", async () => {
  const { ada, ben, channel } = await startTrial();
  const board = await ada.run("challenge", { opponent: ben });
  channel.deleteMessage(board);

  expect((await ben.replay("Accept", board)).buttons).toContain("Ready");
  expect(channel.messages.map(({ buttons }) => buttons)).toEqual([["My fleet"]]);
});

test("in an archived thread play goes on, and a new board reopens it", async () => {
  const { ada, ben, channel } = await startTrial();
  const thread = channel.thread();
  const [first, second] = await startDuel(ada.in(thread), ben.in(thread));
  thread.archive();
  await tap(first, "A1");

  expect(hasTurn(second)).toBe(true);
  expect(thread.channel.archived).toBe(false);
  expect(thread.messages.at(-1)?.text).toContain("A1");
  expect(noticesTo([first, second], "This thread")).toEqual([]);
});

test.each([
  { label: "Accept", answer: "Place your fleet" },
  { label: "Decline", answer: "You declined" },
])("$label is answered in a locked thread", async ({ label, answer }) => {
  const { ada, ben, channel } = await startTrial();
  const thread = channel.thread();
  const challenge = await ada.in(thread).run("challenge", { opponent: ben });
  thread.lock();
  expect((await ben.in(thread).replay(label, challenge)).text).toContain(answer);
});

test("with no channel permissions, a brisk duel needs no explanation", async () => {
  const { ada, ben, channel, discord } = await startTrial();
  channel.setBotPermissions(0n);
  await playDuel(...(await startDuel(ada, ben)));

  expect(channel.messages.map(({ text }) => text)).toEqual([expect.stringContaining("wins")]);
  expect([ada.messages.length, ben.messages.length]).toEqual([2, 2]);
  expect(discord.log.filter(({ status }) => status >= 400)).toEqual([]);
});

test("with no channel permissions and no token, a new board is posted, and that is explained once", async () => {
  const { ada, ben, channel, restart } = await startTrial();
  channel.setBotPermissions(0n);
  const [first, second] = await startDuel(ada, ben);
  for (const [person, cell] of [
    [first, "A1"],
    [second, "B2"],
  ] as const) {
    await restart();
    await person.run("fire", { cell });
    expect(boardsIn(channel).at(-1)?.text).toContain(cell);
  }
  expect(noticesTo([ada, ben], "lacks permission")).toHaveLength(1);
});

test("a bot that may see the channel but not post still edits its board", async () => {
  const { ada, ben, channel, restart } = await startTrial();
  channel.setBotPermissions(Can.ViewChannel);
  const [first] = await startDuel(ada, ben);
  await restart();
  await tap(first, "A1");

  expect(boardsIn(channel).map(({ text }) => text)).toEqual([expect.stringContaining("A1")]);
});
