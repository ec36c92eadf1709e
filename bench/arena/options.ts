import { HUNT_RULES, type Ruleset, RULESETS } from "../../src/game/rules.ts";
import { type Level, LEVELS } from "../../src/game/terms.ts";
import { oneOf, readFlags, UsageError, wholeNumber } from "../flags.ts";
import { type Layout, LAYOUTS } from "./layouts.ts";

export interface Options {
  readonly rulesName: string;
  readonly rules: Ruleset;
  readonly level: Level;
  readonly games: number | undefined;
  readonly seed: number;
  readonly fleetFile: string | undefined;
  readonly layout: Layout;
  readonly review: boolean;
  readonly json: boolean;
  readonly trace: boolean;
}

export const DEFAULT_GAMES = 1000;
const MAX_GAMES = 1_000_000;
const RULES: Readonly<Record<string, Ruleset>> = { ...RULESETS, hunt: HUNT_RULES };

export const USAGE = `Usage: npm run arena -- [options]
Measures how many shots the computer takes to sink a fleet.

  --rules NAME    ${Object.keys(RULES).join(", ")} (default classic)
  --level NAME    ${LEVELS.join(", ")} (default admiral)
  --games N       default ${DEFAULT_GAMES}, or one for each fleet in the file
  --seed S        a whole number (default 1); every level meets the same fleets
  --fleets FILE   one fleet a line, such as "ha1 ha3 vg2"; repeated if there are more games
  --layout NAME   how fleets are dealt: ${LAYOUTS.join(", ")} (default uniform);
                  where ships may not touch, huddled is the same as apart
  --review        also review each game, and report mean skill and luck
  --json          print one JSON object
  --trace         also list the cells fired at in each game`;

const FLAGS = {
  rules: { type: "string", default: "classic" },
  level: { type: "string", default: "admiral" },
  games: { type: "string" },
  seed: { type: "string", default: "1" },
  fleets: { type: "string" },
  layout: { type: "string" },
  review: { type: "boolean", default: false },
  json: { type: "boolean", default: false },
  trace: { type: "boolean", default: false },
  help: { type: "boolean", short: "h", default: false },
} as const;

export function parseOptions(args: string[]): Options | "help" {
  const flags = readFlags(args, FLAGS, USAGE);
  if (flags.help) return "help";
  if (flags.fleets !== undefined && flags.layout !== undefined)
    throw new UsageError("--fleets and --layout both say where the ships lie. Give one of them.");
  return {
    rulesName: flags.rules,
    rules: RULES[oneOf("rules", flags.rules, Object.keys(RULES))]!,
    level: oneOf("level", flags.level, LEVELS),
    games: flags.games === undefined ? undefined : wholeNumber("games", flags.games, 1, MAX_GAMES),
    seed: wholeNumber("seed", flags.seed, 0, Number.MAX_SAFE_INTEGER),
    fleetFile: flags.fleets,
    layout: oneOf("layout", flags.layout ?? "uniform", LAYOUTS),
    review: flags.review,
    json: flags.json,
    trace: flags.trace,
  };
}
