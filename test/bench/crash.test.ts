import { EventEmitter } from "node:events";
import { writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { lostMoves, miscounts, misscored, shouldCount } from "../../bench/crash/audit.ts";
import { Channels, doubled, lostReminders, unsent, untold } from "../../bench/crash/channels.ts";
import type { Move } from "../../bench/crash/moves.ts";
import { readRecords } from "../../bench/crash/records.ts";
import { runTrial } from "../../bench/crash/trial.ts";
import { cellAt } from "../../src/game/board/grid.ts";
import { countResult } from "../../src/app/players/results.ts";
import { transact } from "../../src/app/core/app.ts";
import { openApp } from "../../src/app/open.ts";
import { cell } from "../game/fixtures.ts";
import { bundle } from "../support/bundle.ts";
import { scratchFolder } from "../support/folders.ts";
import { gather, peek } from "../support/party.ts";
import { quickDuel, startDuel, storedGame, tap } from "../support/play.ts";
import { resign, startArena } from "../support/tournament.ts";
import { startTrial } from "../support/trials.ts";
import { MINUTE, startWorld } from "../support/world.ts";

test(
  "three kills under load lose no answered move, count no result twice and leave no game stuck and no post amiss",
  { timeout: 300_000 },
  async () => {
    const { kills, faults, acknowledged, records } = await runTrial({
      kills: 3,
      seed: 1,
      bot: await bundle("src/main.ts"),
    });

    expect(faults, faults.join("\n")).toEqual([]);
    expect(kills).toBe(3);
    expect(new Set(acknowledged.map(({ kind }) => kind))).toEqual(
      new Set([
        "start",
        "accept",
        "computer",
        "begin",
        "arrange",
        "ready",
        "shot",
        "aim",
        "choose",
        "salvo",
        "resign",
        "finish",
      ]),
    );
    const games = [...records!.games.values()];
    expect(games.filter(({ match }) => !match.ending)).toEqual([]);
    expect(new Set(games.filter(shouldCount).map(({ match }) => match.terms.mode))).toEqual(
      new Set(["duel", "solo", "hunt", "party", "puzzle"]),
    );
    expect(games.map(({ match }) => match.terms.pace === "blitz" && match.terms.mode)).toContain("duel");
    expect(games.filter(({ tournament }) => tournament?.scores)).not.toEqual([]);
    expect(games.map(({ match }) => match.terms.pace)).toContain("slow");
    expect(games.filter(({ daily }) => daily)).not.toEqual([]);
    const rung = [...records!.tournaments.values()].filter(
      ({ tournament }) => tournament.ending?.reason === "bell",
    );
    expect(new Set(rung.map(({ tournament }) => tournament.schedule !== undefined))).toEqual(
      new Set([true, false]),
    );
  },
);

test("a bot that answers before it saves is caught at the first kill", async () => {
  const { kills, faults } = await runTrial({
    kills: 3,
    seed: 1,
    bot: await bundle("test/support/forgetful-bot.ts"),
  });

  expect(kills).toBe(1);
  expect(faults[0]).toMatch(/^Lost: /);
});

test("a bot that cannot start is a fault, with what it said", async () => {
  const bot = `${scratchFolder()}/broken.js`;
  writeFileSync(bot, 'console.error("No engine")');
  const { kills, faults } = await runTrial({ kills: 3, seed: 1, bot });

  expect(kills).toBe(0);
  expect(faults).toEqual(["Logged: No engine", expect.stringMatching(/^Stopped: The bot exited by itself/)]);
});

test("the audit reports each kind of move that was never saved", async () => {
  const world = await startWorld();
  const [first, second] = await startDuel(world.ada, world.ben);
  await tap(first, "A1");
  await world.cleo.run("solo");
  const duel = { gameId: (await storedGame(world, first, "duel"))!.id, playerId: first.id };
  const solo = { gameId: (await storedGame(world, world.cleo, "private"))!.id, playerId: world.cleo.id };

  const made: Move[] = [
    { ...solo, kind: "start" },
    { ...duel, kind: "accept", playerId: world.ben.id },
    { ...duel, kind: "arrange", layout: 1 },
    { ...duel, kind: "ready" },
    { ...duel, kind: "shot", cell: cellAt(0, 0) },
  ];
  const invented: Move[] = [
    { ...solo, kind: "start", gameId: "missing" },
    { ...duel, kind: "accept", playerId: world.cleo.id },
    { ...duel, kind: "arrange", layout: 2 },
    { ...solo, kind: "ready" },
    { ...duel, kind: "shot", cell: cellAt(1, 0) },
    { ...duel, kind: "shot", cell: cellAt(0, 0), playerId: second.id },
    { ...duel, kind: "resign" },
    { ...duel, kind: "finish" },
  ];
  const records = await readRecords(world.database);
  expect(lostMoves(made, records)).toEqual([]);
  expect(lostMoves(invented, records)).toHaveLength(invented.length);
});

test("the audit misses neither a shot that was lined up, nor a salvo, nor a party's moves", async () => {
  const world = await startWorld();
  const { ada, ben, cleo, database } = world;
  const room = world.addChannel();
  const [first, second] = await startDuel(ada.in(room), ben.in(room), { salvo: true });
  const board = await gather([ada, cleo]);
  const party = { gameId: (await storedGame(world, ada, "duel"))!.id, playerId: ada.id };
  const duel = { gameId: (await storedGame(world, first, "duel"))!.id, playerId: second.id };

  async function expectAudited(move: Move, make: () => Promise<unknown>) {
    expect(lostMoves([move], await readRecords(database))).toHaveLength(1);
    await make();
    expect(lostMoves([move], await readRecords(database))).toEqual([]);
  }
  await expectAudited({ ...duel, kind: "choose", cell: cell("H8"), turn: 0 }, () => tap(second, "H8"));
  await expectAudited({ ...duel, kind: "salvo", turn: 0 }, () => second.run("fire", { cell: "H8 H7 H6" }));
  await expectAudited({ ...party, kind: "computer" }, () => ada.click("Add computer", board));
  await expectAudited({ ...party, kind: "begin" }, () => ada.click("Start", board));
  const target = (await peek(world, ada)).water[0]!;
  await expectAudited({ ...party, kind: "aim", cell: cell(target) }, () => tap(ada, target));
  await expectAudited({ ...party, kind: "resign" }, async () =>
    ada.click("Yes, resign", await ada.run("resign")),
  );
});

test("the audit finds a duel counted twice, or not at all, in every record that counts it", async () => {
  const world = await startWorld();
  const { ada, ben, database } = world;
  await quickDuel(ada, ben);
  const once = await readRecords(database);
  expect(miscounts(once)).toEqual([]);

  expect(miscounts({ ...once, careers: new Map() })).toContain(
    `Miscounted: career ${ada.id} duel has 0 played, 0 won, but its games make 1 played, 1 won`,
  );

  const duel = (await storedGame(world, ada, "duel"))!;
  const app = await openApp(database, {
    now: world.now,
    random: () => 0,
    report() {},
    shards: { count: 1, ids: [0] },
  });
  await transact(app, duel.id, (context) => countResult(context, duel));
  const faults = miscounts(await readRecords(database));
  expect(faults).toContain(
    `Miscounted: career ${ada.id} duel has 2 played, 2 won, but its games make 1 played, 1 won`,
  );
  expect(faults.map((fault) => fault.split(" ")[1]).sort()).toEqual(
    ["career", "ladder", "rating", "rivalry"].flatMap((name) => [name, name]),
  );
});

test("the audit reports a tournament that has lost one of its games", async () => {
  const { ada, ben, begin, database } = await startArena();
  await begin([ada, ben]);
  const during = await readRecords(database);
  await resign(ben);
  const after = await readRecords(database);
  expect([misscored(during), misscored(after)]).toEqual([[], []]);
  expect(misscored({ ...after, tournaments: during.tournaments })).toHaveLength(2);
});

test("the audit of the channels finds a post that is unsent, lost, doubled or stale", async () => {
  const { ada, ben, cleo, channel, discord, database, advance } = await startTrial();
  const [channels, deaf] = [new Channels(discord.messages), new Channels(new EventEmitter())];
  const [first] = await startDuel(ada, ben);
  channel.chat(cleo, "Good luck!");
  await advance(MINUTE);
  const waiting = await readRecords(database);
  expect([lostReminders(waiting, channels), lostReminders(waiting, deaf).length]).toEqual([[], 1]);

  discord.faults.inject({
    on: ({ route }) => /^(channel|token)-(edit|post|delete)$/.test(route),
    status: 408,
    times: Infinity,
  });
  await resign(first);
  const ended = await readRecords(database);
  expect(unsent(ended)).toHaveLength(3);
  expect(untold(ended, channels)).toEqual(
    [/still has bs:fleet/, /still has bs:turn/, /shows no ending/, /the result/].map((fault) =>
      expect.stringMatching(fault),
    ),
  );

  discord.faults.clear();
  await advance(MINUTE);
  const told = await readRecords(database);
  expect([...unsent(told), ...untold(told, channels), ...doubled(channels)]).toEqual([]);
  discord.messages.post(channel.channel, channel.messages.at(-1)!.message);
  expect(doubled(channels)).toHaveLength(1);
});
