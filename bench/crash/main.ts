import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { Presets, SingleBar } from "cli-progress";
import { shouldCount } from "./audit.ts";
import { type Findings, runTrial, type Trial } from "./trial.ts";

const SHOWN_FAULTS = 20;

const USAGE = `Usage: npm run crash -- [options]
Kills a busy bot with SIGKILL, and checks that no answered move is lost and no result counts twice.

  --kills N    default 200
  --seed S     a whole number (default 1); it fixes the players' choices, not the deals or the timing
  --bot FILE   the bot to run (default src/main.ts); dist/main.js starts sooner`;

const FLAGS = {
  kills: { type: "string", default: "200" },
  seed: { type: "string", default: "1" },
  bot: { type: "string", default: fileURLToPath(new URL("../../src/main.ts", import.meta.url)) },
  help: { type: "boolean", short: "h", default: false },
} as const;

function readTrial(): Trial {
  try {
    const { kills, seed, bot, help } = parseArgs({ options: FLAGS }).values;
    if (help) {
      console.log(USAGE);
      process.exit();
    }
    if (!existsSync(bot)) throw new Error(`--bot names ${bot}, which does not exist.`);
    return { kills: wholeNumber("kills", kills, 1), seed: wholeNumber("seed", seed, 0), bot: resolve(bot) };
  } catch (error) {
    console.error(`${(error as Error).message}\n\n${USAGE}`);
    process.exit(2);
  }
}

function wholeNumber(flag: string, text: string, least: number): number {
  if (/^\d{1,9}$/.test(text) && Number(text) >= least) return Number(text);
  throw new Error(`--${flag} must be a whole number from ${least} to 999999999, not "${text}".`);
}

/** The total, then how many there are of each kind. */
function breakdown(kinds: string[]): string {
  const counts = [...new Set(kinds)]
    .sort()
    .map((kind) => `${kinds.filter((it) => it === kind).length} ${kind}`);
  return kinds.length === 0 ? "0" : `${kinds.length} (${counts.join(", ")})`;
}

function describe({ kills, acknowledged, interrupted, records, faults }: Findings): string {
  const games = [...(records?.games.values() ?? [])];
  return [
    `Kills          ${kills}`,
    `Acknowledged   ${breakdown(acknowledged.map(({ kind }) => kind))}`,
    `Interrupted    ${breakdown([...interrupted.values()])}`,
    `Games          ${breakdown(games.map(({ ending }) => ending?.reason ?? "unfinished"))}`,
    `Results        ${breakdown(games.filter(shouldCount).map(({ mode }) => mode))}`,
    `Faults         ${faults.length}`,
    ...faults.slice(0, SHOWN_FAULTS),
  ].join("\n");
}

const trial = readTrial();
const bar = new SingleBar(
  { clearOnComplete: true, linewrap: true, noTTYOutput: true, notTTYSchedule: 60_000 },
  Presets.shades_classic,
);
bar.start(trial.kills, 0);
const findings = await runTrial({ ...trial, onKill: () => bar.increment() }).finally(() => bar.stop());
console.log(describe(findings));
process.exitCode = findings.faults.length === 0 ? 0 : 1;
