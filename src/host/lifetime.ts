import { setTimeout } from "node:timers/promises";
import type { Logger } from "pino";
import { HostError } from "./host-error.ts";

/** Docker kills a container ten seconds after asking it to stop. */
const STOP_LIMIT_MS = 8000;
const PARENT_CHECK_MS = 200;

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
    const stop = (reason: string): void => {
      logger.info({ reason }, "Stopping");
      resolve();
    };
    // These stay on, because under `npm start` one Ctrl-C can arrive twice.
    process.on("SIGINT", stop).on("SIGTERM", stop);
    whenNpmExits(() => stop("npm has exited"));

    // Node.js would print these errors whole, tokens and fleets included.
    process.on("uncaughtException", reject);
    process.on("unhandledRejection", (err) => logger.error({ err }, "Unhandled rejection"));
  });
}

/** npm passes SIGTERM to its shell, which may die without passing it on. The orphan would keep the database. */
function whenNpmExits(listener: () => void): void {
  if (!["start", "playground", "npx"].includes(process.env["npm_lifecycle_event"] ?? "")) return;
  const parent = process.ppid;
  const watch = setInterval(() => {
    if (process.ppid === parent) return;
    clearInterval(watch);
    listener();
  }, PARENT_CHECK_MS);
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
