import { constants } from "node:os";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** Runs `cleanUp` when the process ends, by Ctrl+C too, the newest first. It gives the function that calls that off. */
export function atExit(cleanUp: () => void): () => void {
  // By itself a signal would skip the exit event.
  const leave = (signal: NodeJS.Signals): never => process.exit(128 + constants.signals[signal]);
  process.prependListener("exit", cleanUp);
  for (const signal of SIGNALS) process.on(signal, leave);
  return () => {
    process.off("exit", cleanUp);
    for (const signal of SIGNALS) process.off(signal, leave);
  };
}
