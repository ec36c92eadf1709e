import { copyFileSync, statSync } from "node:fs";
import { Scheduler } from "../../src/app/jobs/scheduler.ts";
import { seededRandom } from "../../src/game/random.ts";
import { KEEP_IDLE } from "../../src/game/time.ts";
import { openApp } from "../../src/app/open.ts";
import { games } from "../../src/store/records/games.ts";
import { openDatabase } from "../../src/store/open.ts";
import type { Plan } from "./plan.ts";
import { HISTORY, ONE_SHARD, seedGames, seedRatings } from "./seed.ts";
import { median } from "./statistics.ts";
import { Visitors } from "./visitors.ts";
import type { Workshop } from "./workshop.ts";

/** Median milliseconds on a small database and on a large one. */
export interface Scaling {
  readonly small: number;
  readonly large: number;
  readonly ratio: number;
}

export interface GameGrowth extends Record<"shot" | "stats" | "sweep" | "startUp", Scaling> {
  readonly sizes: Plan["storedGames"];
  /** With its player's record, and every index row. */
  readonly bytesPerGame: number;
}

export interface LadderGrowth extends Record<"leaderboard" | "stats" | "finish", Scaling> {
  readonly sizes: Plan["ratedPlayers"];
}

interface Stock {
  readonly size: number;
  readonly file: string;
}

const DUE_IN_A_SWEEP = 1;

export async function measureGames(workshop: Workshop, plan: Plan): Promise<GameGrowth> {
  const { storedGames: sizes, samples } = plan;
  const now = Date.now();
  const stocks = await each(sizes, async (size) => {
    const file = workshop.newFile("sqlite");
    await seedGames(file, size, now);
    return { size, file };
  });
  const bytesPerGame = statSync(stocks[1]!.file).size / sizes[1];
  const sweep = await timeSweeps(workshop, stocks, samples, now);
  const crowds = await each(stocks, ({ file, size }) => Visitors.arrive(workshop, file, size, plan));
  const startUp = await compare(crowds, 1, async (visitors) => visitors.startUpMs);
  const shot = await compare(crowds, samples, (visitors) => visitors.timeShot());
  const stats = await compare(crowds, samples, (visitors) => visitors.timeCard("stats"));
  await each(crowds, (visitors) => visitors.leave());
  return { sizes, bytesPerGame, shot, stats, sweep, startUp };
}

export async function measureLadder(workshop: Workshop, plan: Plan): Promise<LadderGrowth> {
  const { ratedPlayers: sizes, samples } = plan;
  const crowds = await each(sizes, async (size) => {
    const file = workshop.newFile("sqlite");
    await seedRatings(file, size, Date.now());
    return Visitors.arrive(workshop, file, size, plan);
  });
  const leaderboard = await compare(crowds, samples, (visitors) => visitors.timeCard("leaderboard"));
  const stats = await compare(crowds, samples, (visitors) => visitors.timeCard("stats"));
  const finish = await compare(crowds, samples, (visitors) => visitors.timeDuelEnding());
  await each(crowds, (visitors) => visitors.leave());
  return { sizes, leaderboard, stats, finish };
}

/**
 * Nothing outside the bot can start a sweep, so this one measure runs the bot's code in this process, on
 * copies. The clock moves on so that every sweep finds the same number of games due, and deletes them.
 */
async function timeSweeps(
  workshop: Workshop,
  stocks: Stock[],
  samples: number,
  seededAt: number,
): Promise<Scaling> {
  const sides = await each(stocks, async ({ size, file }) => {
    const copy = workshop.newFile("sqlite");
    copyFileSync(file, copy);
    const database = await openDatabase(`sqlite://${copy}`);
    const interval = HISTORY / size;
    const clock = { now: Math.round(seededAt - HISTORY + KEEP_IDLE + interval / 2) };
    const app = await openApp(database, {
      now: () => clock.now,
      random: seededRandom(1),
      shards: ONE_SHARD,
      report: console.error,
    });
    await app.uptime.beat(seededAt, ONE_SHARD.ids);
    const scheduler = new Scheduler(app, {
      publish(changes) {
        if (changes.length > 0) throw new Error("A seeded game is public");
      },
      room: async () => undefined,
      report(error) {
        throw error;
      },
    });
    return { size, database, clock, interval, scheduler };
  });
  const scaling = await compare(sides, samples, async ({ clock, interval, scheduler }) => {
    clock.now += Math.round(DUE_IN_A_SWEEP * interval);
    const began = performance.now();
    await scheduler.runAlarms(ONE_SHARD.ids);
    return performance.now() - began;
  });
  await each(sides, async ({ size, database }) => {
    const swept = size - (await database.count(games.under()));
    if (swept !== samples * DUE_IN_A_SWEEP) throw new Error(`${samples} sweeps deleted ${swept} games`);
    await database.close();
  });
  return scaling;
}

/** The two sides take turns, and take turns to go first. */
async function compare<Side>(
  sides: Side[],
  samples: number,
  time: (side: Side) => Promise<number>,
): Promise<Scaling> {
  const times: number[][] = [[], []];
  for (let sample = 0; sample < samples; sample++) {
    for (const index of sample % 2 ? [1, 0] : [0, 1]) times[index]!.push(await time(sides[index]!));
  }
  const [small, large] = times.map(median) as [number, number];
  return { small, large, ratio: large / small };
}

async function each<T, Result>(items: readonly T[], work: (item: T) => Promise<Result>): Promise<Result[]> {
  const results: Result[] = [];
  for (const item of items) results.push(await work(item));
  return results;
}
