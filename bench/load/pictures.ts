import { setTimeout as sleep } from "node:timers/promises";
import type { Message } from "../../src/playground/simulator/model.ts";
import { addChannel, Crowd, forSeconds, mustBeServed } from "./crowd.ts";
import type { Plan } from "./plan.ts";
import { startBot } from "./rig.ts";
import { median, percentile } from "./statistics.ts";
import type { Workshop } from "./workshop.ts";

/** The crowd's pace is a quick player's. */
const TAPS_A_SECOND_EACH = 1;
const BYSTANDER_PAUSE_MS = 20;

export interface Beside {
  readonly pictures: number;
  readonly emoji: number;
  readonly ratio: number;
}

interface Side {
  readonly crowd: Crowd;
  cpuMs: number;
  /** The bystander's among them. */
  taps: number;
  waits: number[];
}

export interface Pictures {
  readonly perSecond: number;
  /** All that a picture adds, on every thread: its SVG, rasterising and the upload. */
  readonly cpuMsEach: number;
  readonly medianKb: number;
  readonly largestKb: number;
  /** Of the crowd's screens, those that went out in emoji instead. */
  readonly shareInEmoji: number;
  /** How long a shot takes to be saved and answered for someone else, by the crowd's theme. */
  readonly shotP50Ms: Beside;
  readonly shotP99Ms: Beside;
}

/** Fifty people play solo on pictures, and then fifty on emoji, by turns. One more times their own shots. */
export async function measurePictures(workshop: Workshop, plan: Plan): Promise<Pictures> {
  const rig = await startBot(workshop);
  const { discord } = rig;
  const guild = discord.directory.addGuild("Gallery");
  const bystander = new Crowd(discord, ["solo"]).addTable();

  async function crowdOn(theme: string): Promise<Side> {
    const crowd = new Crowd(discord, ["solo"]);
    for (let seated = 0; seated < plan.gamesAtOnce; seated++)
      await crowd.seatOnTheme(addChannel(discord, guild, theme === "picture"), theme);
    return { crowd, cpuMs: 0, taps: 0, waits: [] };
  }
  const [pictures, emoji] = [await crowdOn("picture"), await crowdOn("emoji")];

  const sizes = new Map<string, number>();
  let hadPicture: boolean[] = [];
  const watch = ({ attachments }: Message): void => {
    for (const { id, bytes } of attachments) sizes.set(id, bytes.length / 1000);
  };

  async function play(side: Side, seconds: number): Promise<void> {
    const before = await rig.usage();
    const rate = plan.gamesAtOnce * TAPS_A_SECOND_EACH;
    const playing = side.crowd.atRate(rate, seconds, (tap) => {
      mustBeServed(tap);
      side.taps++;
      if (side === pictures) hadPicture.push(tap.hasPicture);
    });
    for (const goesOn = forSeconds(seconds); goesOn() || side.waits.length === 0;) {
      const [tap] = await Promise.all([bystander.tap(), sleep(BYSTANDER_PAUSE_MS)]);
      mustBeServed(tap);
      side.taps++;
      if (tap.action === "fire") side.waits.push(tap.ms);
    }
    await playing;
    await side.crowd.settle();
    side.cpuMs += (await rig.usage()).cpuMs - before.cpuMs;
  }

  discord.messages.on("change", watch);
  for (const side of [pictures, emoji]) {
    await play(side, plan.warmUpSeconds);
    Object.assign(side, { cpuMs: 0, taps: 0, waits: [] });
  }
  const drawnBefore = sizes.size;
  hadPicture = [];
  for (let round = 0; round < plan.rounds; round++)
    for (const side of [pictures, emoji]) await play(side, plan.roundSeconds);
  await rig.close();

  const drawn = sizes.size - drawnBefore;
  const waitsAt = (share: number): Beside => {
    const [slow, quick] = [percentile(pictures.waits, share), percentile(emoji.waits, share)];
    return { pictures: slow, emoji: quick, ratio: slow / quick };
  };
  return {
    perSecond: drawn / (plan.rounds * plan.roundSeconds),
    cpuMsEach: (pictures.cpuMs - (emoji.cpuMs * pictures.taps) / emoji.taps) / drawn,
    medianKb: median([...sizes.values()]),
    largestKb: Math.max(...sizes.values()),
    shareInEmoji: hadPicture.filter((had) => !had).length / hadPicture.length,
    shotP50Ms: waitsAt(0.5),
    shotP99Ms: waitsAt(0.99),
  };
}
