import { type Noticeboard, noticeboards } from "../../store/records/servers.ts";
import type { ActionContext } from "../core/app.ts";
import { type NewPost, owe } from "../core/outbox.ts";
import { withAlarm, withoutAlarm } from "../core/subjects.ts";

export function loadNoticeboard(
  { records }: ActionContext,
  guildId: string,
): Promise<Noticeboard | undefined> {
  return records.get(noticeboards.at(guildId));
}

/** A server with no messages to look after has no record. */
export async function saveNoticeboard(context: ActionContext, record: Noticeboard): Promise<void> {
  const ref = noticeboards.at(record.id);
  if (record.messages.posts.length > 0)
    return context.records.put(ref, withAlarm(context, "server", record, Infinity));
  withoutAlarm(context, record);
  context.records.delete(ref);
}

/** Owes a server a post that belongs to no game. */
export async function oweServer(
  context: ActionContext,
  guildId: string,
  channelId: string,
  post: NewPost,
): Promise<void> {
  const venue = { guildId, channelId, isBotInServer: true };
  const record = (await loadNoticeboard(context, guildId)) ?? { id: guildId, messages: { posts: [] } };
  await saveNoticeboard(context, owe({ ...record, venue }, context.now, post));
}
