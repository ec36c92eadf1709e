import { Crowd, forSeconds, mustBeServed } from "./crowd.ts";
import type { Plan } from "./plan.ts";
import { callsMade, type Floor, type Rig, startBot, startFloor } from "./rig.ts";
import { median, percentile, sum, type Versus, versus } from "./statistics.ts";
import type { Mode } from "./table.ts";
import type { Workshop } from "./workshop.ts";

export interface Speed {
  readonly perSecond: Versus;
  /** The lowest and highest ratio of one round. */
  readonly perSecondRange: readonly [number, number];
  readonly cpuMsEach: Versus;
  /** The share of its time that the driver's thread was at work. Near 1, it is the driver that sets the rate. */
  readonly driverLoad: Omit<Versus, "ratio">;
  readonly callsEach: Versus;
  readonly bytesEach: Versus;
  readonly tapsPerShot: number;
  readonly callsPerShot: number;
  /** At half the floor's top rate. */
  readonly atFloorsHalf: Waits;
  /** At half the bot's. */
  readonly atOwnHalf: Waits;
}

/** Times to answer, when both sides are sent taps at one steady rate. */
export interface Waits {
  readonly perSecond: number;
  readonly p50Ms: Versus;
  readonly p99Ms: Versus;
}

type Round = Record<"seconds" | "taps" | "shots" | "calls" | "bytes" | "cpuMs" | "driverSeconds", number>;

interface Side {
  readonly rig: Rig;
  readonly crowd: Crowd;
  readonly rounds: Round[];
}

export async function measureSpeed(
  workshop: Workshop,
  replay: Floor,
  plan: Plan,
  mode: Mode,
): Promise<Speed> {
  const sideOf = (rig: Rig): Side => ({ rig, crowd: new Crowd(rig.discord, [mode]), rounds: [] });
  const bot = sideOf(await startBot(workshop));
  const floor = sideOf(await startFloor(workshop, replay));
  const inTurns = async (run: (side: Side) => Promise<unknown>): Promise<void> => {
    for (let round = 0; round < plan.rounds; round++) for (const side of [bot, floor]) await run(side);
  };
  const compare = (figure: (side: Side) => number): Versus => versus(figure(bot), figure(floor));

  for (const side of [bot, floor]) await runFlatOut(side, plan.warmUpSeconds);
  await inTurns(async (side) => side.rounds.push(await runFlatOut(side, plan.roundSeconds)));
  const perSecond = compare(per("taps", "seconds"));
  const waitsAt = async (rate: number): Promise<Waits> => {
    const rounds = new Map([bot, floor].map((side) => [side, [] as number[][]]));
    await inTurns(async (side) => rounds.get(side)!.push(await runAtRate(side, rate, plan.roundSeconds)));
    // The median round, since one stall of the driver would otherwise set the floor's figure, and flatter the bot.
    const at = (share: number): Versus =>
      compare((side) => median(rounds.get(side)!.map((waits) => percentile(waits, share))));
    return { perSecond: rate, p50Ms: at(0.5), p99Ms: at(0.99) };
  };
  const atOwnHalf = await waitsAt(perSecond.bot / 2);
  const atFloorsHalf = await waitsAt(perSecond.floor / 2);
  for (const { rig } of [bot, floor]) await rig.close();

  const rate = ({ taps, seconds }: Round): number => taps / seconds;
  const ratios = bot.rounds.map((round, index) => rate(round) / rate(floor.rounds[index]!));
  const driverLoad = per("driverSeconds", "seconds");
  return {
    perSecond,
    perSecondRange: [Math.min(...ratios), Math.max(...ratios)],
    cpuMsEach: compare(per("cpuMs", "taps")),
    driverLoad: { bot: driverLoad(bot), floor: driverLoad(floor) },
    callsEach: compare(per("calls", "taps")),
    bytesEach: compare(per("bytes", "taps")),
    tapsPerShot: per("taps", "shots")(bot),
    callsPerShot: per("calls", "shots")(bot),
    atFloorsHalf,
    atOwnHalf,
  };
}

function per(what: keyof Round, unit: keyof Round): (side: Side) => number {
  return ({ rounds }) => sum(rounds.map((round) => round[what])) / sum(rounds.map((round) => round[unit]));
}

async function runFlatOut({ rig, crowd }: Side, seconds: number): Promise<Round> {
  const before = { ...(await rig.usage()), calls: callsMade(rig), bytes: rig.bytesSent() };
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
    bytes: rig.bytesSent() - before.bytes,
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
