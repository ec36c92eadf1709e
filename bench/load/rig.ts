import { spawn } from "node:child_process";
import { once } from "node:events";
import { pathToFileURL } from "node:url";
import {
  type Simulator,
  type SimulatorOptions,
  startSimulator,
} from "../../src/playground/simulator/simulator.ts";
import type { Usage } from "./child/probe.ts";
import type { Workshop } from "./workshop.ts";

/** A bot in a process of its own, logged in to a simulator of its own. */
export interface Rig {
  readonly discord: Simulator;
  /** From the start of the process until it said that it was online. */
  readonly startUpMs: number;
  usage(): Promise<Usage>;
  /** Kills the bot without warning, so that only what it had already saved is kept. */
  close(): Promise<void>;
}

/** The bot, and the floor that it is measured against. */
export interface Pair {
  readonly bot: Rig;
  readonly floor: Rig;
}

interface BotOptions extends SimulatorOptions {
  /** How many times as long the work of the bot's main thread is made to take. */
  readonly slowdown?: number;
}

export function startBot(
  workshop: Workshop,
  database = workshop.newFile("sqlite"),
  { slowdown = 1, ...options }: BotOptions = {},
): Promise<Rig> {
  const settings = {
    DATABASE_URL: `sqlite://${database}`,
    SLOWDOWN: String(slowdown),
    NODE_OPTIONS: workshop.botOptions,
  };
  return start(workshop, workshop.bot, settings, options);
}

export function startFloor(workshop: Workshop, recording: string): Promise<Rig> {
  return start(workshop, workshop.floor, { RECORDING: recording });
}

async function start(
  { probe, folder }: Workshop,
  program: string,
  settings: Record<string, string>,
  options?: SimulatorOptions,
): Promise<Rig> {
  const discord = await startSimulator({ checks: false, history: false, ...options });
  const began = performance.now();
  // Neither the host's environment nor their .env reaches the bot, so it cannot meet a real token or database.
  const child = spawn(process.execPath, ["--import", pathToFileURL(probe).href, program], {
    cwd: folder,
    env: { DISCORD_TOKEN: discord.token, DISCORD_API_URL: discord.apiUrl, ...settings },
    stdio: ["ignore", "pipe", "pipe", "ipc"],
  });
  const exited = once(child, "close");
  let output = "";
  const online = new Promise<void>((resolve) => {
    for (const stream of [child.stdout, child.stderr]) {
      stream?.setEncoding("utf8").on("data", (text: string) => {
        output = (output + text).slice(-4000);
        if (output.includes("is online")) resolve();
      });
    }
  });
  const alive = <T>(work: Promise<T>): Promise<T> =>
    Promise.race([work, exited.then(() => Promise.reject(new Error(`${program} exited:\n${output}`)))]);

  const asking: ((usage: Usage) => void)[] = [];
  child.on("message", (usage: Usage) => asking.shift()?.(usage));

  await alive(online);
  return {
    discord,
    startUpMs: performance.now() - began,
    usage() {
      // A failure to send means that it has exited, which `alive` reports with the reason.
      child.send("usage", () => {});
      return alive(new Promise((resolve) => asking.push(resolve)));
    },
    async close() {
      child.kill("SIGKILL");
      await exited;
      await discord.close();
    },
  };
}

export function callsMade({ discord }: Rig): number {
  return Object.values(discord.calls).reduce((sum, calls) => sum + calls, 0);
}
