import { z } from "zod";
import { table } from "../table.ts";

export type TimerKind =
  | "delete-season"
  | "delete-tournament"
  | "podium"
  | "daily-fleets"
  | "erased-attempts"
  | "home"
  | "idle"
  | "recap"
  | "series"
  | "skill"
  | "visits";

/** Timed work that belongs to no one game, by when it is due. The server tells which shard does it. */
export const timers = table<[time: string, kind: TimerKind, subject: string, guildId: string]>("timer")(
  z.object({}),
);
