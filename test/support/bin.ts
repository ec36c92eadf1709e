import { spawn } from "node:child_process";
import { once } from "node:events";
import { onTestFinished } from "vitest";
import { bundle } from "./bundle.ts";
import { scratchFolder } from "./folders.ts";

const MAIN = await bundle("src/main.ts");

export interface BinOptions {
  /** All the settings that it gets: none is inherited. */
  env?: Record<string, string>;
  /** By default a new empty folder. */
  cwd?: string;
  /** A command to start it through, which then gets the signals. */
  through?: string[];
}

/** Starts the bin in a process of its own that is killed when the test ends. */
export function startBin(
  args: string[] = [],
  { env = {}, cwd = scratchFolder(), through = [] }: BinOptions = {},
) {
  const [program, ...rest] = [...through, process.execPath, MAIN, ...args];
  const child = spawn(program!, rest, { cwd, env });
  const output = { stdout: "", stderr: "" };
  child.stdout.setEncoding("utf8").on("data", (text) => (output.stdout += text));
  child.stderr.setEncoding("utf8").on("data", (text) => (output.stderr += text));
  const exited = once(child, "close").then(([code]) => ({ code: code as number | null, ...output }));

  const stop = (signal: NodeJS.Signals = "SIGTERM") => {
    child.kill(signal);
    return exited;
  };
  onTestFinished(async () => {
    await stop("SIGKILL");
  });

  /** Waits for a match in what it prints or logs, and fails with all of that if it exits first. */
  const printed = (pattern: RegExp) =>
    new Promise<RegExpExecArray>((resolve, reject) => {
      const look = () => {
        const match = pattern.exec(output.stdout) ?? pattern.exec(output.stderr);
        if (match) resolve(match);
      };
      look();
      for (const stream of [child.stdout, child.stderr]) stream.on("data", look);
      void exited.then(() =>
        reject(new Error(`Exited without ${pattern}:\n${output.stdout}${output.stderr}`)),
      );
    });

  return { cwd, pid: child.pid, output, exited, stop, printed, online: () => printed(/is online.*\n.*\n/) };
}

/** Runs the bin to its end. */
export function runBin(args: string[], options?: BinOptions) {
  return startBin(args, options).exited;
}
