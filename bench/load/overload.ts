import { heldSeat } from "../../src/game/match/match.ts";
import { cellsFiredBy } from "../../src/game/match/seas.ts";
import { parseId } from "../../src/render/ids.ts";
import { games } from "../../src/store/records/games.ts";
import { openDatabase } from "../../src/store/open.ts";
import { Store } from "../../src/store/store.ts";
import { Crowd, forSeconds, mustBeServed, type OnTap } from "./crowd.ts";
import type { Plan } from "./plan.ts";
import { startBot } from "./rig.ts";
import { median, percentile } from "./statistics.ts";
import type { Tap } from "./table.ts";
import type { Workshop } from "./workshop.ts";

const OVERLOAD = 2;
/** On few cores the simulator may not manage twice what the bot carries, but it does for one slowed this much. */
export const SLOWDOWN = 3;

type Outcomes = Record<Tap["outcome"], number>;

export interface Overload {
  readonly slowdown: number;
  /** Interactions a second that the bot carries, half of its games solo and half duels. */
  readonly capacity: number;
  /** The rate that was offered, over `capacity`. */
  readonly load: number;
  /** The share of its time that the driver's thread was at work. Near 1, answers wait for it to read them. */
  readonly driverLoad: number;
  readonly shares: Outcomes;
  /** The rate that was served, over `capacity`. */
  readonly served: number;
  /** Absent if nobody was told that the bot was busy. */
  readonly busyMs: { readonly p50: number; readonly p99: number } | undefined;
  readonly shotsConfirmed: number;
  /** Shots that a player saw made, and that the database lacks once the bot is killed. */
  readonly shotsLost: number;
  readonly peakMb: number;
  /** The rate that it carries afterwards, over `capacity`. */
  readonly capacityAfter: number;
}

export async function measureOverload(workshop: Workshop, plan: Plan, slowdown = 1): Promise<Overload> {
  const { overloadSeconds: seconds } = plan;
  const file = workshop.newFile("sqlite");
  const rig = await startBot(workshop, file, { slowdown });
  const crowd = new Crowd(rig.discord, ["solo", "duel"], plan.gamesAtOnce);
  const flatOut = async (span: number, onTap: OnTap): Promise<number> => {
    let taps = 0;
    const began = performance.now();
    await crowd.flatOut(forSeconds(span), (tap) => {
      onTap(tap);
      if (tap.outcome === "served") taps++;
    });
    return (1000 * taps) / (performance.now() - began);
  };
  await flatOut(plan.warmUpSeconds, mustBeServed);
  await crowd.grow(plan.overloadGames);
  const capacity = await flatOut(plan.roundSeconds, mustBeServed);

  const taps: Tap[] = [];
  const driver = performance.eventLoopUtilization();
  await crowd.atRate(OVERLOAD * capacity, seconds, (tap) => taps.push(tap));
  const driverLoad = performance.eventLoopUtilization(driver).utilization;
  // Counted now, since what is served once the overload has stopped would flatter the rate.
  const servedInTime = taps.filter(({ outcome }) => outcome === "served").length;
  await crowd.settle();
  const capacityAfter = (await flatOut(plan.roundSeconds, () => {})) / capacity;
  const { peakMb } = await rig.usage();
  await rig.close();

  const ended = (outcome: Tap["outcome"]): Tap[] => taps.filter((tap) => tap.outcome === outcome);
  const [served, busy] = [ended("served"), ended("busy").map(({ ms }) => ms)];
  const shots = served.filter(({ action }) => action === "fire");
  return {
    slowdown,
    capacity,
    load: taps.length / seconds / capacity,
    driverLoad,
    shares: {
      served: served.length / taps.length,
      busy: busy.length / taps.length,
      refused: ended("refused").length / taps.length,
      unanswered: ended("unanswered").length / taps.length,
    },
    served: servedInTime / seconds / capacity,
    busyMs: busy.length > 0 ? { p50: median(busy), p99: percentile(busy, 0.99) } : undefined,
    shotsConfirmed: shots.length,
    shotsLost: await countLost(file, shots),
    peakMb,
    capacityAfter,
  };
}

async function countLost(file: string, shots: readonly Tap[]): Promise<number> {
  const database = await openDatabase(`sqlite://${file}`);
  const store = new Store(database);
  let lost = 0;
  for (const { button = "", player } of shots) {
    const press = parseId(button);
    if (press?.action !== "fire") throw new Error(`${button} is not a shot`);
    const game = await store.get(games.at(press.args.game));
    const seat = game && heldSeat(game.match, player.id);
    const fired = game && seat !== undefined ? cellsFiredBy(game.match, seat) : [];
    if (!fired.includes(press.args.cell)) lost++;
  }
  await database.close();
  return lost;
}
