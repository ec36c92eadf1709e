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
