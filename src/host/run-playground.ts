import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { LevelWithSilent } from "pino";
import { startBot } from "./bot.ts";
import { startPlayground } from "../playground/playground.ts";
import { openDatabase } from "../store/open.ts";
import { HostError } from "./host-error.ts";
import { runUntilStopped } from "./lifetime.ts";
import { createLogger } from "./logger.ts";

/** The real bot against the simulator. It is handed neither the host's token nor their database. */
export function runPlayground(port: number | undefined, logLevel: LevelWithSilent): Promise<void> {
  const logger = createLogger(logLevel);

  return runUntilStopped(logger, async (defer) => {
    const playground = await startPlayground({ port }).catch((error: NodeJS.ErrnoException) => {
      if (error.syscall !== "listen") throw error;
      throw new HostError(
        `The playground cannot have that port (${error.code}). Choose another with --port.`,
      );
    });
    defer(() => playground.close());

    // The simulator forgets its messages on exit, so games kept for longer would have no board.
    const folder = await mkdtemp(join(tmpdir(), "battleship-playground-"));
    defer(() => rm(folder, { recursive: true, force: true }));
    const database = await openDatabase(`sqlite://${join(folder, "playground.sqlite")}`);
    defer(() => database.close());

    const bot = await startBot({ token: playground.token, apiUrl: playground.apiUrl, database, logger });
    defer(() => bot.stop());

    console.log(`The playground is open at ${playground.url}\nPress Ctrl-C to close it.`);
    throw new HostError((await bot.lost).message);
  });
}
