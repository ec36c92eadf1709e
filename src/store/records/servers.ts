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
  home: z.string().optional(),
  role: z.string().optional(),
  timezone: z.string().optional(),
  language: z.string().optional(),
  theme: z.enum(THEMES).optional(),
});

export const servers = table<[guildId: string]>("server")(settings);

const home = z.object({
  /** That of the post that makes it. */
  key: z.string(),
  /** The organiser's, for a server that has chosen no language. */
  locale: z.string(),
  /** A hash of what it shows, and since when. */
  shown: z.string().optional(),
  shownAt: time,
});

/** A server's own public messages. Its id is the server's, and its venue the home message's: other posts name their own. */
const noticeboard = z.object({
  id: z.string(),
  venue,
  messages,
  home: home.optional(),
  wakeAt: time.optional(),
});
export type Noticeboard = z.infer<typeof noticeboard>;

export const noticeboards = table<[guildId: string]>("noticeboard")(noticeboard);
