import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import type { Channel, User } from "../../src/playground/simulator/model.ts";
import type { Simulator } from "../../src/playground/simulator/simulator.ts";
import { addChannel, Crowd, mustBeServed } from "./crowd.ts";
import type { Plan } from "./plan.ts";
import { startBot } from "./rig.ts";
import { actionOf, isOver, moveOn, read, type Screen } from "./screen.ts";
import { sum } from "./statistics.ts";
import type { Workshop } from "./workshop.ts";

const THINKING_MS = [2000, 4000] as const;
const CALL_MS = 200;

export interface Saving {
  readonly ahead: number;
  readonly without: number;
  readonly ratio: number;
}

export interface Ahead {
  /** For each shot of a live duel, since no two take the same number. */
  readonly seconds: Saving;
  /** By each player of a slow duel, to fire. */
  readonly visits: number;
  readonly shotsInADuel: number;
}

interface Duel {
  readonly discord: Simulator;
  readonly channel: Channel;
  readonly panels: ReadonlyMap<User, Screen>;
  readonly aimsAhead: boolean;
  shots: number;
}

/** Time is scaled down, but the bot's own work is not, which counts against the shorter duel. */
export async function measureAhead(workshop: Workshop, { ahead: plan }: Plan): Promise<Ahead> {
  const rig = await startBot(workshop, undefined, { latencyMs: CALL_MS / plan.speedUp });
  const { discord } = rig;
  discord.messages.setMaxListeners(0);
  const crowd = new Crowd(discord, []);
  const all: Duel[] = [];

  async function open(pace: string, aimsAhead: boolean): Promise<Duel> {
    const channel = addChannel(discord, discord.directory.addGuild("Harbour"));
    const players = [discord.directory.addUser("Ada"), discord.directory.addUser("Ben")] as const;
    const table = crowd.seat(channel, () => [...players], { rules: plan.rules, pace });
    // The challenge, its acceptance, and each player's Ready.
    for (let taps = 0; taps < 4; taps++) mustBeServed(await table.tap());
    const panels = new Map(players.map((player) => [player, table.panelOf(player)!]));
    return { discord, channel, panels, aimsAhead, shots: 0 };
  }

  async function compare(pace: string, play: (duel: Duel) => Promise<number>): Promise<Saving> {
    const duels = await Promise.all(
      Array.from({ length: 2 * plan.duels }, (_, n) => open(pace, n % 2 === 0)),
    );
    const costs = await Promise.all(duels.map(play));
    all.push(...duels);
    const perShot = (aimsAhead: boolean): number =>
      sum(costs.filter((_, n) => duels[n]!.aimsAhead === aimsAhead)) /
      sum(duels.filter((duel) => duel.aimsAhead === aimsAhead).map(({ shots }) => shots));
    const [ahead, without] = [perShot(true), perShot(false)];
    return { ahead, without, ratio: ahead / without };
  }

  const seconds = await compare("live", (duel) => secondsOf(duel, plan.speedUp));
  const slow = await Promise.all(Array.from({ length: plan.duels }, () => open("slow", true)));
  const visits = sum(await Promise.all(slow.map(visitsOf))) / (2 * plan.duels);
  await rig.close();
  return { seconds, visits, shotsInADuel: sum(all.map(({ shots }) => shots)) / all.length };
}

/** Taps until a cell has been chosen, and gives the panel as that leaves it. */
async function shoot(duel: Duel, player: User, panel: Screen): Promise<Screen> {
  const move = moveOn(panel, duel.aimsAhead);
  if (!move) return panel;
  const answer = await duel.discord.client.forge(player, panel.message, move);
  if (answer.type !== "update") throw new Error(`${move} did not redraw its panel`);
  if (actionOf(move) !== "fire") return shoot(duel, player, read(answer.message));
  duel.shots++;
  return read(answer.message);
}

/** Each player thinks as soon as their panel lets them choose a cell. */
async function secondsOf(duel: Duel, speedUp: number): Promise<number> {
  const began = performance.now();
  const [least, most] = THINKING_MS;
  await Promise.all(
    [...duel.panels].map(async ([player, { message }]) => {
      const panel = (): Screen => read(duel.channel.messages.get(message.id)!);
      while (!isOver(panel())) {
        if (moveOn(panel(), duel.aimsAhead)) {
          await sleep((least + Math.random() * (most - least)) / speedUp);
          await shoot(duel, player, panel());
        } else await once(duel.discord.messages, "change", { signal: AbortSignal.timeout(10_000) });
      }
    }),
  );
  return ((performance.now() - began) * speedUp) / 1000;
}

/** The players look in by turns, and each does all that their panel allows. */
async function visitsOf(duel: Duel): Promise<number> {
  const players = [...duel.panels.keys()];
  for (let visits = 1; ; visits++) {
    const player = players[visits % 2]!;
    const answer = await duel.discord.client.command(player, duel.channel, { name: "battleship show" });
    if (answer.type !== "reply") throw new Error("`show` gave no panel");
    let panel = read(answer.message);
    if (!moveOn(panel, true)) throw new Error("A player who looks in has no move");
    while (moveOn(panel, duel.aimsAhead)) panel = await shoot(duel, player, panel);
    if (isOver(panel)) return visits;
  }
}
