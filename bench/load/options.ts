import { existingFile, oneOf, readFlags, wholeNumber } from "../flags.ts";
import { PLANS } from "./plan.ts";

/** In the order that they run. */
export const PARTS = [
  "memory",
  "solo",
  "duel",
  "games",
  "ladder",
  "overload",
  "slowed",
  "pictures",
  "replays",
  "ahead",
] as const;
export type Part = (typeof PARTS)[number];

const LENGTHS = Object.keys(PLANS) as (keyof typeof PLANS)[];

export interface Options {
  readonly parts: readonly Part[];
  readonly length: keyof typeof PLANS;
  readonly bot: string | undefined;
  /** In MB. */
  readonly heap: number | undefined;
  readonly json: boolean;
}

export const USAGE = `Usage: npm run bench -- [options]
Measures the built bot against a bare discord.js bot, on the simulator.

  --only PARTS    some of ${PARTS.join(",")} (default all)
  --length NAME   full (default, 10 minutes or more), short, or tiny, which shows only that it runs
  --bot FILE      measure this main.js, in place of building dist/main.js
  --heap MB       run the bot with this --max-old-space-size, as a host may
  --json          print one JSON object; npm run --silent keeps npm's banner out of it`;

const FLAGS = {
  only: { type: "string", default: PARTS.join() },
  length: { type: "string", default: "full" },
  bot: { type: "string" },
  heap: { type: "string" },
  json: { type: "boolean", default: false },
  help: { type: "boolean", short: "h", default: false },
} as const;

export function parseOptions(args: string[]): Options | "help" {
  const { only, length, bot, heap, json, help } = readFlags(args, FLAGS, USAGE);
  if (help) return "help";
  const asked = only.split(",").map((part) => oneOf("only", part, PARTS));
  return {
    parts: PARTS.filter((part) => asked.includes(part)),
    length: oneOf("length", length, LENGTHS),
    bot: bot === undefined ? undefined : existingFile("bot", bot),
    heap: heap === undefined ? undefined : wholeNumber("heap", heap, 64, 65_536),
    json,
  };
}
