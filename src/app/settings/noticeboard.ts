import { MINUTE } from "../../game/time.ts";
import { type Noticeboard, noticeboards } from "../../store/records/servers.ts";
import type { ActionContext } from "../core/app.ts";
import { type NewPost, owe } from "../core/outbox.ts";
import { withAlarm, withoutAlarm } from "../core/subjects.ts";
import { setTimer } from "../core/timers.ts";
import { settingsIn } from "./server-settings.ts";

export function loadNoticeboard(
  { records }: ActionContext,
  guildId: string,
): Promise<Noticeboard | undefined> {
  return records.get(noticeboards.at(guildId));
}

/** The stored one, or a blank. */
export async function noticeboardOf(context: ActionContext, guildId: string): Promise<Noticeboard> {
  const nowhere = { guildId, channelId: "", isBotInServer: true };
  return (
    (await loadNoticeboard(context, guildId)) ?? { id: guildId, venue: nowhere, messages: { posts: [] } }
  );
}

/** A server with no messages to look after has no record. */
export async function saveNoticeboard(context: ActionContext, record: Noticeboard): Promise<void> {
  const ref = noticeboards.at(record.id);
  if (record.home || record.messages.posts.length > 0)
    return context.records.put(ref, withAlarm(context, "server", record, Infinity));
  withoutAlarm(context, record);
  context.records.delete(ref);
}

/** Owes a server posts that belong to no game. */
export async function oweServer(context: ActionContext, guildId: string, ...posts: NewPost[]): Promise<void> {
  if (posts.length > 0)
    await saveNoticeboard(context, owe(await noticeboardOf(context, guildId), context.now, ...posts));
}

/** For a change that a home message may show. All of a minute's changes set the same timer, and so do not contend. */
export async function touchHome(context: ActionContext, guildId: string | undefined): Promise<void> {
  if (guildId === undefined || !(await settingsIn(context.records.unchecked, guildId)).home) return;
  const at = (Math.floor(context.now / MINUTE) + 1) * MINUTE;
  setTimer(context, { at, kind: "home", subject: guildId, guildId });
}
