import { z } from "zod";
import type { Shift } from "../../game/calendar.ts";
import type { Run } from "../../game/streaks.ts";
import { PUZZLE_SIZES } from "../../game/terms.ts";
import { count, fleet, time } from "./fields.ts";
import { table } from "../table.ts";

const oneRun = z.object({ day: count, length: count, best: count, lostOn: count.optional() });
export const run: z.ZodType<Run> = oneRun.extend({ earlier: oneRun.optional() });

const shift: z.ZodType<Shift> = z.object({
  day: count,
  until: time,
  shortened: z.array(count),
  skipped: z.array(count),
});

/** For a server whose timezone has ever changed. */
export const shifts = table<[guildId: string]>("shift")(shift);

/** The days in a row on which someone has won the server's daily. */
export const serverRuns = table<[guildId: string]>("run")(run);

const dailyFleet = z.discriminatedUnion("mode", [
  z.object({ mode: z.literal("puzzle"), size: z.literal(PUZZLE_SIZES), fleet: fleet.readonly() }),
  z.object({ mode: z.literal("hunt"), fleet: fleet.readonly() }),
]);
export type DailyFleet = z.infer<typeof dailyFleet>;

/** What today's daily hides, until the day ends. Outside a server, `guildId` is empty and `scope` is the channel. */
export const dailyFleets = table<[guildId: string, day: string, scope: string]>("daily-fleet")(dailyFleet);
