import { type Bot, startBot } from "./bot.ts";
import type { Config } from "./config.ts";
import { hasBinary } from "../render/pictures/rasteriser.ts";
import { EVERYTHING, type Range } from "../store/database.ts";
import { describeAddress, parseAddress } from "../store/engines/address.ts";
import { openDatabase } from "../store/open.ts";
import { serveHealth } from "./health.ts";
import { HostError } from "./host-error.ts";
import { runUntilStopped } from "./lifetime.ts";
import { createLogger } from "./logger.ts";
import type { Metrics } from "./metrics.ts";
import { checkToken } from "./prepare.ts";

export function runBot(token: string, config: Config): Promise<void> {
  const logger = createLogger(config.logLevel);

  if (config.unusedProxy) {
    logger.warn(
      `${config.unusedProxy} is not used, since discord.js cannot reach its gateway through a proxy. Allow direct connections to discord.com and *.discord.gg`,
    );
  }

  if (!hasBinary()) {
    logger.warn(
      "The picture library has no binary for this machine, so every screen is in emoji. Delete node_modules, and run `npm install --include=optional` on this machine",
    );
  }

  return runUntilStopped(logger, async (defer) => {
    let serving: Bot | undefined;
    let metrics: Metrics | undefined;
    let isStandingBy = false;
    const status = {
      isStandingBy: () => isStandingBy,
      isReady: () => serving?.isReady() ?? false,
      outage: () => serving?.outage(),
      pending: () => serving?.pending() ?? 0,
    };
    // Only a bot that is ready has its database asked.
    const checks = { bot: status, database: { count: (range: Range) => database.count(range) } };
    // Before the login, since Discord rations those and a taken port would waste one at every restart.
    if (config.health) {
      metrics = (await import("./metrics.ts")).createMetrics(status);
      defer(await serveHealth({ ...config.health, ...checks, registry: metrics.registry }));
    }
    // Anyone can reach a platform's port, so it has no metrics.
    if (config.platformHealth) defer(await serveHealth({ ...config.platformHealth, ...checks }));

    // Without a health check no deploy is waiting for this process, and a second one is a mistake.
    const onStandBy =
      (config.health ?? config.platformHealth) &&
      (() => {
        isStandingBy = true;
        logger.warn("Another bot process has the database or these shards. Standing by to take over");
      });
    if (onStandBy) await checkToken(token, config.apiUrl);
    const database = await openDatabase(config.databaseUrl, onStandBy);
    defer(() => database.close());
    const place = describeAddress(parseAddress(config.databaseUrl));
    if ((await database.scan(EVERYTHING, 1)).length > 0) logger.info(`The database is ${place}`);
    else
      logger.warn(
        `The database ${place} is new and empty. If you expected games, check DATABASE_URL, the working folder and the disk`,
      );

    const { guildId, apiUrl, shards } = config;
    const bot = await startBot({
      token,
      guildId,
      apiUrl,
      shards,
      database,
      logger,
      onAnswer: metrics?.onAnswer,
      onStandBy,
      onStarting(stop) {
        isStandingBy = false;
        defer(() => {
          serving = undefined;
          return stop();
        });
      },
    });
    serving = bot;

    logger.info({ bot: bot.name, shards: shards?.ids }, "Ready");
    console.log(`${bot.name} is online. Invite it to a server:\n${bot.inviteUrl}`);
    throw new HostError((await bot.lost).message);
  });
}
