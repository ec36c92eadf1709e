import { expect, onTestFinished, test } from "vitest";
import { DEFAULT_TUNING } from "../../src/discord/tuning.ts";
import { StorageError } from "../../src/store/database.ts";
import { connect, sqliteFailure } from "../../src/store/engines/sqlite-connection.ts";
import { FORMAT } from "../../src/store/table.ts";
import { hasTurn, panelOf, quickDuel, refresh, startDuel, storedGame, tap } from "../support/play.ts";
import type { Screen } from "../support/screen.ts";
import { boardsIn, gate, noticesTo, startTrial, STILL, type Trial } from "../support/trials.ts";
import { HOUR, MINUTE } from "../support/world.ts";

async function restartImpatient(world: Trial) {
  await world.stop();
  await world.start({ tuning: { ...STILL, deferAfter: 1 } });
}

/** Storage hangs until the action has been acknowledged. Gives what acknowledged it. */
async function onSlowStorage({ disk, idle }: Trial, action: () => Promise<Screen>) {
  const { pass, open } = gate();
  disk.beforeRead = pass;
  const acknowledged = await action();
  open();
  await idle();
  return acknowledged;
}

test("a deferral leaves half of Discord's three seconds for its journey", () => {
  expect(DEFAULT_TUNING.deferAfter).toBeLessThanOrEqual(1500);
});

test("on slow storage a challenge is acknowledged in private, and its board is still public", async () => {
  const world = await startTrial({ tuning: { deferAfter: 1 } });
  const { ada, ben, channel } = world;
  const placeholder = await onSlowStorage(world, () => ada.hasty.run("challenge", { opponent: ben }));
  expect([placeholder.thinking, placeholder.ephemeral]).toEqual([true, true]);
  expect(panelOf(ada).buttons).toContain("Ready");
  expect(channel.pings).toEqual(["Ben"]);

  await onSlowStorage(world, () => ben.hasty.click("Accept"));
  expect(ben.screen.buttons).toContain("Ready");
  expect(channel.messages.map(({ buttons }) => buttons)).toEqual([["My fleet"]]);
});

test("on slow storage a press on a public message opens the panel in private", async () => {
  const world = await startTrial();
  const { ada, ben, channel, advance } = world;
  const [first] = await startDuel(ada, ben);
  await advance(5 * MINUTE);
  await restartImpatient(world);
  const before = channel.messages.map(String);

  for (const label of ["My fleet", "Take your turn", "Claim win"]) {
    const { id } = first.screen;
    await onSlowStorage(world, () => first.hasty.click(label));
    expect(first.screen.id).not.toBe(id);
    expect(first.screen.text).toContain("Enemy waters");
    expect(channel.messages.map(String)).toEqual(before);
  }
});

test("on slow storage a shot updates its own panel, and suggestions come back empty", async () => {
  const world = await startTrial();
  const [first] = await startDuel(world.ada, world.ben);
  const aimed = await first.click("A", panelOf(first));
  await restartImpatient(world);
  await onSlowStorage(world, () => first.hasty.click("1", aimed));
  expect(first.messages.filter(({ ephemeral }) => ephemeral).map(({ text }) => text)).toEqual([
    expect.stringContaining("A1"),
  ]);

  const { pass, open } = gate();
  world.disk.beforeRead = pass;
  expect(await first.hasty.suggest("fire", { cell: "" })).toEqual([]);
  open();
});

test("a placeholder that could not be filled swallows no reminder", async () => {
  const world = await startTrial();
  const { ada, ben, channel, discord } = world;
  const [first, second] = await startDuel(ada, ben);
  await restartImpatient(world);
  discord.faults.inject({ on: "token-edit", status: 500, times: Infinity });
  await onSlowStorage(world, () => first.hasty.run("fire", { cell: "a1" }));

  expect(channel.pings).toEqual(["Ben", second.name]);
  expect(noticesTo([first], "to you alone")).toEqual([]);
});

test("when too much work waits for storage, the next player is told that the bot is busy", async () => {
  const { ada, ben, disk } = await startTrial({ tuning: { maxPending: 1 } });
  const { pass, reached, open } = gate();
  disk.beforeRead = pass;
  const solo = ada.run("solo");
  await reached;
  expect((await ben.hasty.run("solo")).text).toContain("too busy");
  open();
  expect((await solo).buttons).toContain("Ready");
});

/** Each breaks the database, and gives its cure. The engine's own tests fill and protect a real file. */
const BREAKAGES = {
  full: async (world: Trial) => failWrites(world, "SQLITE_FULL"),
  "read-only": async (world: Trial) => failWrites(world, "SQLITE_READONLY"),
  async locked({ databaseUrl }: Trial) {
    const stranger = await connect(databaseUrl.replace("sqlite://", ""));
    onTestFinished(() => stranger.close());
    await stranger.query("BEGIN IMMEDIATE");
    return () => stranger.query("ROLLBACK");
  },
};

function failWrites({ disk }: Trial, code: string) {
  disk.beforeCommit = () =>
    Promise.reject(sqliteFailure("test.sqlite", Object.assign(new Error(code), { code })));
  return async () => delete disk.beforeCommit;
}

test.each(Object.entries(BREAKAGES))(
  "on a %s database the move is not made, and they are told",
  async (kind, breakage) => {
    const world = await startTrial();
    const { ada, ben, channel, logs, rows } = world;
    const [first, second] = await startDuel(ada, ben);
    const aimed = await first.click("A", panelOf(first));
    const [stored, board] = [await rows(), channel.messages[0]!];
    const cure = await breakage(world);

    expect((await first.click("1", aimed)).text).toContain("move was not made");
    expect(await rows()).toEqual(stored);
    expect(board.current?.text).toBe(board.text);
    expect(JSON.stringify(logs)).toContain(kind);

    await cure();
    expect((await first.click("1", aimed)).text).toContain("A1");
    expect(hasTurn(second)).toBe(true);
  },
);

test("an hour in which nothing can be saved forfeits nobody", async () => {
  const world = await startTrial();
  const [, waiting] = await startDuel(world.ada, world.ben);
  const cure = failWrites(world, "SQLITE_FULL");
  await world.advance(HOUR);
  await cure();
  await world.advance(0);

  await world.advance(5 * MINUTE - 1);
  expect((await refresh(waiting)).buttons).not.toContain("Claim win");
  await world.advance(1);
  expect(panelOf(waiting).buttons).toContain("Claim win");
});

test("a save in doubt is called that, and the old button cannot make it twice", async () => {
  const { ada, ben, disk } = await startTrial();
  const [first] = await startDuel(ada, ben, { "extra-shot": true });
  const aimed = await first.click("A", panelOf(first));
  disk.afterCommit = () => Promise.reject(new StorageError("Cut off", { inDoubt: true }));
  expect((await first.click("1", aimed)).text).toContain("may not have been made");

  delete disk.afterCommit;
  expect((await first.click("2", aimed)).text).toMatch(/A1.*out of date/s);
});

const DAMAGE = [
  { kind: "cut short", told: "damaged", spoil: (text: string) => text.slice(0, -20) },
  {
    kind: "of the wrong shape",
    told: "damaged",
    spoil: () => JSON.stringify({ format: FORMAT, record: {} }),
  },
  { kind: "of a newer format", told: "newer version", spoil: () => JSON.stringify({ format: FORMAT + 1 }) },
];

/** Gives the spoilt text, and a way to put the record back. */
async function damage({ database }: Trial, key: string, spoil: (text: string) => string) {
  const sound = (await database.get(key))!;
  const spoilt = spoil(sound);
  await database.commit([{ key, before: sound, after: spoilt }]);
  return { spoilt, repair: () => database.commit([{ key, before: spoilt, after: sound }]) };
}

test.each(DAMAGE.slice(0, 2))(
  "a duel $kind is reported and kept, and its players can play on",
  async ({ told, spoil }) => {
    const world = await startTrial();
    const { ada, ben, cleo, advance, logs } = world;
    const [first] = await startDuel(ada, ben);
    await cleo.run("challenge", { opponent: ben });
    const keys = await Promise.all(
      [ada, cleo].map(async (it) => `game:${(await storedGame(world, it, "duel"))?.id}`),
    );
    const spoilt = await Promise.all(keys.map(async (key) => (await damage(world, key, spoil)).spoilt));

    expect((await first.click("A", panelOf(first))).text).toContain(told);
    expect((await ben.run("show")).text).toContain("no game in this channel");
    await quickDuel(ada, ben);
    expect(await world.duelsOf(ada)).toMatchObject({ played: 1, won: 1 });
    await advance(HOUR);
    for (const key of keys) expect(JSON.stringify(logs)).toContain(key);
    expect(await Promise.all(keys.map((key) => world.database.get(key)))).toEqual(spoilt);
  },
);

// It may be under way in a newer process, so it is not passed over.
test.each(DAMAGE.slice(2))(
  "a game $kind is reported and kept, and stops no other",
  async ({ told, spoil }) => {
    const world = await startTrial();
    const { ada, ben, cleo, channel, advance, logs } = world;
    const [first] = await startDuel(ada, ben);
    const panel = panelOf(first);
    const other = await cleo.run("challenge", { pace: "live" });
    const key = `game:${(await storedGame(world, ada, "duel"))?.id}`;
    const { spoilt } = await damage(world, key, spoil);

    const answers = [
      await first.click("A", panel),
      await first.run("show"),
      await first.run("challenge"),
      await first.click("Accept", other),
      await cleo.run("end", { player: first }),
      await first.click("Erase everything", await first.run("forget")),
    ];
    for (const { text } of answers) expect(text).toContain(told);
    const reports = () => logs.filter((line) => JSON.stringify(line).includes(key)).length;
    expect(reports()).toBe(answers.length);

    await advance(HOUR);
    await advance(HOUR);
    expect(reports()).toBe(answers.length + 1);
    expect(boardsIn(channel)[1]?.text).toContain("expired");
    expect(await world.database.get(key)).toBe(spoilt);
  },
);

test.each(DAMAGE)(
  "statistics $kind are not started afresh, and the result waits for their repair",
  async ({ told, spoil }) => {
    const world = await startTrial();
    const { ada, ben, duelsOf } = world;
    await quickDuel(ada, ben);
    for (const person of await startDuel(ada, ben)) await tap(person, "H8");
    const { repair } = await damage(world, `career:${ada.id}`, spoil);

    expect((await ada.run("stats")).text).toContain(told);
    expect((await ben.click("Yes, resign", await ben.run("resign"))).text).toContain(told);
    expect(await duelsOf(ben)).toMatchObject({ played: 1 });

    expect(await repair()).toBe(true);
    await ben.click("Yes, resign");
    expect(await duelsOf(ada)).toMatchObject({ played: 2, won: 2 });
  },
);

test("stopping finishes the move in hand, and its refreshes", async () => {
  const world = await startTrial();
  const [first, second] = await startDuel(world.ada, world.ben);
  const { pass, reached, open } = gate();
  world.disk.beforeCommit = pass;
  const shot = first.hasty.run("fire", { cell: "a1" });
  await reached;
  const stopped = world.stop();
  open();
  await stopped;

  expect((await shot).text).toContain("A1");
  expect(hasTurn(second)).toBe(true);
});
