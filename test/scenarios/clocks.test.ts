import { describe, expect, test, vi } from "vitest";
import { startDaily } from "../support/daily.ts";
import { hasTurn, panelOf, quickDuel, refresh, startDuel, storedGame, tap } from "../support/play.ts";
import { boardsIn, remindersIn, startTrial } from "../support/trials.ts";
import { DAY, HOUR, MINUTE } from "../support/world.ts";

describe.each([
  { pace: "live", expire: 30 * MINUTE, remind: MINUTE, claim: 5 * MINUTE, close: HOUR },
  { pace: "slow", expire: 3 * DAY, remind: 10 * MINUTE, claim: 2 * DAY, close: 7 * DAY },
])("at $pace pace", ({ pace, expire, remind, claim, close }) => {
  test("a challenge that is never answered expires, and says when", async () => {
    const { ada, ben, channel, advance, now } = await startTrial();
    const board = await ada.run("challenge", { opponent: ben, pace });
    expect(board.text).toContain(`<t:${(now() + expire) / 1000}:R>`);

    await advance(expire - 1);
    expect(board.current?.buttons).toContain("Accept");
    await advance(1);
    expect(board.current?.text).toContain("expired");
    expect(board.current?.buttons).toEqual(["Challenge back"]);
    await ben.replay("Accept", board);
    expect(ben.screen.text).toContain("no longer open");
    expect(channel.pings).toEqual(["Ben"]);
  });

  test("a player who walks away is reminded, and then the win can be claimed", async () => {
    const { ada, ben, cleo, channel, advance, duelsOf } = await startTrial();
    const [absent, waiting] = await startDuel(ada, ben, { pace });
    for (const person of [absent, waiting]) await tap(person, "H8");
    const board = () => boardsIn(channel)[0]!;

    await advance(remind - 1);
    expect(remindersIn(channel)).toEqual([]);
    await advance(1);
    expect(channel.pings).toEqual(["Ben", absent.name]);

    await advance(claim - remind - 1);
    expect(board().buttons).not.toContain("Claim win");
    await advance(1);
    expect((await cleo.click("Claim win", board())).text).toContain("not playing");
    expect((await absent.click("Claim win", board())).text).toContain("only when your opponent");
    expect(panelOf(absent).buttons).not.toContain("Claim win");
    expect((await waiting.run("show")).buttons).toContain("Claim win");

    await waiting.click("Claim win", board());
    expect(panelOf(waiting).text).toContain("VICTORY!");
    expect(board().text).toContain(`${waiting.name} wins`);
    expect(remindersIn(channel)).toEqual([]);
    expect(await duelsOf(waiting)).toMatchObject({ played: 1, won: 1 });
    expect(await duelsOf(absent)).toMatchObject({ played: 1, won: 0 });
  });

  test("a duel that nobody claims closes in favour of the waiting player", async () => {
    const { ada, ben, channel, advance, duelsOf } = await startTrial();
    const [absent, waiting] = await startDuel(ada, ben, { pace });
    for (const person of [absent, waiting]) await tap(person, "H8");

    await advance(close - 1);
    expect(await duelsOf(waiting)).toBeUndefined();
    await advance(1);
    expect(channel.messages.map(({ text }) => text)).toEqual([
      expect.stringContaining(`${waiting.name} wins`),
      expect.stringContaining("your Battleship duel is over"),
    ]);
    expect(await duelsOf(waiting)).toMatchObject({ played: 1, won: 1 });
    expect(channel.pings).toEqual(["Ben", absent.name, "Ada", "Ben"]);
  });

  test("an opponent who never gets ready can be left, and that counts for nobody", async () => {
    const { ada, ben, advance, duelsOf } = await startTrial();
    await ada.run("challenge", { opponent: ben, pace });
    await ben.click("Accept");
    await ada.click("Ready");

    await advance(claim);
    expect((await ada.click("Claim win", await refresh(ada))).text).toContain("not counted");
    expect([await duelsOf(ada), await duelsOf(ben)]).toEqual([undefined, undefined]);
    expect((await ada.run("challenge")).buttons).toContain("Accept");
  });

  test("when neither gets ready both are reminded, and the duel closes with no winner", async () => {
    const world = await startTrial();
    const { ada, ben, channel, advance } = world;
    const board = await ada.run("challenge", { opponent: ben, pace });
    await ben.click("Accept");

    await advance(claim);
    expect(channel.pings.toSorted()).toEqual(["Ada", "Ben", "Ben"]);
    expect(board.current?.buttons).not.toContain("Claim win");
    await advance(close - claim);
    expect((await storedGame(world, ada, "duel"))?.match.ending).toMatchObject({
      reason: "timed-out",
      counted: false,
    });
    expect(remindersIn(channel)).toEqual([]);
  });
});

test("Claim win comes to the waiting player's panel by itself, and a late shot takes it back", async () => {
  const { ada, ben, channel, advance } = await startTrial();
  const [late, waiting] = await startDuel(ada, ben);
  await advance(5 * MINUTE);
  const offer = panelOf(waiting);
  expect(offer.buttons).toContain("Claim win");

  await tap(late, "A1");
  expect([...panelOf(waiting).buttons, ...channel.messages[0]!.buttons]).not.toContain("Claim win");
  expect((await waiting.replay("Claim win", offer)).text).toContain("only when your opponent");
  expect(hasTurn(waiting)).toBe(true);
});

test("a duel that closes before a hit, and before both have fired, is uncounted", async () => {
  const { ada, ben, channel, advance, duelsOf } = await startTrial();
  const [first] = await startDuel(ada, ben);
  await tap(first, "H8");
  await advance(HOUR);

  expect(channel.messages[0]?.text).toContain("not counted");
  expect([await duelsOf(ada), await duelsOf(ben)]).toEqual([undefined, undefined]);
});

test("a player who is busy moving ships is not pinged or timed out, for up to 15 minutes", async () => {
  const { ada, ben, channel, advance } = await startTrial();
  await ada.run("challenge", { opponent: ben });
  await ben.click("Accept");
  await ada.click("Ready");
  const shuffleFor = async (minutes: number) => {
    for (let step = 0; step < minutes * 2; step++) {
      await ben.click("Shuffle");
      await advance(MINUTE / 2);
    }
  };
  await shuffleFor(10);
  expect(channel.pings).toEqual(["Ben"]);
  await shuffleFor(4.5);
  expect((await refresh(ada)).buttons).not.toContain("Claim win");
  await shuffleFor(0.5);
  expect(panelOf(ada).buttons).toContain("Claim win");
});

test("an hour of downtime forfeits nobody, and the clock runs on from where it stopped", async () => {
  const { ada, ben, cleo, advance, restart } = await startTrial();
  const [, waiting] = await startDuel(ada, ben);
  const challenge = await cleo.run("challenge");
  await advance(2 * MINUTE);
  await restart(HOUR);

  await advance(3 * MINUTE - 1);
  expect((await refresh(waiting)).buttons).not.toContain("Claim win");
  expect(challenge.current?.buttons).toContain("Accept");
  await advance(1);
  expect(panelOf(waiting).buttons).toContain("Claim win");
});

test("an hour without the gateway forfeits nobody", async () => {
  const world = await startTrial();
  const { ada, ben, discord, channel, advance, bot } = world;
  const [, waiting] = await startDuel(ada, ben);

  const reconnect = discord.gateway.outage();
  await vi.waitUntil(() => !bot.isReady(), MINUTE);
  await advance(HOUR);
  reconnect();
  await vi.waitUntil(() => bot.isReady(), MINUTE);
  await advance(0);
  expect(channel.pings).toEqual(["Ben"]);

  await advance(5 * MINUTE - 1);
  expect((await refresh(waiting)).buttons).not.toContain("Claim win");
  await advance(1);
  expect(panelOf(waiting).buttons).toContain("Claim win");
});

test("after 30 idle days, games leave no row but statistics and preferences", async () => {
  const world = await startTrial();
  const { ada, ben, cleo, advance, rows, duelsOf } = world;
  await quickDuel(ada, ben);
  await cleo.click("Cancel", await cleo.run("challenge", { opponent: ada }));
  await ada.run("solo");
  await startDaily(ben);
  await ben.run("fire", { cell: "a1" });
  await ben.click("Yes, resign", await ben.run("resign"));
  const hunt = await cleo.run("hunt");
  const tables = async () => new Set((await rows()).map(({ key }) => key.split(":")[0]));

  await advance(30 * DAY - 1);
  expect((await rows()).filter(({ key }) => key.startsWith("game:"))).toHaveLength(5);
  await cleo.run("fire", { cell: "a1" });
  await advance(1);
  expect((await rows()).filter(({ key }) => key.startsWith("game:"))).toHaveLength(1);

  await advance(30 * DAY);
  expect(await tables()).toEqual(
    new Set([
      "career",
      "ladder",
      "last-week",
      "migration",
      "name",
      "preferences",
      "rating",
      "reign",
      "rivalry",
      "secret",
      "trophy",
      "uptime",
    ]),
  );
  expect(await duelsOf(ada)).toMatchObject({ played: 1, won: 1 });
  expect((await cleo.click("A", hunt)).text).toContain("no longer stored");
});
