import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pino } from "pino";
import { expect, onTestFinished } from "vitest";
import { startBot } from "../../src/host/bot.ts";
import type { Bot, BotOptions } from "../../src/host/bot.ts";
import { seededRandom } from "../../src/game/random.ts";
import { startSimulator } from "../../src/playground/simulator/simulator.ts";
import type { SimulatorOptions } from "../../src/playground/simulator/simulator.ts";
import { Rasteriser } from "../../src/render/pictures/rasteriser.ts";
import type { Database } from "../../src/store/database.ts";
import { openDatabase } from "../../src/store/open.ts";
import { specValidator } from "./openapi.ts";
import { createStage } from "./stage.ts";

export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

// Starting a drawing thread costs as much as starting a world, and with one seed many worlds draw the same pictures.
const rasteriser = new Rasteriser();

export interface WorldOptions extends Partial<Omit<BotOptions, "database">> {
  readonly seed?: number;
  readonly simulator?: SimulatorOptions;
  /** A new SQLite file by default. */
  readonly databaseUrl?: string;
  /** Stands between the bot and its database, to inject storage faults. Called at every start. */
  readonly wrapDatabase?: (database: Database) => Database;
  /** False makes actions resolve at their first answer, without waiting for the bot to be idle. */
  readonly settle?: boolean;
}

/**
 * The real bot, logged in to the simulator, on a real database. Call it inside a test: when that ends it cleans
 * up, and fails the test if the bot broke a rule of Discord's.
 */
export async function startWorld(options: WorldOptions = {}) {
  const { seed = 1, simulator, databaseUrl: givenUrl, wrapDatabase, settle = true, ...botOptions } = options;
  const folder = await mkdtemp(join(tmpdir(), "battleship-"));
  const databaseUrl = givenUrl ?? `sqlite://${join(folder, "test.sqlite")}`;
  // On a busy machine, Discord's three seconds would cost a test its pictures.
  const answerWithinMs = simulator?.answerWithinMs ?? MINUTE;
  const validate = specValidator();
  const discord = await startSimulator({ botName: "Battleship", validate, ...simulator, answerWithinMs });
  const random = seededRandom(seed);
  const logs: Record<string, unknown>[] = [];
  const logger = pino({ level: "debug" }, { write: (line) => void logs.push(JSON.parse(line)) });
  let running: { bot: Bot; database: Database } | undefined;

  function current() {
    if (!running) throw new Error("The bot is stopped");
    return running;
  }

  async function start(overrides: Partial<BotOptions> = {}) {
    const database = await openDatabase(databaseUrl);
    try {
      const bot = await startBot({
        token: discord.token,
        apiUrl: discord.apiUrl,
        now: discord.clock.now,
        database: wrapDatabase?.(database) ?? database,
        random,
        logger,
        rasteriser,
        ...botOptions,
        ...overrides,
        tuning: {
          answerWithin: answerWithinMs,
          drawWithin: answerWithinMs,
          ...botOptions.tuning,
          ...overrides.tuning,
        },
      });
      running = { bot, database };
    } catch (error) {
      await database.close();
      throw error;
    }
  }

  async function stop() {
    const stopping = running;
    running = undefined;
    await stopping?.bot.stop();
    await stopping?.database.close();
  }

  async function idle() {
    await running?.bot.idle();
  }

  /** Moves the clock on, and lets the bot act on the deadlines that have passed. */
  async function advance(ms: number) {
    discord.clock.advance(ms);
    await running?.bot.sweep();
    await idle();
  }

  /** Stops the bot, and starts a new one on the same database after `downtimeMs`. */
  async function restart(downtimeMs = 0) {
    await stop();
    discord.clock.advance(downtimeMs);
    await start();
  }

  onTestFinished(async () => {
    discord.faults.clear();
    try {
      await stop();
    } finally {
      await discord.close();
      await rm(folder, { recursive: true, force: true });
    }
    expect(discord.violations, "rules of Discord that the bot broke").toEqual([]);
  });

  const stage = createStage(discord, settle ? idle : undefined);
  await start();
  return {
    ...stage,
    get bot() {
      return current().bot;
    },
    /** The open database, without `wrapDatabase`. */
    get database() {
      return current().database;
    },
    databaseUrl,
    /** Every line that the bot has logged. */
    logs,
    now: discord.clock.now,
    idle,
    advance,
    restart,
    start,
    stop,
  };
}

export type World = Awaited<ReturnType<typeof startWorld>>;
