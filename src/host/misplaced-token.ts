import { readdirSync } from "node:fs";
import { join } from "node:path";
import { readEnvironment, readText } from "./environment.ts";
import { BOT_TOKEN } from "./logger.ts";

const LIKELY_NAME = /^(DISCORD.?)?(BOT.?)?TOKEN$/i;

/** Says where the token seems to be, when DISCORD_TOKEN has none. It names places, never a value. */
export function findMisplacedToken(folder: string, real: NodeJS.ProcessEnv): string | undefined {
  const dotEnv = join(folder, ".env");
  if (readEnvironment(dotEnv, {})["DISCORD_TOKEN"]) {
    return "A blank DISCORD_TOKEN in the environment hides the one in .env. Unset it, or put the token there.";
  }
  const settings = Object.entries(readEnvironment(dotEnv, real));
  const [name] = settings.find(([key, value]) => LIKELY_NAME.test(key) || value.search(BOT_TOKEN) >= 0) ?? [];
  if (name && name.search(BOT_TOKEN) < 0)
    return `${name} is set, but the bot reads DISCORD_TOKEN. Rename it.`;

  for (const file of readdirSync(folder).filter((entry) => /(^|\.)env(\.|$)/i.test(entry))) {
    const path = join(folder, file);
    if (readText(path).search(BOT_TOKEN) < 0 && !readEnvironment(path, {})["DISCORD_TOKEN"]) continue;
    return file === ".env"
      ? "There is a token in .env, but its line must begin with DISCORD_TOKEN=."
      : `There is a token in ${file}, but the bot reads only a file named .env. Rename it.`;
  }
  return undefined;
}
