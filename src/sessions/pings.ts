import type { Actor, Sessions } from "./sessions.ts";
import { scopeOf } from "./venues.ts";

function pingKey({ venue }: Actor, inviteeId: string): string {
  return `${inviteeId}:${scopeOf(venue)}`;
}

/** Whether a new challenge may ping its invitee. It may again as soon as they accept one. */
export function mayPing(sessions: Sessions, challenger: Actor, inviteeId: string): boolean {
  return sessions.limits.pings.spend(pingKey(challenger, inviteeId), sessions.now()) === undefined;
}

export function allowPings(sessions: Sessions, invitee: Actor): void {
  sessions.limits.pings.restore(pingKey(invitee, invitee.player.id));
}
