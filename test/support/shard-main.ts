// The bot as the bin configures it, but on the simulator's clock and taking orders from the test that forked it.
import { EventEmitter, once } from "node:events";
import { startBot } from "../../src/host/bot.ts";
import { readConfig } from "../../src/host/config.ts";
import { createLogger } from "../../src/host/logger.ts";
import { openDatabase } from "../../src/store/open.ts";

const { token, apiUrl, shards, databaseUrl, logLevel } = readConfig(process.env as Record<string, string>);
let offset = Number(process.argv[2]);

const gate = new EventEmitter();
let hold: { caught: Promise<unknown>; released: Promise<unknown> } | undefined;

const database = await openDatabase(databaseUrl);
const commit = database.commit.bind(database);
database.commit = async (changes) => {
  if (hold && changes.some(({ key }) => key.startsWith("career:"))) {
    gate.emit("caught");
    await hold.released;
  }
  return commit(changes);
};

const bot = await startBot({
  token: token!,
  apiUrl,
  shards,
  database,
  logger: createLogger(logLevel),
  now: () => Date.now() + offset,
  tuning: { channelEdits: { limit: 1000, interval: 1 } },
});

const orders = {
  idle: () => bot.idle(),
  async advance(ms: number) {
    offset += ms;
    await bot.sweep();
    await bot.idle();
  },
  /** Stops the next result between its reads and its commit. */
  holdResults: () => void (hold = { caught: once(gate, "caught"), released: once(gate, "released") }),
  resultHeld: () => hold?.caught,
  releaseResults: () => gate.emit("released"),
};
export type Order = keyof typeof orders;

process.on("message", ({ id, order, ms }: { id: string; order: Order; ms: number }) => {
  void Promise.resolve(orders[order](ms)).then(() => process.send?.(id));
});
process.on("disconnect", () => process.exit());
process.send?.("online");
