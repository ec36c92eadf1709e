import { setTimeout } from "node:timers/promises";
import type { Logger } from "pino";
import { HostError } from "./host-error.ts";

/** Docker kills a container ten seconds after asking it to stop. */
const STOP_LIMIT_MS = 8000;

type Cleanup = () => Promise<void>;

/** Starts what the process runs, and defers the closing of each part. Settling ends the process's work. */
export type Work = (defer: (cleanup: Cleanup) => void) => Promise<void>;

/** Runs `work` until it settles or the host interrupts it, then closes its parts, the newest first. */
export async function runUntilStopped(logger: Logger, work: Work): Promise<void> {
  const cleanups: Cleanup[] = [];
  try {
    await Promise.race([interruption(logger), work((cleanup) => cleanups.push(cleanup))]);
  } finally {
    await Promise.race([closeAll(cleanups), giveUp()]);
  }
  logger.info("Stopped");
}

function interruption(logger: Logger): Promise<void> {
  return new Promise((resolve, reject) => {
    // These stay on, because under `npm start` one Ctrl-C arrives twice.
    for (const signal of ["SIGINT", "SIGTERM"]) {
      process.on(signal, () => {
        logger.info({ signal }, "Stopping");
        resolve();
      });
    }
    // Node.js would print these errors whole, tokens and fleets included.
    process.on("uncaughtException", reject);
    process.on("unhandledRejection", (err) => logger.error({ err }, "Unhandled rejection"));
  });
}

/** One part's failure leaves no other open. */
async function closeAll(cleanups: Cleanup[]): Promise<void> {
  try {
    await cleanups.pop()?.();
  } finally {
    if (cleanups.length > 0) await closeAll(cleanups);
  }
}

async function giveUp(): Promise<never> {
  await setTimeout(STOP_LIMIT_MS);
  throw new HostError(`Gave up waiting after ${STOP_LIMIT_MS / 1000} seconds. Every answered move is saved.`);
}
