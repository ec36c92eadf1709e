import { cpus, loadavg } from "node:os";
import { type GameGrowth, type LadderGrowth, measureGames, measureLadder } from "./growth.ts";
import { measureMemory, type Memory } from "./memory.ts";
import type { Options, Part } from "./options.ts";
import { measureOverload, type Overload, SLOWDOWN } from "./overload.ts";
import { PLANS } from "./plan.ts";
import { record } from "./recording.ts";
import type { Floor } from "./rig.ts";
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
}

export interface Figures extends Partial<Parts> {
  readonly length: Options["length"];
  readonly floor: Options["floor"];
  readonly machine: {
    readonly cpu: string;
    readonly cores: number;
    readonly node: string;
    readonly loadAtStart: number;
  };
}

export async function measure(
  workshop: Workshop,
  { parts, length, floor }: Options,
  onPart: (part: Part) => void,
): Promise<Figures> {
  const plan = PLANS[length];
  const machine = {
    cpu: cpus()[0]?.model ?? "unknown",
    cores: cpus().length,
    node: process.version,
    loadAtStart: loadavg()[0] ?? 0,
  };
  let recorded: Promise<string> | undefined;
  const replay = async (): Promise<Floor> => ({
    recording: await (recorded ??= record(workshop, plan.recordedGames)),
    isTuned: floor === "tuned",
  });
  const measures: { [P in Part]: () => Promise<Parts[P]> } = {
    solo: async () => measureSpeed(workshop, await replay(), plan, "solo"),
    duel: async () => measureSpeed(workshop, await replay(), plan, "duel"),
    memory: async () => measureMemory(workshop, await replay(), plan),
    games: () => measureGames(workshop, plan),
    ladder: () => measureLadder(workshop, plan),
    overload: () => measureOverload(workshop, plan),
    slowed: () => measureOverload(workshop, plan, SLOWDOWN),
  };

  const figures: Figures = { length, floor, machine };
  for (const part of parts) {
    onPart(part);
    Object.assign(figures, { [part]: await measures[part]() });
  }
  return figures;
}
