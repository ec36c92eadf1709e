import { z } from "zod";
import type { ServerSettings } from "../../game/views/server.ts";
import { THEMES } from "../../game/terms.ts";
import { table } from "../table.ts";
import { time } from "./fields.ts";
import { venue } from "./games.ts";
import { messages } from "./messages.ts";

const settings: z.ZodType<ServerSettings> = z.object({
  channel: z.string().optional(),
  threads: z.boolean().optional(),
  recap: z.boolean().optional(),
  timezone: z.string().optional(),
  language: z.string().optional(),
  theme: z.enum(THEMES).optional(),
});

export const servers = table<[guildId: string]>("server")(settings);

/** A server's own public messages. Its id is the server's. */
const noticeboard = z.object({ id: z.string(), venue, messages, wakeAt: time.optional() });
export type Noticeboard = z.infer<typeof noticeboard>;

export const noticeboards = table<[guildId: string]>("noticeboard")(noticeboard);
