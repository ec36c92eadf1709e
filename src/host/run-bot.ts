import { type Bot, startBot } from "../bot.ts";
import type { Config } from "../config.ts";
import { openDatabase } from "../store/open.ts";
import type { Health } from "./health.ts";
import { HostError } from "./host-error.ts";
import { runUntilStopped } from "./lifetime.ts";
import { createLogger } from "./logger.ts";

export function runBot(token: string, config: Config): Promise<void> {
  const logger = createLogger(config.logLevel);

  return runUntilStopped(logger, async (defer) => {
    const database = await openDatabase(config.databaseUrl);
    defer(() => database.close());

    // Before the login, since Discord rations those and a taken port would waste one at every restart.
    let serving: Bot | undefined;
    let health: Health | undefined;
    if (config.health) {
      const { serveHealth } = await import("./health.ts");
      const bot = { isReady: () => serving?.isReady() ?? false, pending: () => serving?.pending() ?? 0 };
      health = await serveHealth({ ...config.health, bot, database });
      defer(health.close);
    }

    const { guildId, apiUrl, shards } = config;
    const bot = await startBot({
      token,
      guildId,
      apiUrl,
      shards,
      database,
      logger,
      onAnswer: health?.onAnswer,
    });
    serving = bot;
    defer(() => {
      serving = undefined;
      return bot.stop();
    });

    logger.info({ bot: bot.name, shards: shards?.ids }, "Ready");
    console.log(`${bot.name} is online. Invite it to a server:\n${bot.inviteUrl}`);
    throw new HostError((await bot.lost).message);
  });
}
