import { type Client, Events } from "discord.js";
import type { Logger } from "pino";
import { Sweeper } from "../sessions/sweep.ts";
import { connectedShards } from "./connection.ts";
import type { Delivery } from "./delivery.ts";
import type { Services } from "./outlet.ts";

// A tick this late means that the process stood still, as on a sleeping laptop.
const STALL = 30_000;

export interface Timekeeper {
  sweep(): Promise<void>;
  stop(): void;
}

/** Runs the games' clocks while players can reach the bot, and stops them while they cannot. */
export function keepTime(
  client: Client,
  { sessions, tasks }: Services,
  delivery: Delivery,
  logger: Logger,
  every: number,
): Timekeeper {
  const report = (err: unknown): void => logger.error({ err }, "A clock could not be run");
  const sweeper = new Sweeper(sessions, report);
  let sweeps = 0;
  let tickedAt = Date.now();

  async function sweep(): Promise<void> {
    sweeps++;
    await sessions.queues.run("sweep", () => sweeper.sweep(connectedShards(client))).catch(report);
    sweeps--;
    delivery.tidy();
  }

  client.on(Events.ShardReconnecting, (shard) => sessions.uptime.interrupt([shard]));
  const timer = setInterval(() => {
    if (Date.now() - tickedAt > every + STALL) sessions.uptime.interrupt();
    tickedAt = Date.now();
    if (sweeps === 0) tasks.start(sweep());
  }, every);

  return { sweep, stop: () => clearInterval(timer) };
}
