import { fileURLToPath } from "node:url";
import { Presets, SingleBar } from "cli-progress";
import type { Message } from "../../src/playground/simulator/model.ts";
import type { Game } from "../../src/store/records/games.ts";
import { existingFile, readFlags, runScript, wholeNumber } from "../flags.ts";
import { shouldCount } from "./audit.ts";
import { buttonsOn } from "./buttons.ts";
import { type Findings, runTrial, type Trial } from "./trial.ts";

const SHOWN_FAULTS = 20;
const MAX_NUMBER = 999_999_999;

const USAGE = `Usage: npm run crash -- [options]
Kills a busy bot with SIGKILL, and checks that no answered move is lost, no result counts twice,
and no post is lost, doubled or left stale.

  --kills N    default 200
  --seed S     a whole number (default 1); it fixes the players' choices, not the deals or the timing
  --bot FILE   the bot to run (default src/main.ts); dist/main.js starts sooner`;

const FLAGS = {
  kills: { type: "string", default: "200" },
  seed: { type: "string", default: "1" },
  bot: { type: "string", default: fileURLToPath(new URL("../../src/main.ts", import.meta.url)) },
  help: { type: "boolean", short: "h", default: false },
} as const;

function parseTrial(args: string[]): Trial | "help" {
  const { kills, seed, bot, help } = readFlags(args, FLAGS, USAGE);
  if (help) return "help";
  return {
    kills: wholeNumber("kills", kills, 1, MAX_NUMBER),
    seed: wholeNumber("seed", seed, 0, MAX_NUMBER),
    bot: existingFile("bot", bot),
  };
}

/** The total, then how many there are of each kind. */
function breakdown(kinds: string[]): string {
  const counts = [...new Set(kinds)]
    .sort()
    .map((kind) => `${kinds.filter((it) => it === kind).length} ${kind}`);
  return kinds.length === 0 ? "0" : `${kinds.length} (${counts.join(", ")})`;
}

function kindOf({ match: { terms }, tournament, daily }: Game): string {
  return tournament ? "tournament" : daily ? "daily" : terms.pace === "slow" ? "slow duel" : terms.mode;
}

/** By its first button. A result line and a podium have only a link. */
function kindOfPost(message: Message): string {
  const action = buttonsOn(message)[0]?.press.action;
  if (action === undefined) return "result or podium";
  return action === "turn" ? "reminder" : action === "open" || action === "play" ? "call" : "board";
}

function describe({ kills, acknowledged, interrupted, channels, records, faults }: Findings): string {
  const games = [...(records?.games.values() ?? [])];
  return [
    `Kills          ${kills}`,
    `Acknowledged   ${breakdown(acknowledged.map(({ kind }) => kind))}`,
    `Interrupted    ${breakdown([...interrupted.values()])}`,
    `Games          ${breakdown(games.map(({ match }) => match.ending?.reason ?? "unfinished"))}`,
    `Results        ${breakdown(games.filter(shouldCount).map(kindOf))}`,
    `Posts          ${breakdown([...channels.posted.values()].map(kindOfPost))}`,
    `Faults         ${faults.length}`,
    ...faults.slice(0, SHOWN_FAULTS),
  ].join("\n");
}

async function run(trial: Trial): Promise<string> {
  const bar = new SingleBar(
    { clearOnComplete: true, linewrap: true, noTTYOutput: true, notTTYSchedule: 60_000 },
    Presets.shades_classic,
  );
  bar.start(trial.kills, 0);
  const findings = await runTrial({ ...trial, onKill: () => bar.increment() }).finally(() => bar.stop());
  process.exitCode = findings.faults.length === 0 ? 0 : 1;
  return describe(findings);
}

await runScript(USAGE, parseTrial, run);
