import type { Actor, App } from "./app.ts";
import { scopeOf } from "./venues.ts";

function pingKey({ venue }: Actor, inviteeId: string): string {
  return `${inviteeId}:${scopeOf(venue)}`;
}

/** Whether a new challenge may ping its invitee. It may again as soon as they accept one. */
export function mayPing(app: App, challenger: Actor, inviteeId: string): boolean {
  return app.limits.pings.spend(pingKey(challenger, inviteeId), app.now()) === undefined;
}

export function allowPings(app: App, invitee: Actor): void {
  app.limits.pings.restore(pingKey(invitee, invitee.player.id));
}
