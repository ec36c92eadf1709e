import type { GameGrowth, LadderGrowth, Scaling } from "./growth.ts";
import type { Figures } from "./measure.ts";
import type { Memory } from "./memory.ts";
import type { Overload } from "./overload.ts";
import type { Speed, Waits } from "./speed.ts";
import type { Versus } from "./statistics.ts";

/** The ratio that the bot must reach, and the one that it aims for. */
type Goal = readonly [must: number, aim: number];

const GOALS = {
  rate: [0.6, 0.85],
  wait: [3, 1.5],
  memory: [1.5, 1.15],
  games: [1.3, 1.05],
  ladder: [2, 1.1],
} as const satisfies Record<string, Goal>;

function verdict(ratio: number, [must, aim]: Goal): string {
  const meets = (bound: number): boolean => (aim > must ? ratio >= bound : ratio <= bound);
  if (meets(aim)) return `meets the aim of ${aim}`;
  return meets(must) ? `meets ${must}, short of the aim of ${aim}` : `MISSES ${must}`;
}

function figure(value: number): string {
  return value.toLocaleString("en", { maximumFractionDigits: value < 10 ? 2 : value < 100 ? 1 : 0 });
}

function percent(share: number): string {
  return `${(100 * share).toFixed(1)}%`;
}

function line(name: string, cells: readonly string[], note = ""): string {
  return `${name.padEnd(38)}${cells.map((cell) => cell.padStart(10)).join("")}  ${note}`.trimEnd();
}

function row(name: string, measure: Versus | Scaling, goal?: Goal): string {
  const values = "bot" in measure ? [measure.bot, measure.floor] : [measure.large, measure.small];
  return line(
    `  ${name}`,
    [...values.map(figure), measure.ratio.toFixed(2)],
    goal && verdict(measure.ratio, goal),
  );
}

function waitLines({ perSecond, p50Ms, p99Ms }: Waits, goal?: Goal): string[] {
  return [row(`p99 ms to answer, at ${figure(perSecond)} a second`, p99Ms, goal), row("  p50 ms", p50Ms)];
}

function speedLines(title: string, speed: Speed): string[] {
  return [
    line(title, ["bot", "floor", "ratio"]),
    row("Interactions a second", speed.perSecond, GOALS.rate),
    ...waitLines(speed.atFloorsHalf, GOALS.wait),
    ...waitLines(speed.atOwnHalf),
    row("CPU ms an interaction", speed.cpuMsEach),
    row("Calls an interaction", speed.callsEach),
    row("Bytes sent an interaction", speed.bytesEach),
    line("  The driver's load", [speed.driverLoad.bot, speed.driverLoad.floor].map(percent)),
    `  The rounds' ratios ran from ${speed.perSecondRange.map((ratio) => ratio.toFixed(2)).join(" to ")}.`,
    `  A shot takes ${figure(speed.tapsPerShot)} taps and ${figure(speed.callsPerShot)} Discord calls.`,
  ];
}

function memoryLines(memory: Memory): string[] {
  return [
    line("Resident MB", ["bot", "floor", "ratio"]),
    row("At the start", memory.atStartMb),
    row(`After ${figure(memory.interactions / 2)} interactions`, memory.halfwayMb),
    row(`After ${figure(memory.interactions)}`, memory.atEndMb, GOALS.memory),
    row("At the peak", memory.peakMb),
  ];
}

function gameLines(games: GameGrowth): string[] {
  return [
    line("Median ms, by stored games", [...games.sizes.toReversed().map(figure), "ratio"]),
    row("A shot", games.shot, GOALS.games),
    row("stats", games.stats, GOALS.games),
    row("The clock sweep", games.sweep, GOALS.games),
    row("Start-up", games.startUp, GOALS.games),
    `  A game and its player's record take ${figure(games.bytesPerGame)} bytes on disk.`,
  ];
}

function ladderLines(ladder: LadderGrowth): string[] {
  return [
    line("Median ms, by rated players", [...ladder.sizes.toReversed().map(figure), "ratio"]),
    row("leaderboard", ladder.leaderboard, GOALS.ladder),
    row("Finishing a duel", ladder.finish, GOALS.ladder),
    row("stats, with a rank", ladder.stats),
  ];
}

function overloadLines(overload: Overload): string[] {
  const { slowdown, shares, busyMs, residentMb: mb } = overload;
  const title = slowdown > 1 ? `Overload of a bot made ${slowdown} times as slow` : "Overload";
  return [
    `${title}, at ${figure(overload.load)} times the ${figure(overload.capacity)} interactions a second that it carries`,
    `  Served ${percent(shares.served)} (${figure(overload.servedPerSecond)} a second), busy ${percent(shares.busy)}, refused ${percent(shares.refused)}, unanswered ${percent(shares.unanswered)}.`,
    ...(busyMs ? [`  "Busy" came in ${figure(busyMs.p50)} ms, p99 ${figure(busyMs.p99)} ms.`] : []),
    `  The driver's load was ${percent(overload.driverLoad)}.`,
    `  It lost ${figure(overload.shotsLost)} of ${figure(overload.shotsConfirmed)} confirmed shots.`,
    `  Resident MB: ${figure(mb.before)} before, ${figure(mb.halfway)} halfway, ${figure(mb.atEnd)} at the end, ${figure(mb.peak)} at the peak.`,
    `  It recovered in ${figure(overload.recoverySeconds)} s, and then carried ${figure(overload.capacityAfter)} times its earlier rate.`,
  ];
}

export function describe({
  length,
  floor,
  machine,
  solo,
  duel,
  memory,
  games,
  ladder,
  overload,
  slowed,
}: Figures): string {
  const sections = [
    [
      `A ${length} run against the ${floor} floor, on ${machine.cores} cores of ${machine.cpu}, Node.js ${machine.node}, load ${figure(machine.loadAtStart)} at the start`,
    ],
    solo && speedLines("Solo games, 50 at once", solo),
    duel && speedLines("Duels, 50 at once", duel),
    memory && memoryLines(memory),
    games && gameLines(games),
    ladder && ladderLines(ladder),
    overload && overloadLines(overload),
    slowed && overloadLines(slowed),
  ];
  return sections.flatMap((lines) => lines?.join("\n") ?? []).join("\n\n");
}
