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
