import { expect, test } from "vitest";
import { miscounts } from "../../bench/crash/audit.ts";
import { readRecords } from "../../bench/crash/records.ts";
import { winDaily } from "../support/daily.ts";
import type { Person } from "../support/person.ts";
import {
  hiddenShips,
  panelOf,
  playDuel,
  quickDuel,
  refresh,
  startDuel,
  storedGame,
  tap,
} from "../support/play.ts";
import { describeWithPostgres, sql } from "../support/postgres.ts";
import { ANSWER_WITHIN_MS } from "../support/shards.ts";
import { HOUR, MINUTE, startWorld, type World, type WorldOptions } from "../support/world.ts";

const allOf = (count: number) => ({ count, ids: Array.from({ length: count }, (_, id) => id) });

async function sinkEverything(world: World, person: Person) {
  for (const cell of (await hiddenShips(world, person)).flat()) await tap(person, cell);
}

describeWithPostgres("the whole bot on PostgreSQL", (postgres) => {
  async function startOnPostgres(options: WorldOptions = {}) {
    return startWorld({
      databaseUrl: await postgres.createDatabase(),
      simulator: { answerWithinMs: ANSWER_WITHIN_MS, maxConcurrency: 16 },
      tuning: { channelEdits: { limit: 1000, interval: 1 } },
      ...options,
    });
  }

  test("a duel is played to its end across a restart, rated and ranked", async () => {
    const world = await startOnPostgres();
    const { ada, ben } = world;
    await startDuel(ada, ben);
    await world.restart(HOUR);
    for (const person of [ada, ben]) await refresh(person);

    await playDuel(ben, ada);
    expect(panelOf(ben).text).toContain("VICTORY!");
    expect((await ada.click("Duels", await ada.run("leaderboard"))).text).toMatch(/Ben[^]*Ada/);
    const records = await readRecords(world.database);
    expect(records.ratings.size).toBe(2);
    expect(miscounts(records)).toEqual([]);
  });

  test("a solo game, a hunt and the daily puzzle are won and counted, and forget leaves no row behind", async () => {
    const world = await startOnPostgres();
    const { ada, databaseUrl } = world;

    await ada.click("Ready", await ada.run("solo", { level: "easy" }));
    await sinkEverything(world, ada);
    await ada.run("hunt");
    await sinkEverything(world, ada);
    await winDaily(world, ada);
    const won = { played: 1, won: 1 };
    const { careers } = await readRecords(world.database);
    expect(careers.get(ada.id)?.tallies).toMatchObject({ solo: won, hunt: won, puzzle: won });

    const rows = () => sql(databaseUrl, `SELECT key FROM battleship WHERE key || value LIKE '%${ada.id}%'`);
    expect(await rows()).not.toEqual([]);
    await ada.click("Erase everything", await ada.run("forget"));
    expect(await rows()).toEqual([]);
  });

  test("one process serves three shards, with the games and clocks of each", async () => {
    const world = await startOnPostgres({ shards: allOf(3) });
    const { ada, ben, discord } = world;
    const rooms = [world.channel, world.addGuild(), world.addGuild()];
    expect(new Set(discord.gateway.shards())).toEqual(new Set([0, 1, 2]));

    for (const room of rooms) await quickDuel(ada.in(room), ben.in(room));
    expect((await ada.in(world.addDm(ada)).run("stats")).text).toContain("3 played · 3 won");

    await world.advance(MINUTE);
    const challenges = await Promise.all(
      rooms.map((room) => ada.in(room).run("challenge", { pace: "live" })),
    );
    await world.advance(31 * MINUTE);
    expect(challenges.map(({ current }) => current?.buttons)).toEqual(rooms.map(() => ["Challenge back"]));
  });

  test("games outlive changes of the shard count, and the downtime between counts against nobody", async () => {
    const world = await startOnPostgres();
    const { ada, ben, discord } = world;
    const duels = [];
    for (const room of [world.channel, world.addGuild(), world.addGuild(), world.addGuild()]) {
      duels.push({ room, players: await startDuel(ada.in(room), ben.in(room)) });
    }

    for (const [round, count] of [2, 4, 3, 1].entries()) {
      await world.stop();
      discord.clock.advance(2 * HOUR);
      await world.start({ shards: allOf(count) });
      for (const { players } of duels) {
        for (const player of players) {
          await refresh(player);
          expect((await tap(player, `A${5 + round}`)).text).toContain(`You miss at A${5 + round}`);
        }
      }
    }

    await world.advance(2 * HOUR);
    for (const { room } of duels)
      expect((await storedGame(world, ada.in(room), "duel"))?.match.ending?.reason).toBe("timed-out");
    const records = await readRecords(world.database);
    expect(records.careers.get(ada.id)?.tallies.duel?.played).toBe(4);
    expect(miscounts(records)).toEqual([]);
  });

  test.for([
    { before: allOf(1), after: { count: 2, ids: [1] } },
    { before: allOf(2), after: allOf(1) },
  ])(
    "a server that went unserved as the shard count changed forfeits nobody: %j",
    async ({ before, after }) => {
      const world = await startOnPostgres({ shards: before });
      const east = world.addGuild();
      const [player] = await startDuel(world.ada.in(east), world.ben.in(east));

      await world.stop();
      await world.start({ shards: { count: 2, ids: [0] } });
      await world.advance(2 * HOUR);
      await world.stop();
      await world.start({ shards: after });
      expect((await storedGame(world, player, "duel"))?.match.ending).toBeUndefined();
    },
  );
});
