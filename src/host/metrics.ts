import { collectDefaultMetrics, Gauge, Histogram, Registry } from "prom-client";
import type { Bot, BotOptions } from "./bot.ts";

export type BotStatus = Pick<Bot, "isReady" | "pending">;

export interface Metrics {
  readonly registry: Registry;
  readonly onAnswer: NonNullable<BotOptions["onAnswer"]>;
}

export function createMetrics(bot: BotStatus): Metrics {
  const registry = new Registry();
  collectDefaultMetrics({ register: registry });

  const gauge = (name: string, help: string, read: () => number): Gauge =>
    new Gauge({
      name,
      help,
      registers: [registry],
      collect(): void {
        this.set(read());
      },
    });
  gauge("battleship_connected", "1 while the bot is connected to Discord.", () => Number(bot.isReady()));
  gauge("battleship_pending_interactions", "Interactions being worked on.", () => bot.pending());

  const answers = new Histogram({
    name: "battleship_answer_seconds",
    help: "Time taken to answer an interaction.",
    labelNames: ["action", "outcome"],
    // Discord gives up at three seconds.
    buckets: [0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2, 3],
    registers: [registry],
  });
  return {
    registry,
    onAnswer: ({ action, outcome, seconds }) => answers.observe({ action, outcome }, seconds),
  };
}
