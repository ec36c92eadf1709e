import type { Trial } from "./trials.ts";
import { MINUTE } from "./world.ts";

export const DEAD = () => Promise.reject(new Error("The process is dead"));
export const WRITES = ["token-edit", "follow-up", "channel-edit", "channel-post"];

/** From the first commit that holds `text`, nothing more reaches the disk or the channel. */
export function dieAfter({ disk, discord }: Trial, text: string) {
  disk.afterCommit = (changes) => {
    if (!changes.some(({ after }) => after?.includes(text))) return;
    disk.beforeCommit = DEAD;
    discord.faults.inject({ on: WRITES, status: 408, times: Infinity });
  };
}

export async function revive(world: Trial, downtime: number, uptime = MINUTE) {
  await world.stop();
  world.disk.beforeCommit = world.disk.afterCommit = undefined;
  world.discord.faults.clear();
  world.discord.clock.advance(downtime);
  await world.start();
  await world.advance(uptime);
}

export const resultsIn = (room) => room.messages.filter(({ buttons }) => buttons.includes("See the board"));
