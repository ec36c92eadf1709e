import { z } from "zod";
import type { Shift } from "../../game/calendar.ts";
import type { Run } from "../../game/streaks.ts";
import { count, time } from "./fields.ts";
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

/** The days in a row on which someone has won the server's daily hunt. */
export const serverRuns = table<[guildId: string]>("run")(run);
