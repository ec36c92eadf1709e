import { z } from "zod";
import type { ServerSettings } from "../../game/views/server.ts";
import { THEMES } from "../../game/terms.ts";
import { table } from "../table.ts";

const settings: z.ZodType<ServerSettings> = z.object({
  channel: z.string().optional(),
  threads: z.boolean().optional(),
  recap: z.boolean().optional(),
  timezone: z.string().optional(),
  language: z.string().optional(),
  theme: z.enum(THEMES).optional(),
});

export const servers = table<[guildId: string]>("server")(settings);
