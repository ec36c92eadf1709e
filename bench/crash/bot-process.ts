import { spawn } from "node:child_process";
import { once } from "node:events";
import { createRequire } from "node:module";
import { pathToFileURL } from "node:url";
import { atExit } from "../exit.ts";

const TSX = pathToFileURL(createRequire(import.meta.url).resolve("tsx")).href;

export interface BotProcess {
  /** Rejects if it exits first, or takes longer than this. */
  online(withinMs: number): Promise<unknown>;
  /** Rejects once it has exited, for whatever reason. */
  readonly died: Promise<never>;
  /** Sends SIGKILL, and gives the lines that it had logged. */
  kill(): Promise<string[]>;
}

/** Runs a bot's entry file, source or built. It inherits no setting, and its clock runs `aheadMs` ahead. */
export function spawnBot(
  entry: string,
  cwd: string,
  env: Record<string, string>,
  aheadMs: number,
): BotProcess {
  const loader = entry.endsWith(".ts") ? ["--import", TSX] : [];
  const clock = `data:text/javascript,const { now } = Date; Date.now = () => now() + ${aheadMs};`;
  const child = spawn(process.execPath, ["--import", clock, ...loader, entry], { cwd, env });
  let log = "";
  child.stderr.setEncoding("utf8").on("data", (text: string) => (log += text));

  const closed = once(child, "close").finally(atExit(() => child.kill("SIGKILL")));
  const died = closed.then(() => Promise.reject(new Error(`The bot exited by itself:\n${log}`)));
  return {
    online(withinMs) {
      // The first thing that it prints is that it is online.
      const spoke = once(child.stdout, "data", { signal: AbortSignal.timeout(withinMs) }).catch(() => {
        throw new Error(`The bot was not online within ${withinMs / 1000} seconds.`);
      });
      return Promise.race([spoke, died]);
    },
    died,
    async kill() {
      child.kill("SIGKILL");
      await closed;
      return log.split("\n").filter(Boolean);
    },
  };
}
