import { HUNT_RULES, type Ruleset, RULESETS } from "../../src/game/board/rules.ts";
import { type Level, LEVELS } from "../../src/game/terms.ts";
import { oneOf, readFlags, UsageError, wholeNumber } from "../flags.ts";
import { type Clock, cpuClock, wallClock } from "./figures.ts";
import { type Layout, LAYOUTS } from "./layouts.ts";
import { MODEL_PLAYERS, type ModelPlayer } from "./players.ts";

export interface Options {
  readonly rulesName: string;
  readonly rules: Ruleset;
  readonly level: Level;
  readonly games: number | undefined;
  readonly seed: number;
  readonly fleetFile: string | undefined;
  readonly layout: Layout;
  readonly salvo: boolean;
  /** The other level in a duel of salvos. */
  readonly against: Level;
  /** The model player of a match, if matches are asked for. */
  readonly player: ModelPlayer | undefined;
  readonly clock: Clock;
  /** Whether to measure the puzzle, and not the computer. */
  readonly puzzles: boolean;
  readonly review: boolean;
  readonly json: boolean;
  readonly trace: boolean;
}

export const DEFAULT_GAMES = 1000;
export const DEFAULT_MATCHES = 100;
const MAX_GAMES = 1_000_000;
const SALVO_RULES = ["quick", "classic"];
const RULES: Readonly<Record<string, Ruleset>> = { ...RULESETS, hunt: HUNT_RULES };

export const USAGE = `Usage: npm run arena -- [options]
Measures how many shots the computer takes to sink a fleet.

  --rules NAME    ${Object.keys(RULES).join(", ")} (default classic);
                  hunt is seabattle without marked water, played until the fleet sinks
  --level NAME    ${LEVELS.join(", ")} (default admiral)
  --games N       default ${DEFAULT_GAMES}, or one for each fleet in the file
  --seed S        a whole number (default 1); every level meets the same fleets
  --fleets FILE   one fleet a line, such as "ha1 ha3 vg2"; repeated if there are more games
  --layout NAME   how fleets are dealt: ${LAYOUTS.join(", ")} (default uniform);
                  a border ship lies wholly on the border, an edges ship meets it, an inland ship avoids it,
                  a corners ship meets a corner's 2×2 cells, and an across ship lies along a row;
                  apart ships do not touch, and huddled ones do, if the rules let them
  --salvo         fire full salvos, and also play duels of salvos
  --against NAME  the other level in those duels (default the same)
  --player NAME   play matches of ten games against a model player, with memory and without;
                  --games then counts matches (default ${DEFAULT_MATCHES}). One of:
                  ${MODEL_PLAYERS.join(", ")}
  --puzzles       deal puzzles of each size instead, and report how often each way of playing
                  solves them; goes with --games, --seed, --cpu and --json
  --cpu           time moves by the CPU that they use, not by the clock
  --review        also review each game, and report mean skill and luck
  --json          print one JSON object, with games, mean, stderr, msPerMove and p99Ms; other options add
                  skill, luck and luckStderr (--review), salvos and firstWins (--salvo), wins (--against),
                  shots (--trace), or give matches, mean, without and change (--player) or puzzles;
                  "npm run --silent arena" keeps npm's own banner out of it
  --trace         also list the cells fired at in each game

A bad option, or a bad line in the file, is named, and the exit code is 2.`;

const FLAGS = {
  rules: { type: "string", default: "classic" },
  level: { type: "string", default: "admiral" },
  games: { type: "string" },
  seed: { type: "string", default: "1" },
  fleets: { type: "string" },
  layout: { type: "string" },
  salvo: { type: "boolean", default: false },
  against: { type: "string" },
  player: { type: "string" },
  puzzles: { type: "boolean", default: false },
  cpu: { type: "boolean", default: false },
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
  if (flags.salvo && !SALVO_RULES.includes(flags.rules))
    throw new UsageError(`--salvo is played under ${SALVO_RULES.join(" or ")} rules.`);
  if (flags.against !== undefined && !flags.salvo) throw new UsageError("--against goes with --salvo.");
  if (flags.puzzles) {
    const other = (["fleets", "layout", "salvo", "player", "review", "trace"] as const).find(
      (flag) => flags[flag],
    );
    if (other) throw new UsageError(`--puzzles deals its own fleets, so it does not go with --${other}.`);
  }
  if (flags.player !== undefined) {
    const other = (["fleets", "layout", "against", "review", "trace"] as const).find((flag) => flags[flag]);
    if (other) throw new UsageError(`--player plays whole matches, so it does not go with --${other}.`);
    if (flags.level !== "admiral") throw new UsageError("--player measures memory, which only admiral has.");
  }
  return {
    rulesName: flags.rules,
    rules: RULES[oneOf("rules", flags.rules, Object.keys(RULES))]!,
    level: oneOf("level", flags.level, LEVELS),
    games: flags.games === undefined ? undefined : wholeNumber("games", flags.games, 1, MAX_GAMES),
    seed: wholeNumber("seed", flags.seed, 0, Number.MAX_SAFE_INTEGER),
    fleetFile: flags.fleets,
    layout: oneOf("layout", flags.layout ?? "uniform", LAYOUTS),
    salvo: flags.salvo,
    against: oneOf("against", flags.against ?? flags.level, LEVELS),
    player: flags.player === undefined ? undefined : oneOf("player", flags.player, MODEL_PLAYERS),
    clock: flags.cpu ? cpuClock : wallClock,
    puzzles: flags.puzzles,
    review: flags.review,
    json: flags.json,
    trace: flags.trace,
  };
}
