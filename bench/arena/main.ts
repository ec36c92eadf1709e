import { Presets, SingleBar } from "cli-progress";
import { PUZZLE_SIZES } from "../../src/game/terms.ts";
import { runScript } from "../flags.ts";
import type { Timing } from "./figures.ts";
import { readFleets } from "./fleet-file.ts";
import { type MatchFigures, playMatches } from "./matches.ts";
import { type Figures, measure } from "./measure.ts";
import { DEFAULT_GAMES, DEFAULT_MATCHES, type Options, parseOptions, USAGE } from "./options.ts";
import { isSearcher } from "./players.ts";
import { describePuzzles, measurePuzzles } from "./puzzles.ts";

function run(options: Options): string {
  const { player } = options;
  if (options.puzzles) {
    const games = options.games ?? DEFAULT_GAMES;
    const figures = withProgress(games * PUZZLE_SIZES.length, (tick) =>
      PUZZLE_SIZES.map((size) => measurePuzzles(options, size, games, tick)),
    );
    return options.json ? JSON.stringify({ puzzles: figures }) : figures.map(describePuzzles).join("\n\n");
  }
  if (player) {
    const matches = options.games ?? DEFAULT_MATCHES;
    const figures = withProgress(matches, (tick) => playMatches(options, player, matches, tick));
    return options.json ? JSON.stringify(figures) : describeMatches(options, figures);
  }
  const fleets = options.fleetFile === undefined ? undefined : readFleets(options.fleetFile, options.rules);
  const games = options.games ?? fleets?.length ?? DEFAULT_GAMES;
  const figures = withProgress(games, (tick) => measure(options, games, fleets, tick));
  return options.json ? JSON.stringify(figures) : describe(options, figures);
}

function withProgress<T>(total: number, work: (tick: () => void) => T): T {
  // It draws on standard error, and only when that is a terminal. Line wrapping stays on, in case of Ctrl+C.
  const bar = new SingleBar(
    { clearOnComplete: true, linewrap: true, etaBuffer: 500 },
    Presets.shades_classic,
  );
  bar.start(total, 0);
  const result = work(() => bar.increment());
  bar.stop();
  return result;
}

const within = (value: number, error = 0): string => `${value.toFixed(2)} ± ${error.toFixed(2)}`;
const moveLine = ({ msPerMove, p99Ms }: Timing): string =>
  `Move    ${msPerMove.toFixed(3)} ms, p99 ${p99Ms.toFixed(3)} ms`;

function describe({ level, against, rulesName, layout, fleetFile, seed }: Options, figures: Figures): string {
  const { games, mean, stderr, skill, luck, shots = [] } = figures;
  const { salvos, firstWins, firstWinsStderr = 0, wins, winsStderr = 0 } = figures;
  const lines = [
    ...shots.map((cells, before) => `Game ${before + 1}: ${cells.join(" ")}`),
    `${level} on ${rulesName}, ${fleetFile ?? `${layout} fleets`}, seed ${seed}`,
    `Games   ${games}`,
    `Shots   ${within(mean, stderr)}`,
    moveLine(figures),
  ];
  if (salvos !== undefined) lines.push(`Salvos  ${within(salvos, figures.salvosStderr)}`);
  if (firstWins !== undefined)
    lines.push(`First   wins ${within(100 * firstWins, 100 * firstWinsStderr)}% of duels`);
  if (wins !== undefined) lines.push(`Wins    ${within(100 * wins, 100 * winsStderr)}% against ${against}`);
  if (skill !== undefined) lines.push(`Skill   ${skill.toFixed(1)}`);
  if (luck !== undefined) lines.push(`Luck    ${within(luck, figures.luckStderr)} hits`);
  return lines.join("\n");
}

function describeMatches({ rulesName, player, seed }: Options, figures: MatchFigures): string {
  const whose = player && isSearcher(player) ? "the player's" : "the admiral's";
  return [
    `admiral on ${rulesName}, against the model player "${player}", seed ${seed}: ${whose} shots in games 4 to 10`,
    `Matches ${figures.matches}`,
    `Shots   ${within(figures.mean, figures.stderr)} with memory`,
    `        ${within(figures.without, figures.withoutStderr)} without`,
    `Change  ${within(figures.change, figures.changeStderr)}`,
    moveLine(figures),
  ].join("\n");
}

await runScript(USAGE, parseOptions, run);
