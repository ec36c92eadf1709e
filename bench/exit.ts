import { constants } from "node:os";

/** Runs `cleanUp` however the process ends, Ctrl+C included. It gives the function that calls that off. */
export function atExit(cleanUp: () => void): () => void {
  // By itself a signal would skip the exit event.
  const leave = (signal: NodeJS.Signals): never => process.exit(128 + constants.signals[signal]);
  process.on("exit", cleanUp).on("SIGINT", leave).on("SIGTERM", leave);
  return () => process.off("exit", cleanUp).off("SIGINT", leave).off("SIGTERM", leave);
}
