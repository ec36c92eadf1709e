import { once } from "node:events";
import { expect, test } from "vitest";
import { shotsFired } from "../../src/game/match/turns.ts";
import { hasTurn, panelOf, refresh, startDuel, storedGame, tap } from "../support/play.ts";
import { boardsIn, remindersIn, startTrial, type Trial } from "../support/trials.ts";
import { MINUTE } from "../support/world.ts";

/** The first try, and one more. */
const TRIES = 2;
const ANSWER_LOST = { on: "callback", lose: "request", times: TRIES } as const;

async function shotsIn(world: Trial) {
  return shotsFired((await storedGame(world, world.ada, "duel"))!.match);
}

test.each([
  { status: 429, retryAfter: 0.01 },
  { status: 500 },
  { status: 503 },
  { lose: "request", reset: true },
  { lose: "response", reset: true },
] as const)("a duel rides out %j on every other request", async (fault) => {
  const { ada, ben, channel, discord, restart } = await startTrial();
  const struck = new Set<string>();
  const firstTries = discord.faults.inject({
    ...fault,
    on: ({ route, path }) => route !== "follow-up" && !struck.delete(path) && !!struck.add(path),
    times: Infinity,
  });
  const board = ada.run("challenge", { opponent: ben });
  await ben.click("Accept", await board);
  for (const person of [ada, ben]) await person.click("Ready");
  const [first, second] = hasTurn(ada) ? [ada, ben] : [ben, ada];
  await tap(first, "A1");
  expect(hasTurn(second)).toBe(true);
  await restart();
  await tap(second, "B2");

  expect(boardsIn(channel).map(({ text }) => text)).toEqual([expect.stringContaining("B2")]);
  expect(channel.pings).toEqual(["Ben", first.name]);
  expect(firstTries.hits).toBeGreaterThan(10);
});

test.each(["request", "response"] as const)(
  "an answer whose %s dies with its connection is sent again",
  async (lose) => {
    const { ada, discord, logs } = await startTrial();
    discord.faults.inject({ on: "callback", lose });
    expect((await ada.run("solo")).buttons).toContain("Ready");
    expect(ada.messages).toHaveLength(1);
    expect(JSON.stringify(logs)).not.toContain("could not be delivered");
  },
);

test("screens that an outage left behind catch up once Discord is back", async () => {
  const { ada, ben, channel, discord, advance } = await startTrial();
  const [first, second] = await startDuel(ada, ben);
  discord.faults.inject({ on: "token-edit", status: 502, times: Infinity });
  await tap(first, "A1");
  expect(hasTurn(second)).toBe(false);

  discord.faults.clear();
  await advance(5000);
  expect(hasTurn(second)).toBe(true);
  expect(channel.messages.map(({ text }) => text)).toEqual([expect.stringContaining("A1")]);
});

test("a move whose answer is lost stands, shows on every screen, and is not made twice", async () => {
  const world = await startTrial();
  const { ada, ben, channel, discord, attempt } = world;
  const [first, second] = await startDuel(ada, ben, { "extra-shot": true });
  const aimed = await first.click("A", panelOf(first));
  discord.faults.inject(ANSWER_LOST);
  expect(await attempt(() => first.click("1", aimed))).toBe(false);

  for (const screen of [panelOf(first), panelOf(second), ...channel.messages])
    expect(screen.text).toContain("A1");
  expect((await first.replay("2", aimed)).text).toContain("out of date");
  expect(await shotsIn(world)).toBe(1);
});

test("a Ready from the editor whose answer is lost does not strand the panel there", async () => {
  const { ada, ben, discord, attempt } = await startTrial();
  await ada.run("challenge", { opponent: ben });
  await ben.click("Accept");
  const editor = await ada.click("Edit");
  await ben.click("Ready");
  expect(editor.current?.text).toBe(editor.text);

  discord.faults.inject(ANSWER_LOST);
  await attempt(() => ada.click("Ready"));
  expect(editor.current?.text).toContain("Enemy waters");
});

test("a challenge whose answer is lost is posted by show", async () => {
  const { ada, ben, channel, discord, attempt } = await startTrial();
  discord.faults.inject(ANSWER_LOST);
  await attempt(() => ada.run("challenge", { opponent: ben }));
  expect(channel.messages).toEqual([]);

  expect((await ada.run("show")).buttons).toContain("Ready");
  expect(channel.messages.map(({ buttons }) => buttons[0])).toEqual(["Accept"]);
});

test("a challenge that was posted without the bot hearing of it can be accepted", async () => {
  const { ada, ben, channel, discord } = await startTrial();
  discord.faults.inject({ on: "callback", lose: "response", times: TRIES });
  const board = await ada.run("challenge", { opponent: ben });
  await ben.click("Accept");

  expect(boardsIn(channel).map(({ id }) => id)).toEqual([board.id]);
  await ada.click("Take your turn");
  expect(ada.screen.buttons).toContain("Ready");
});

test("a challenge that AutoMod blocks is still answered", async () => {
  const { ada, ben, discord } = await startTrial();
  discord.faults.inject({ on: "callback", status: 400, code: 200_000 });
  const answer = await ada.run("challenge", { opponent: ben });

  expect(answer.ephemeral).toBe(true);
  expect(answer.text).toContain("didn't get through");
});

test("a player whose first panel never arrives is called to a new one", async () => {
  const { ada, ben, channel, discord } = await startTrial();
  await ada.run("challenge", { opponent: ben });
  discord.faults.inject({ on: "follow-up", lose: "request" });
  await ben.click("Accept");

  expect(remindersIn(channel)).toHaveLength(1);
  await ben.click("Take your turn");
  expect(ben.screen.buttons).toContain("Ready");
});

test("a shot fired while the gateway is down is made once it resumes", async () => {
  const world = await startTrial();
  const { ada, ben, discord } = world;
  const [first, second] = await startDuel(ada, ben);
  discord.gateway.drop();

  expect((await first.run("fire", { cell: "a1" })).text).toContain("A1");
  expect(hasTurn(second)).toBe(true);
  expect(discord.gateway.counts).toMatchObject({ identifies: 1, resumes: 1 });
  expect(await shotsIn(world)).toBe(1);
});

test("an interaction that is delivered twice is handled once", async () => {
  const { ada, ben, channel, discord, requests } = await startTrial();
  discord.interactions.duplicateNext();
  const board = await ada.run("challenge", { opponent: ben });
  // The gateway keeps order, so by this answer the copy has come too.
  await ben.run("help");

  expect(requests("callback")).toHaveLength(2);
  expect(board.current?.buttons).toContain("Accept");
  expect(channel.pings).toEqual(["Ben"]);
});

test("no panel waits for a board, and a board that falls behind skips to the newest state", async () => {
  const { ada, ben, channel, discord, stall, restart, requests, idle } = await startTrial();
  const [first, second] = await startDuel(ada, ben);
  await restart();
  for (const person of [first, second]) await refresh(person);
  const edit = stall("channel-edit");

  for (const [turn, cell] of ["A1", "B2", "C3", "D4"].entries()) {
    const [mover, other] = turn % 2 === 0 ? [first, second] : [second, first];
    await mover.hasty.run("fire", { cell });
    while (!panelOf(other).text.includes(cell)) await once(discord.messages, "change");
    await edit.reached;
  }
  edit.open();
  await idle();
  expect(channel.messages[0]?.text).toContain("D4");
  expect(requests("channel-edit")).toHaveLength(2);
});

test("ten duels in one channel share its edit limit, and every board gets its turn", async () => {
  const channelEdits = { limit: 3, interval: 300 };
  const { channel, addPerson, restart, idle, requests } = await startTrial({ tuning: { channelEdits } });
  const movers = [];
  for (let duel = 0; duel < 10; duel++) {
    const [first] = await startDuel(addPerson(`Red ${duel}`), addPerson(`Blue ${duel}`));
    movers.push(first);
  }
  await restart();

  const start = Date.now();
  await Promise.all(movers.map((mover) => mover.hasty.run("fire", { cell: "a1" })));
  await idle();
  expect(boardsIn(channel).filter(({ text }) => text.includes("A1"))).toHaveLength(10);
  // The tenth edit belongs to the fourth window. A slow machine can only make it later.
  const edits = requests("channel-edit");
  expect(edits).toHaveLength(10);
  expect(edits.at(-1)!.at - start).toBeGreaterThan(2.5 * channelEdits.interval);
});

test("a route that answered 403 is left alone for ten minutes, by every duel in the channel", async () => {
  const { channel, addPerson, advance, restart, requests } = await startTrial();
  const pairs = [];
  for (let duel = 0; duel < 3; duel++) {
    pairs.push(await startDuel(addPerson(`Red ${duel}`), addPerson(`Blue ${duel}`), { pace: "slow" }));
  }
  await restart();
  const { botPermissions } = channel.channel;
  channel.setBotPermissions(0n);
  for (const person of pairs.slice(1).flat()) await person.run("fire", { cell: "h8" });
  expect(requests("channel-edit").map(({ status }) => status)).toEqual([403]);

  channel.setBotPermissions(botPermissions);
  await advance(10 * MINUTE);
  await tap(pairs[0]![0], "A1");
  expect(channel.messages[0]?.text).toContain("A1");
});
