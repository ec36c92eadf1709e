import type { Ahead } from "./ahead.ts";
import type { GameGrowth, LadderGrowth, Scaling } from "./growth.ts";
import type { Figures } from "./measure.ts";
import type { Memory } from "./memory.ts";
import type { Overload } from "./overload.ts";
import type { Pictures } from "./pictures.ts";
import type { Replays } from "./replays.ts";
import type { Speed } from "./speed.ts";
import type { Versus } from "./statistics.ts";

function figure(value: number): string {
  return value.toLocaleString("en", { maximumFractionDigits: value < 10 ? 2 : value < 100 ? 1 : 0 });
}

function percent(share: number): string {
  return `${(100 * share).toFixed(1)}%`;
}

function line(name: string, cells: readonly string[]): string {
  return `${name.padEnd(38)}${cells.map((cell) => cell.padStart(10)).join("")}`;
}

function ratioLine(name: string, first: number, second: number): string {
  const ratio = first / second;
  return line(`  ${name}`, [figure(first), figure(second), ratio.toFixed(2)]);
}

function row(name: string, measure: Versus | Scaling): string {
  return "bot" in measure
    ? ratioLine(name, measure.bot, measure.floor)
    : ratioLine(name, measure.large, measure.small);
}

function speedLines(title: string, speed: Speed): string[] {
  return [
    line(title, ["bot", "floor", "ratio"]),
    row("Interactions a second", speed.perSecond),
    row("CPU ms an interaction", speed.cpuMsEach),
    row("Calls an interaction", speed.callsEach),
    line("  The driver's load", [speed.driverLoad.bot, speed.driverLoad.floor].map(percent)),
    `  The rounds' ratios ran from ${speed.perSecondRange.map((ratio) => ratio.toFixed(2)).join(" to ")}.`,
    `  At half its rate it answers in ${figure(speed.p50Ms)} ms, p99 ${figure(speed.p99Ms)} ms.`,
    `  A shot takes ${figure(speed.tapsPerShot)} taps and ${figure(speed.callsPerShot)} Discord calls.`,
  ];
}

function memoryLines(memory: Memory): string[] {
  return [
    line("Resident MB", ["bot", "floor", "ratio"]),
    row("At the start", memory.atStartMb),
    row(`After ${figure(memory.interactions / 2)} interactions`, memory.halfwayMb),
    row(`After ${figure(memory.interactions)}`, memory.atEndMb),
    row("At the peak", memory.peakMb),
  ];
}

function gameLines(games: GameGrowth): string[] {
  return [
    line("Median ms, by stored games", [...games.sizes.toReversed().map(figure), "ratio"]),
    row("A shot", games.shot),
    row("stats", games.stats),
    row("The clock sweep", games.sweep),
    row("Start-up, timed once", games.startUp),
    `  A game and its player's record take ${figure(games.bytesPerGame)} bytes on disk.`,
  ];
}

function ladderLines(ladder: LadderGrowth): string[] {
  return [
    line("Median ms, by rated players", [...ladder.sizes.toReversed().map(figure), "ratio"]),
    row("leaderboard", ladder.leaderboard),
    row("Finishing a duel", ladder.finish),
    row("stats, with a rank", ladder.stats),
  ];
}

function overloadLines(overload: Overload): string[] {
  const { slowdown, shares, busyMs } = overload;
  const title = slowdown > 1 ? `Overload of a bot made ${slowdown} times as slow` : "Overload";
  return [
    `${title}, at ${figure(overload.load)} times the ${figure(overload.capacity)} interactions a second that it carries`,
    `  It served ${overload.served.toFixed(2)} of that.`,
    `  Of the taps: served ${percent(shares.served)}, busy ${percent(shares.busy)}, refused ${percent(shares.refused)}, unanswered ${percent(shares.unanswered)}.`,
    ...(busyMs ? [`  "Busy" came in ${figure(busyMs.p50)} ms, p99 ${figure(busyMs.p99)} ms.`] : []),
    `  The driver's load was ${percent(overload.driverLoad)}.`,
    `  It lost ${figure(overload.shotsLost)} of ${figure(overload.shotsConfirmed)} confirmed shots.`,
    `  It peaked at ${figure(overload.peakMb)} MB, and afterwards carried ${figure(overload.capacityAfter)} times its earlier rate.`,
  ];
}

function pictureLines(pictures: Pictures): string[] {
  const { cpuMsEach, largestKb, shotP50Ms: p50, shotP99Ms: p99 } = pictures;
  return [
    line("Ms for a shot, beside 50 people on", ["pictures", "emoji", "ratio"]),
    ratioLine("p50", p50.pictures, p50.emoji),
    ratioLine("p99", p99.pictures, p99.emoji),
    `  They had ${figure(pictures.perSecond)} pictures a second, and ${percent(pictures.shareInEmoji)} of their screens in emoji.`,
    `  A picture takes ${figure(cpuMsEach)} ms of CPU.`,
    `  The median was ${figure(pictures.medianKb)} kB, and the largest ${figure(largestKb)} kB.`,
  ];
}

function replayLines({ medianCpuMs, mostCpuMs, largestKb, peakBeforeMb, peakMb }: Replays): string[] {
  return [
    "Replays of classic games",
    `  One takes ${figure(medianCpuMs)} ms of CPU, and the dearest took ${figure(mostCpuMs)}. The largest was ${figure(largestKb)} kB.`,
    `  The bot peaked at ${figure(peakBeforeMb)} MB while they were played on pictures, and at ${figure(peakMb)} MB once they were shared.`,
  ];
}

function aheadLines({ seconds, visits, shotsInADuel: shots }: Ahead): string[] {
  return [
    line(`A duel of ${figure(shots)} shots, aiming`, ["ahead", "in turn", "ratio"]),
    ratioLine("Seconds", seconds.ahead * shots, seconds.without * shots),
    `  A slow duel takes each player ${figure(visits)} visits to fire, after the challenge.`,
  ];
}

export function describe(figures: Figures): string {
  const { length, machine, solo, duel, memory, games, ladder, overload, slowed, pictures, ahead } = figures;
  const sections = [
    [
      `A ${length} run on ${machine.cores} cores of ${machine.cpu}, Node.js ${machine.node}, load ${figure(machine.loadAtStart)} at the start`,
    ],
    solo && speedLines("Solo games, 50 at once", solo),
    duel && speedLines("Duels, 50 at once", duel),
    memory && memoryLines(memory),
    games && gameLines(games),
    ladder && ladderLines(ladder),
    overload && overloadLines(overload),
    slowed && overloadLines(slowed),
    pictures && pictureLines(pictures),
    figures.replays && replayLines(figures.replays),
    ahead && aheadLines(ahead),
  ];
  return sections.flatMap((lines) => lines?.join("\n") ?? []).join("\n\n");
}
