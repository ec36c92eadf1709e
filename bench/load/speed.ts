import { Crowd, forSeconds, mustBeServed } from "./crowd.ts";
import type { Plan } from "./plan.ts";
import { callsMade, type Pair, type Rig } from "./rig.ts";
import { median, percentile, sum, type Versus, versus } from "./statistics.ts";
import type { Mode } from "./table.ts";

export interface Speed {
  readonly perSecond: Versus;
  /** The lowest and highest ratio of one round. */
  readonly perSecondRange: readonly [number, number];
  readonly cpuMsEach: Versus;
  /** The share of its time that the driver's thread was at work. Near 1, it is the driver that sets the rate. */
  readonly driverLoad: Omit<Versus, "ratio">;
  readonly callsEach: Versus;
  readonly tapsPerShot: number;
  readonly callsPerShot: number;
  /** The bot's times to answer, at a steady half of its top rate. */
  readonly p50Ms: number;
  readonly p99Ms: number;
}

type Round = Record<"seconds" | "taps" | "shots" | "calls" | "cpuMs" | "driverSeconds", number>;

interface Side {
  readonly rig: Rig;
  readonly crowd: Crowd;
  readonly rounds: Round[];
}

export async function measureSpeed(pair: Pair, plan: Plan, mode: Mode): Promise<Speed> {
  const sideOf = (rig: Rig): Side => ({
    rig,
    crowd: new Crowd(rig.discord, [mode], plan.gamesAtOnce),
    rounds: [],
  });
  const bot = sideOf(pair.bot);
  const floor = sideOf(pair.floor);
  const compare = (figure: (side: Side) => number): Versus => versus(figure(bot), figure(floor));

  for (const side of [bot, floor]) await runFlatOut(side, plan.warmUpSeconds);
  for (let round = 0; round < plan.rounds; round++)
    for (const side of [bot, floor]) side.rounds.push(await runFlatOut(side, plan.roundSeconds));
  const perSecond = compare(per("taps", "seconds"));
  const waits = await runAtRate(bot, perSecond.bot / 2, 2 * plan.roundSeconds);

  const rate = ({ taps, seconds }: Round): number => taps / seconds;
  const ratios = bot.rounds.map((round, index) => rate(round) / rate(floor.rounds[index]!));
  const driverLoad = per("driverSeconds", "seconds");
  return {
    perSecond,
    perSecondRange: [Math.min(...ratios), Math.max(...ratios)],
    cpuMsEach: compare(per("cpuMs", "taps")),
    driverLoad: { bot: driverLoad(bot), floor: driverLoad(floor) },
    callsEach: compare(per("calls", "taps")),
    tapsPerShot: per("taps", "shots")(bot),
    callsPerShot: per("calls", "shots")(bot),
    p50Ms: median(waits),
    p99Ms: percentile(waits, 0.99),
  };
}

function per(what: keyof Round, unit: keyof Round): (side: Side) => number {
  return ({ rounds }) => sum(rounds.map((round) => round[what])) / sum(rounds.map((round) => round[unit]));
}

async function runFlatOut({ rig, crowd }: Side, seconds: number): Promise<Round> {
  const before = { ...(await rig.usage()), calls: callsMade(rig) };
  const driver = performance.eventLoopUtilization();
  let [taps, shots] = [0, 0];
  const hasTime = forSeconds(seconds);
  await crowd.flatOut(
    () => hasTime() || shots === 0,
    (tap) => {
      mustBeServed(tap);
      taps++;
      if (tap.action === "fire") shots++;
    },
  );
  const { active, idle } = performance.eventLoopUtilization(driver);
  return {
    seconds: (active + idle) / 1000,
    taps,
    shots,
    calls: callsMade(rig) - before.calls,
    cpuMs: (await rig.usage()).cpuMs - before.cpuMs,
    driverSeconds: active / 1000,
  };
}

/** Whoever is told "busy", or nothing, counts as having waited for all of Discord's three seconds. */
async function runAtRate({ crowd }: Side, perSecond: number, seconds: number): Promise<number[]> {
  const waits: number[] = [];
  await crowd.atRate(perSecond, seconds, ({ outcome, ms }) => waits.push(outcome === "served" ? ms : 3000));
  await crowd.settle();
  return waits;
}
