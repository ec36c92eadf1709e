import { expect, test } from "vitest";
import type { Person } from "../support/person.ts";
import { panelOf, playDuel, startDuel, tap } from "../support/play.ts";
import { startTrial } from "../support/trials.ts";
import { DAY, HOUR, MINUTE } from "../support/world.ts";

async function resign(person: Person) {
  await person.click("Yes, resign", await person.run("resign"));
}

test("a panel links to the board, wherever that is now", async () => {
  const { ada, ben, channel } = await startTrial();
  const [first, second] = await startDuel(ada, ben);
  expect(ada.follow("Public view", panelOf(ada)).screen?.id).toBe(channel.messages[0]?.id);

  channel.deleteMessage(channel.messages[0]!);
  await tap(first, "A1");
  await tap(second, "B2");
  expect(ben.follow("Public view", panelOf(ben)).screen?.text).toContain("B2");
});

test("where the channel has moved on, one silent line gives the result and links back", async () => {
  const { ada, ben, cleo, channel } = await startTrial();
  await startDuel(ada, ben);
  channel.chat(cleo, "Lunch?");
  await playDuel(ada, ben);

  const [board, ...lines] = channel.messages;
  expect(lines.map(({ text }) => text)).toEqual(["🏆 Ada sank Ben's fleet and won!"]);
  expect(cleo.follow("See the board").screen?.id).toBe(board?.id);
  expect(channel.pings).toEqual(["Ben"]);
});

test("the duel's own reminder does not make a quiet channel busy, across a restart too", async () => {
  const { ada, ben, channel, advance, restart } = await startTrial();
  const [first, second] = await startDuel(ada, ben);
  await advance(MINUTE);
  await tap(first, "A1");
  await restart();
  await first.run("show");
  await resign(second);

  expect(channel.pings).toEqual(["Ben", first.name]);
  expect(channel.messages).toHaveLength(1);
});

test("chat is not forgotten when a reminder follows it", async () => {
  const { ada, ben, cleo, channel, advance } = await startTrial();
  const [first, second] = await startDuel(ada, ben);
  channel.chat(cleo, "Lunch?");
  await tap(first, "A1");
  await advance(MINUTE);
  await resign(second);
  expect(channel.messages[1]?.text).toContain(`${second.name} resigned, so ${first.name} won`);
});

test.each([true, false])("blitz ends on its clock without a ping (chat: %s)", async (hasChat) => {
  const { ada, ben, cleo, channel, advance, restart } = await startTrial();
  await ben.click("Accept", await ada.run("challenge", { opponent: ben, pace: "blitz" }));
  if (hasChat) channel.chat(cleo, "Lunch?");
  else await restart();
  for (let minute = 0; minute < 8; minute++) await advance(MINUTE);

  expect(channel.messages[0]?.buttons).toContain("Rematch");
  expect(channel.messages).toHaveLength(hasChat ? 2 : 1);
  expect(channel.pings).toEqual(["Ben"]);
});

test.each([
  { pace: "slow", gone: DAY },
  { pace: "slow", gone: 5 * MINUTE },
  { pace: "live", gone: 20 * MINUTE },
])("a player who left a $pace duel $gone ms ago is told once that it has ended", async ({ pace, gone }) => {
  const { ada, ben, channel, advance, restart } = await startTrial();
  const [first, second] = await startDuel(ada, ben, { pace });
  await advance(gone);
  const before = channel.pings.length;
  await resign(first);
  await restart();
  await first.run("forget").then((question) => first.click(question.buttons.at(-1)!, question));
  await advance(DAY);

  expect(channel.notifications.slice(before)).toEqual([
    { to: second.name, text: expect.stringMatching(/your Battleship duel is over.*resigned/) },
  ]);
  expect(channel.messages).toHaveLength(2);
});

test("the clock's ending tells both players, but not one who has turned reminders off", async () => {
  const { ada, ben, cleo, addChannel, advance } = await startTrial();
  const rooms = [addChannel("one"), addChannel("two")] as const;
  await cleo.run("settings", { reminders: false });
  await startDuel(ada.in(rooms[0]), ben.in(rooms[0]), { pace: "slow" });
  await startDuel(ada.in(rooms[1]), cleo.in(rooms[1]), { pace: "slow" });
  await advance(7 * DAY + HOUR);

  const told = rooms.map(({ notifications }) =>
    notifications.filter(({ text }) => text.includes("ran out of time")).map(({ to }) => to),
  );
  expect(told).toEqual([["Ada", "Ben"], ["Ada"]]);
});
