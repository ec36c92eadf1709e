import { parseArgs } from "node:util";
import { parsePortOption } from "./config.ts";
import { HostError } from "./host-error.ts";

export type Command =
  | { readonly name: "help" | "version" }
  | { readonly name: "run" | "playground"; readonly port: number | undefined }
  | { readonly name: "backup"; readonly file: string }
  | { readonly name: "copy"; readonly from: string; readonly to: string };

export const HELP = `Battleship for Discord

Usage:
  battleship-bot                       Run the bot, or the playground if there is no token
  battleship-bot playground            Play in a browser, without Discord
  battleship-bot backup FILE|FOLDER/   Save the database as a new SQLite file, even while the bot runs
  battleship-bot copy FROM_URL TO_URL  Copy a stopped bot's database into an empty one, and verify it

Options:
  --port PORT    The playground's port
  -h, --help     Show this text
  -v, --version  Show the version

Settings, from the environment or a .env file in the working folder:
  DISCORD_TOKEN      The bot's token; the only setting needed
  DISCORD_GUILD_ID   Register the command in this server only, for development
  DISCORD_API_URL    A proxy for Discord's API, or the simulator
  DATABASE_URL       sqlite://data/battleship.sqlite (the default) or postgres://user:password@host/database
  GATEWAY_SHARDS     How many shards there are
  GATEWAY_SHARD_IDS  Which of them this process serves, such as 0,1 or 0-3 (default: all)
  HEALTH_PORT        Serve /health and /metrics on this port (default: off)
  HEALTH_HOST        The address that they are served at (default: 127.0.0.1)
  PORT               Set by hosting platforms: serve the health check alone, at every address
  LOG_LEVEL          trace, debug, info (the default), warn, error, fatal or silent`;

const OPTIONS = {
  help: { type: "boolean", short: "h" },
  version: { type: "boolean", short: "v" },
  port: { type: "string" },
} as const;

export function parseArguments(args: string[]): Command {
  const { values, positionals, tokens } = parseArgs({ args, options: OPTIONS, strict: false, tokens: true });
  for (const token of tokens) {
    if (token.kind === "option" && !Object.hasOwn(OPTIONS, token.name)) {
      throw usage(`There is no option ${token.rawName}.`);
    }
  }
  const [name = "run", ...operands] = positionals;
  if (values.help || name === "help") return { name: "help" };
  if (values.version) return { name: "version" };

  const [first, second] = operands;
  switch (name) {
    case "run":
    case "playground":
      if (operands.length > 0) throw usage(`${name} takes no arguments.`);
      return { name, port: values.port === undefined ? undefined : parsePortOption(String(values.port)) };
    case "backup":
      if (!first || operands.length > 1)
        throw usage("backup takes one argument, the FILE to write or a FOLDER/ for it.");
      return { name, file: first };
    case "copy":
      if (!first || !second || operands.length > 2)
        throw usage("copy takes two arguments, FROM_URL and TO_URL.");
      return { name, from: first, to: second };
    default:
      // The word is not repeated, in case it is a token.
      throw usage("The commands are playground, backup and copy.");
  }
}

function usage(problem: string): HostError {
  return new HostError(`${problem} See battleship-bot --help.`);
}
