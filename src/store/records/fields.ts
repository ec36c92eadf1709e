import { z } from "zod";
import type { Player } from "../../game/terms.ts";

// The fields that several records share.

export const count = z.int().nonnegative();
export const time = z.int();
export const player = z.object({
  id: z.string(),
  name: z.string(),
  username: z.string().optional(),
}) satisfies z.ZodType<Player>;
export const totals = z.object({ played: count, won: count });
export const fleet = z.array(z.object({ origin: count, direction: z.enum(["h", "v"]) }));

/** An index row: its key says everything. */
export const marker = z.literal(true);
