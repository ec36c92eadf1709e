import type { Fleet } from "../board/fleet.ts";
import type { Commander, Player } from "../terms.ts";
import type { Match, Participant } from "./match.ts";

export function seated(commander: Commander, status: Participant["status"]): Participant {
  return { commander, status, layout: 0, missed: 0 };
}

export function person({ id, name, username }: Player): Commander {
  return { kind: "person", id, name, username };
}

/** What every match starts with. */
export function fresh(now: number): Pick<Match, "log" | "since" | "isOverdue" | "revision"> {
  return { log: [], since: now, isOverdue: false, revision: 0 };
}

/** The seats of a match against a fleet that never fires back. */
export const [SEEKER, QUARRY] = [0, 1];

export function againstHiddenFleet(player: Player, fleet: Fleet, now: number): Omit<Match, "terms"> {
  return {
    ...fresh(now),
    phase: "firing",
    seats: [seated(person(player), "ready"), seated({ kind: "computer", level: "normal" }, "ready")],
    seas: [[{ owner: QUARRY, fleet }]],
    first: SEEKER,
  };
}
