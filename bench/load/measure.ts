import { cpus, loadavg } from "node:os";
import { type Ahead, measureAhead } from "./ahead.ts";
import { type GameGrowth, type LadderGrowth, measureGames, measureLadder } from "./growth.ts";
import { measureMemory, type Memory } from "./memory.ts";
import type { Options, Part } from "./options.ts";
import { measureOverload, type Overload, SLOWDOWN } from "./overload.ts";
import { measurePictures, type Pictures } from "./pictures.ts";
import { PLANS } from "./plan.ts";
import { record } from "./recording.ts";
import { measureReplays, type Replays } from "./replays.ts";
import { type Pair, startBot, startFloor } from "./rig.ts";
import { measureSpeed, type Speed } from "./speed.ts";
import type { Workshop } from "./workshop.ts";

interface Parts {
  solo: Speed;
  duel: Speed;
  memory: Memory;
  games: GameGrowth;
  ladder: LadderGrowth;
  overload: Overload;
  slowed: Overload;
  pictures: Pictures;
  replays: Replays;
  ahead: Ahead;
}

export interface Figures extends Partial<Parts> {
  readonly length: Options["length"];
  readonly machine: {
    readonly cpu: string;
    readonly cores: number;
    readonly node: string;
    readonly loadAtStart: number;
  };
}

export async function measure(
  workshop: Workshop,
  { parts, length }: Options,
  onPart: (part: Part) => void,
): Promise<Figures> {
  const plan = PLANS[length];
  const machine = {
    cpu: cpus()[0]?.model ?? "unknown",
    cores: cpus().length,
    node: process.version,
    loadAtStart: loadavg()[0] ?? 0,
  };
  // One pair serves three parts. Memory comes first, since it must start afresh.
  let pair: Pair | undefined;
  const paired = async (): Promise<Pair> =>
    (pair ??= {
      floor: await startFloor(workshop, await record(workshop, plan.recordedGames)),
      bot: await startBot(workshop),
    });
  const measures: { [P in Part]: () => Promise<Parts[P]> } = {
    solo: async () => measureSpeed(await paired(), plan, "solo"),
    duel: async () => measureSpeed(await paired(), plan, "duel"),
    memory: async () => measureMemory(await paired(), plan),
    games: () => measureGames(workshop, plan),
    ladder: () => measureLadder(workshop, plan),
    overload: () => measureOverload(workshop, plan),
    slowed: () => measureOverload(workshop, plan, SLOWDOWN),
    pictures: () => measurePictures(workshop, plan),
    replays: () => measureReplays(workshop, plan),
    ahead: () => measureAhead(workshop, plan),
  };

  const figures: Figures = { length, machine };
  for (const part of parts) {
    onPart(part);
    Object.assign(figures, { [part]: await measures[part]() });
  }
  await Promise.all([pair?.bot.close(), pair?.floor.close()]);
  return figures;
}
