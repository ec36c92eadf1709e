import { readFileSync } from "node:fs";
import { readConfig, readDatabaseUrl, readLogLevel } from "./config.ts";
import { LoginError } from "../discord/gateway/login-error.ts";
import { type Command, HELP, parseArguments } from "./arguments.ts";
import { type Environment, readEnvironment } from "./environment.ts";
import { HostError } from "./host-error.ts";
import { createLogger } from "./logger.ts";
import { findMisplacedToken } from "./misplaced-token.ts";
import { StorageError } from "../store/database.ts";

const GET_TOKEN = "Get one from your application's Bot page at https://discord.com/developers/applications.";
const NO_TOKEN = `No DISCORD_TOKEN is set, so this is the playground. To play on Discord:
1. Create an application at https://discord.com/developers/applications, and press Reset Token on its Bot page.
2. Save the line DISCORD_TOKEN=your-token in a file named .env in this folder, and start again.
`;

// Each command loads only what it runs: a bot on Discord never holds the playground in memory.
async function perform(command: Command): Promise<void> {
  switch (command.name) {
    case "help":
      return console.log(HELP);
    case "version":
      return console.log(
        JSON.parse(readFileSync(new URL("../../package.json", import.meta.url), "utf8")).version,
      );
    case "run":
      return run(command.port, environment());
    case "playground":
      return play(command.port, environment());
    case "backup":
      return (await import("./maintenance.ts")).runBackup(readDatabaseUrl(environment()), command.file);
    case "copy":
      return (await import("./maintenance.ts")).runCopy(command.from, command.to);
  }
}

async function run(port: number | undefined, env: Environment): Promise<void> {
  const config = readConfig(env);
  if (config.token) return (await import("./run-bot.ts")).runBot(config.token, config);

  const nearMiss = findMisplacedToken(".", process.env);
  if (env["NODE_ENV"] === "production")
    throw new HostError(`DISCORD_TOKEN is not set. ${nearMiss ?? GET_TOKEN}`);
  console.log(nearMiss ? `No DISCORD_TOKEN is set, so this is the playground. ${nearMiss}\n` : NO_TOKEN);
  return play(port, env);
}

async function play(port: number | undefined, env: Environment): Promise<void> {
  return (await import("./run-playground.ts")).runPlayground(port, readLogLevel(env) ?? "warn");
}

function environment(): Environment {
  const env = readEnvironment(".env", process.env);
  // discord.js reads these by itself, and crashes on a blank one.
  for (const name of ["SHARDS", "SHARD_COUNT", "SHARDING_MANAGER"]) delete process.env[name];
  return env;
}

// A line that cannot be written, as on a full disk, is dropped. Unheard, the error would end the process.
for (const stream of [process.stdout, process.stderr]) stream.on("error", () => {});

try {
  await perform(parseArguments(process.argv.slice(2)));
} catch (err) {
  if (err instanceof HostError || err instanceof LoginError || err instanceof StorageError)
    console.error(err.message);
  else createLogger("fatal").fatal({ err }, "Crashed");
  process.exitCode = 1;
}
// A login that was interrupted, or work that outlasted its time limit, would keep the process alive.
process.exit();
