import { Presets, SingleBar } from "cli-progress";
import { runScript } from "../flags.ts";
import { readFleets } from "./fleet-file.ts";
import { type Figures, measure } from "./measure.ts";
import { DEFAULT_GAMES, type Options, parseOptions, USAGE } from "./options.ts";

function run(options: Options): string {
  const fleets = options.fleetFile === undefined ? undefined : readFleets(options.fleetFile, options.rules);
  const games = options.games ?? fleets?.length ?? DEFAULT_GAMES;

  // It draws on standard error, and only when that is a terminal. Line wrapping stays on, in case of Ctrl+C.
  const bar = new SingleBar(
    { clearOnComplete: true, linewrap: true, etaBuffer: 500 },
    Presets.shades_classic,
  );
  bar.start(games, 0);
  const figures = measure(options, games, fleets, () => bar.increment());
  bar.stop();
  return options.json ? JSON.stringify(figures) : describe(options, figures);
}

function describe({ level, rulesName, layout, fleetFile, seed }: Options, figures: Figures): string {
  const { games, mean, stderr, msPerMove, p99Ms, skill, luck, luckStderr, shots = [] } = figures;
  const lines = [
    ...shots.map((cells, before) => `Game ${before + 1}: ${cells.join(" ")}`),
    `${level} on ${rulesName}, ${fleetFile ?? `${layout} fleets`}, seed ${seed}`,
    `Games   ${games}`,
    `Shots   ${mean.toFixed(2)} ± ${stderr.toFixed(2)}`,
    `Move    ${msPerMove.toFixed(3)} ms, p99 ${p99Ms.toFixed(3)} ms`,
  ];
  if (skill !== undefined)
    lines.push(`Skill   ${skill.toFixed(1)}`, `Luck    ${luck?.toFixed(2)} ± ${luckStderr?.toFixed(2)} hits`);
  return lines.join("\n");
}

await runScript(USAGE, parseOptions, run);
