import { addChannel, Crowd, mustBeServed } from "./crowd.ts";
import type { Plan } from "./plan.ts";
import type { Pair, Rig } from "./rig.ts";
import { median, type Versus, versus } from "./statistics.ts";

const MODES = ["solo", "duel"] as const;
const READINGS = 100;
const SHARE_ON_PICTURES = 0.1;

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
  const bot = await follow(pair.bot, await crowdWithPictures(pair.bot, plan), plan);
  const floor = await follow(pair.floor, new Crowd(pair.floor.discord, MODES, plan.gamesAtOnce), plan);
  const compare = (when: keyof Course): Versus => versus(bot[when], floor[when]);
  return {
    interactions,
    atStartMb: compare("atStart"),
    halfwayMb: compare("halfway"),
    atEndMb: compare("atEnd"),
    peakMb: compare("peak"),
  };
}

/** Every ending has its picture, as by default, and some tables play on the `picture` theme. */
async function crowdWithPictures({ discord }: Rig, { gamesAtOnce }: Plan): Promise<Crowd> {
  const crowd = new Crowd(discord, MODES, gamesAtOnce);
  const guild = discord.directory.addGuild("Gallery");
  for (let seated = 0; seated < gamesAtOnce; seated++) {
    if (seated >= gamesAtOnce * SHARE_ON_PICTURES) crowd.addTable(true);
    else await crowd.seatOnTheme(addChannel(discord, guild, true), "picture");
  }
  return crowd;
}

/** Memory rises and falls with each collection, so a figure is the median over a tenth of the run. */
async function follow(rig: Rig, crowd: Crowd, { memoryInteractions: interactions }: Plan): Promise<Course> {
  const atStart = (await rig.usage()).residentMb;
  const readings: Promise<number>[] = [];
  let taps = 0;
  await crowd.flatOut(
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
