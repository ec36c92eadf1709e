import { Crowd, mustBeServed } from "./crowd.ts";
import type { Plan } from "./plan.ts";
import type { Pair, Rig } from "./rig.ts";
import { median, type Versus, versus } from "./statistics.ts";

const READINGS = 100;

export interface Memory {
  readonly interactions: number;
  readonly atStartMb: Versus;
  readonly halfwayMb: Versus;
  readonly atEndMb: Versus;
  readonly peakMb: Versus;
}

type Course = Record<"atStart" | "halfway" | "atEnd" | "peak", number>;

export async function measureMemory(pair: Pair, plan: Plan): Promise<Memory> {
  const interactions = plan.memoryInteractions;
  const bot = await follow(pair.bot, plan);
  const floor = await follow(pair.floor, plan);
  const compare = (when: keyof Course): Versus => versus(bot[when], floor[when]);
  return {
    interactions,
    atStartMb: compare("atStart"),
    halfwayMb: compare("halfway"),
    atEndMb: compare("atEnd"),
    peakMb: compare("peak"),
  };
}

/** Memory rises and falls with each collection, so a figure is the median over a tenth of the run. */
async function follow(rig: Rig, { memoryInteractions: interactions, gamesAtOnce }: Plan): Promise<Course> {
  const atStart = (await rig.usage()).residentMb;
  const readings: Promise<number>[] = [];
  let taps = 0;
  await new Crowd(rig.discord, ["solo", "duel"], gamesAtOnce).flatOut(
    () => taps < interactions,
    (tap) => {
      mustBeServed(tap);
      if (++taps % (interactions / READINGS) === 0) readings.push(rig.usage().then((it) => it.residentMb));
    },
  );
  const resident = await Promise.all(readings);
  const { peakMb: peak } = await rig.usage();
  const upTo = (share: number): number => median(resident.slice((share - 0.1) * READINGS, share * READINGS));
  return { atStart, halfway: upTo(0.5), atEnd: upTo(1), peak };
}
