import { PermissionFlagsBits as Can } from "discord-api-types/v10";
import { describe, expect, test } from "vitest";
import { FLEET, hasTurn, hiddenShips, panelOf, playDuel, refresh, startDuel, tap } from "../support/play.ts";
import type { Room } from "../support/room.ts";
import { boardsIn, noticesTo, remindersIn, startTrial, type Trial } from "../support/trials.ts";
import { DAY, MINUTE } from "../support/world.ts";

const serverWithoutBot = ({ addGuild }: Trial) => addGuild({ installed: false });

/** Ada and Ben have added the app to their accounts, and meet where the bot is not. */
async function visit(place: (world: Trial) => Room) {
  const world = await startTrial();
  const room = place(world);
  for (const { user } of [world.ada, world.ben]) user.installed = true;
  // Any request that only a member of the server could make, or that Discord refused.
  const missteps = () =>
    world.discord.log.filter(({ route, status }) => route.startsWith("channel-") || status >= 400);
  return { world, room, ada: world.ada.in(room), ben: world.ben.in(room), missteps };
}

describe.each([
  { where: "a DM", place: ({ addDm, ada, ben }: Trial) => addDm(ada, ben) },
  { where: "a group DM", place: ({ addDm, ada, ben, cleo }: Trial) => addDm(ada, ben, cleo) },
  { where: "a server without the bot", place: serverWithoutBot },
])("in $where", ({ place }) => {
  test("a friend without the app plays a whole duel by buttons: counted, but unrated", async () => {
    const { world, room, ada, ben, missteps } = await visit(place);
    ben.user.installed = false;
    await ada.run("challenge", { opponent: ben });
    await ben.click("Accept");
    await ada.click("Ready", await ada.run("place", { ships: FLEET }));
    await ben.click("Ready");
    await playDuel(ben, ada);

    expect(room.messages.map(({ text }) => text)).toEqual([expect.stringContaining("Ben wins")]);
    expect(room.pings).toEqual(["Ben"]);
    expect(await world.duelsOf(ben)).toMatchObject({ played: 1, won: 1 });
    expect((await world.rows()).filter(({ key }) => /^(rating|ladder):/.test(key))).toEqual([]);

    await ben.click("Rematch", panelOf(ben));
    expect((await ada.click("Rematch", panelOf(ada))).buttons).toContain("Ready");
    expect(missteps()).toEqual([]);
  });

  test("a slow duel outlives its tokens: each move pings the other player, and the win can be claimed", async () => {
    const { world, room, ada, ben, missteps } = await visit(place);
    const [first, second] = await startDuel(ada, ben, { pace: "slow" });
    expect(noticesTo([ada], "cannot post in this channel")).toHaveLength(1);

    await world.advance(10 * MINUTE);
    for (const [mover, other, cell] of [
      [first, second, "A1"],
      [second, first, "B2"],
    ] as const) {
      await world.advance(DAY);
      await mover.click("Take your turn");
      await mover.click("My fleet");
      await tap(mover, cell);
      await world.advance(10 * MINUTE);
      expect(boardsIn(room).map(({ text }) => text)).toEqual([expect.stringContaining(cell)]);
      expect(remindersIn(room).map(({ message }) => message.notified)).toEqual([[other.id]]);
    }

    await world.advance(2 * DAY);
    expect((await second.click("Claim win", await refresh(second))).text).toContain("VICTORY!");
    expect(boardsIn(room).at(-1)?.text).toContain(`${second.name} wins`);
    expect(missteps()).toEqual([]);
  });

  test("an idle turn is pinged through the last player's token, and the ping is removed", async () => {
    const { world, room, ada, ben, missteps } = await visit(place);
    const [first] = await startDuel(ada, ben);
    await world.advance(MINUTE);
    expect(room.pings).toEqual(["Ben", first.name]);

    await tap(first, "A1");
    expect(remindersIn(room)).toEqual([]);
    expect(missteps()).toEqual([]);
  });

  test("a challenge that expired out of reach says so when it is pressed", async () => {
    const { world, ada, ben, missteps } = await visit(place);
    const board = await ada.run("challenge", { opponent: ben });
    await world.advance(3 * DAY);
    await ben.click("Accept", board);

    expect(board.current?.text).toContain("expired");
    expect(missteps()).toEqual([]);
  });

  test.each(["solo", "hunt", "daily"])(
    "%s is played to the end, in private, over expired tokens",
    async (mode) => {
      const { world, room, ada, missteps } = await visit(place);
      const panel = await ada.run(mode);
      if (mode !== "hunt") await ada.click(mode === "solo" ? "Ready" : "Start", panel);
      const ships = await hiddenShips(world, ada);
      for (const cell of ships.flatMap((ship) => (mode === "daily" ? ship[0]! : ship))) {
        await world.advance(20 * MINUTE);
        await ada.run("fire", { cell });
      }

      expect(ada.screen.buttons).toContain(mode === "daily" ? "Share" : "Review");
      expect(room.messages).toEqual([]);
      expect(missteps()).toEqual([]);
    },
  );
});

test("one token carries a panel, a new board and both reminders, within its five follow-ups", async () => {
  const { world, room, ada, ben } = await visit(serverWithoutBot);
  const board = await ada.run("challenge", { opponent: ben, pace: "live" });
  await world.advance(20 * MINUTE);
  room.deleteMessage(board);
  const from = world.discord.log.length;
  await ben.replay("Accept", board);
  for (let minute = 0; minute < 14; minute++) await world.advance(MINUTE);

  expect(room.pings).toEqual(["Ben", "Ada", "Ben"]);
  expect(boardsIn(room)).toHaveLength(1);
  expect(world.requests("follow-up", from).filter(({ status }) => status !== 200)).toEqual([]);
});

test("when a token's follow-ups are spent, play goes on", async () => {
  const { world, room, ada, ben } = await visit(serverWithoutBot);
  const [first, second] = await startDuel(ada, ben);
  await world.restart();
  world.discord.faults.inject({ on: "follow-up", status: 400, code: 40094, times: 2 });
  await tap(first, "A1");
  await refresh(second);
  await tap(second, "B2");

  expect(hasTurn(first)).toBe(true);
  expect(boardsIn(room).at(-1)?.text).toContain("B2");
});

describe("where replies are forced to be ephemeral", () => {
  async function visitInSecret() {
    const visitors = await visit(serverWithoutBot);
    for (const { member } of [visitors.ada, visitors.ben]) member.permissions &= ~Can.UseExternalApps;
    return visitors;
  }

  test("a whole duel is played through show, and that is explained once", async () => {
    const { world, room, ada, ben, missteps } = await visitInSecret();
    await ada.run("challenge", { opponent: ben });
    await ben.click("Accept", await ben.run("show"));
    for (const person of [ada, ben]) await person.click("Ready", await person.run("place", { ships: FLEET }));
    const [first, second] = hasTurn(ada) ? [ada, ben] : [ben, ada];
    await world.restart();
    await tap(first, "H8");
    await world.advance(MINUTE);
    await refresh(second);
    await playDuel(first, second);

    expect(panelOf(second).text).toContain(`${first.name} wins`);
    expect(noticesTo([ada, ben], "to you alone")).toHaveLength(1);
    // A board that only its poster sees would pass for a panel, and a reminder would reach the wrong player.
    const buttons = [ada, ben].flatMap(({ messages }) => messages.flatMap((it) => it.buttons));
    expect(buttons.filter((label) => ["Accept", "My fleet", "Take your turn"].includes(label))).toEqual([]);
    expect([...room.messages, ...room.pings, ...missteps()]).toEqual([]);
  });

  test("the challenger is left with a panel, and no board of their own", async () => {
    const { ada, ben } = await visitInSecret();
    await ada.run("challenge", { opponent: ben });
    await ben.click("Accept", await ben.run("show"));
    expect(ada.messages.filter(({ buttons }) => buttons.length > 0)).toEqual([panelOf(ada)]);
  });

  test("an open challenge says that nobody can see it", async () => {
    const { ada } = await visitInSecret();
    await ada.run("challenge");
    expect(ada.screen.text).toContain("nobody can see an open challenge");
  });
});
