import type { Post } from "../../store/records/messages.ts";
import type { ActionContext, App, Saved } from "../core/app.ts";
import type { Delivery, DuePost, Report, Subject } from "../core/changes.ts";
import { dueAt, firstBoard, nameOf, settled, taken, withPosts } from "../core/outbox.ts";
import { type Keeper, type SubjectRecord, withoutAlarm } from "../core/subjects.ts";
import { withSubject } from "./keepers.ts";

// The only two things that Discord's side asks of a subject's record.

/** The next post that is due. Removals go first, since a stale reminder would pass for chat. */
export async function takePost(app: App, subject: Subject): Promise<DuePost | undefined> {
  const { value } = await withSubject(app, subject, async (context, keeper, record) => {
    const { now } = context;
    const due = record.messages.posts.filter((post) => dueAt(post) <= now);
    const post = due.find(({ state }) => state === "stale") ?? due[0];
    if (!post) return undefined;

    const sending = withPosts(record, (each) => (each === post ? taken(post, now) : each));
    await keeper.save(context, withoutAlarm(context, sending));
    const delivery =
      post.state === "stale" ? removalOf(post) : await keeper.compose(context, record, post).catch(failed);
    return { name: nameOf(post), owedAt: owedSince(record, post), tries: post.tries + 1, delivery };
  });
  return value;
}

/** All of a subject's board posts are about one message, which the oldest of them may have made. */
function owedSince({ messages }: SubjectRecord, post: Post): number {
  const oldest = post.kind === "board" ? messages.posts.find(({ kind }) => kind === "board") : undefined;
  return (oldest ?? post).owedAt;
}

function removalOf({ messageId }: Post): Delivery {
  return messageId === undefined ? { kind: "find" } : { kind: "remove", messageId };
}

/** The try is saved all the same, or the post would be due again at every sweep. */
function failed(error: unknown): Delivery {
  return { kind: "error", error };
}

/** Saves what Discord has shown about a subject's messages. */
export function report(app: App, subject: Subject, news: Report): Promise<Saved<object>> {
  return withSubject(app, subject, (context, keeper, record) => note(context, keeper, record, news));
}

async function note(
  context: ActionContext,
  keeper: Keeper,
  record: SubjectRecord,
  news: Report,
): Promise<unknown> {
  const { messages, venue } = record;
  switch (news.kind) {
    case "settled":
      return settle(context, keeper, record, news);
    case "explained":
      return keeper.save(context, { ...record, messages: { ...messages, isExplained: true } });
    case "board-shown":
      // The message that a thread was made from has the thread's id, and lies outside it.
      if (news.messageId === messages.boardId || news.messageId === venue.channelId) return undefined;
      return keeper.save(context, withBoard(context, record, news.messageId));
    default:
      return keeper.hear?.(context, record, news);
  }
}

function withBoard(context: ActionContext, record: SubjectRecord, boardId: string): SubjectRecord {
  const first = nameOf(firstBoard(context.now));
  const posts = record.messages.posts.filter((post) => nameOf(post) !== first);
  return withoutAlarm(context, { ...record, messages: { ...record.messages, boardId, posts } });
}

async function settle(
  context: ActionContext,
  keeper: Keeper,
  record: SubjectRecord,
  { name, outcome }: Extract<Report, { kind: "settled" }>,
): Promise<void> {
  const post = record.messages.posts.find((each) => nameOf(each) === name);
  if (!post) return;
  const rest = withPosts(record, (each) => (each === post ? settled(post, outcome, context.now) : each));
  await keeper.save(context, withoutAlarm(context, rest));
  const saved = await keeper.load(context, record.id);
  if (saved && outcome.is === "done" && post.state !== "stale")
    await keeper.delivered?.(context, saved, { ...post, messageId: outcome.messageId });
}
