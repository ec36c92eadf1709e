import { fork } from "node:child_process";
import { randomUUID } from "node:crypto";
import { EventEmitter, once } from "node:events";
import { expect, onTestFinished } from "vitest";
import { readRecords } from "../../bench/crash/records.ts";
import { startSimulator } from "../../src/playground/simulator/simulator.ts";
import { openDatabase } from "../../src/store/open.ts";
import { bundle } from "./bundle.ts";
import { specValidator } from "./openapi.ts";
import type { Order } from "./shard-main.ts";
import { createStage } from "./stage.ts";

/** Several processes on a busy machine can miss Discord's three seconds, which is not what these tests ask. */
export const ANSWER_WITHIN_MS = 60_000;

function forkShard(main: string, env: Record<string, string>, offset: number) {
  const child = fork(main, [String(offset)], { env, execArgv: [], silent: true });
  let log = "";
  child.stderr?.setEncoding("utf8").on("data", (text) => (log += text));
  const replies = new EventEmitter();
  child.on("message", (id: string) => replies.emit(id));
  const closed = once(child, "close");
  const reply = (id: string) =>
    Promise.race([
      once(replies, id),
      closed.then(() => Promise.reject(new Error(`The bot exited:\n${log}`))),
    ]);

  return {
    online: reply("online"),
    isRunning: () => !child.killed,
    errors: () => log.split("\n").filter(Boolean),
    async order(order: Order, ms?: number) {
      const id = randomUUID();
      child.send({ id, order, ms });
      await reply(id);
    },
    async kill() {
      child.kill("SIGKILL");
      await closed;
    },
  };
}

/** A bot of two shards, each in its own process. Shard 0 serves the room `west`, and shard 1 `east`. */
export async function startShards(databaseUrl: string) {
  const main = await bundle("test/support/shard-main.ts");
  const discord = await startSimulator({ validate: specValidator(), answerWithinMs: ANSWER_WITHIN_MS });
  const processes: ReturnType<typeof forkShard>[] = [];
  let offset = 0;

  onTestFinished(async () => {
    await Promise.all(processes.map((it) => it.kill()));
    await discord.close();
    expect(discord.violations, "rules of Discord that the bot broke").toEqual([]);
  });

  async function start(shard: number) {
    const env = {
      DISCORD_TOKEN: discord.token,
      DISCORD_API_URL: discord.apiUrl,
      DATABASE_URL: databaseUrl,
      GATEWAY_SHARDS: "2",
      GATEWAY_SHARD_IDS: String(shard),
      LOG_LEVEL: "error",
    };
    const started = forkShard(main, env, offset);
    processes.push(started);
    await started.online;
    return started;
  }

  /** Gives an order to every process that is running, and waits until all have carried it out. */
  async function order(name: Order, ms?: number) {
    await Promise.all(processes.filter((it) => it.isRunning()).map((it) => it.order(name, ms)));
  }

  const stage = createStage(discord, () => order("idle"));
  const east = stage.addGuild();
  return {
    ...stage,
    west: stage.channel,
    east,
    shards: await Promise.all([start(0), start(1)]),
    start,
    order,
    advance: async (ms: number) => {
      offset += ms;
      discord.clock.advance(ms);
      await order("advance", ms);
    },
    /** What any process has logged as an error. */
    errors: () => processes.flatMap((it) => it.errors()),
    records: async () => {
      const database = await openDatabase(databaseUrl);
      return readRecords(database).finally(() => database.close());
    },
  };
}
