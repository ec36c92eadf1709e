import { z } from "zod";
import { count, marker, totals } from "./fields.ts";
import { table } from "../table.ts";

// The limits that `forget` must not lift. Each is found by a keyed hash, and holds no player's id or name.

const skill = z.object({ mu: z.number(), sigma: z.number().positive() });

/** One player's duels against one rival on a UTC day. */
export const series = table<[guildId: string, day: string, hash: string]>("series")(
  totals.extend({ own: skill, rival: skill, dayInRow: count }),
);

/** A daily attempt that was erased while its day ran. Outside a server, `guildId` is empty. */
export const erasedAttempts = table<[guildId: string, day: string, hash: string]>("erased")(marker);

/** A player whom a moderator has taken off the server's tables. */
export const unrankings = table<[guildId: string, hash: string]>("unranking")(marker);
