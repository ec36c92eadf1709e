import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { parseArgs, type ParseArgsConfig } from "node:util";

/** A mistake in the command line or its file, as opposed to a bug. */
export class UsageError extends Error {}

export function readFlags<Flags extends ParseArgsConfig["options"]>(
  args: string[],
  options: Flags,
  usage: string,
): ReturnType<typeof parseArgs<{ args: string[]; options: Flags }>>["values"] {
  try {
    return parseArgs({ args, options }).values;
  } catch (error) {
    throw error instanceof TypeError ? new UsageError(`${error.message}\n\n${usage}`) : error;
  }
}

export function oneOf<T extends string>(flag: string, text: string, choices: readonly T[]): T {
  const choice = choices.find((name) => name === text);
  if (!choice) throw new UsageError(`--${flag} must be one of ${choices.join(", ")}, not "${text}".`);
  return choice;
}

export function wholeNumber(flag: string, text: string, least: number, most: number): number {
  const value = Number(text);
  if (/^\d+$/.test(text) && value >= least && value <= most) return value;
  throw new UsageError(`--${flag} must be a whole number from ${least} to ${most}, not "${text}".`);
}

export function existingFile(flag: string, path: string): string {
  if (!existsSync(path)) throw new UsageError(`--${flag} names ${path}, which does not exist.`);
  return resolve(path);
}

/** Prints what `run` gives, or the usage, or what is wrong with the command line. */
export async function runScript<Options>(
  usage: string,
  parse: (args: string[]) => Options | "help",
  run: (options: Options) => string | Promise<string>,
): Promise<void> {
  try {
    const options = parse(process.argv.slice(2));
    console.log(options === "help" ? usage : await run(options));
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    console.error(error.message);
    process.exitCode = 2;
  }
}
