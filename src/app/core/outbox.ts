import { HOUR, MINUTE, SECOND } from "../../game/time.ts";
import type { Messages, Post } from "../../store/records/messages.ts";

// An outbox is part of its subject's record, so a post is owed in the very write that causes it.

/** A post that is still on its way by then was lost with its process. */
const CONFIRM_WITHIN = 30 * SECOND;
/** How long a command's own answer has to become the board, before the bot sees to it. */
const ANSWER_TIME = 5 * SECOND;
const RETRY = { first: 5 * SECOND, longest: 10 * MINUTE, undelivered: HOUR } as const;

interface WithOutbox {
  readonly messages: Messages;
}

export type NewPost = Pick<Post, "kind" | "key"> & Partial<Post>;

/** What became of a post. One that is `done` without a message was not needed, or has been given up. */
export type PostOutcome =
  | { readonly is: "done"; readonly messageId?: string | undefined }
  | { readonly is: "failed" | "undelivered"; readonly messageId?: undefined };

export function nameOf({ kind, key }: Pick<Post, "kind" | "key">): string {
  return `${kind}:${key}`;
}

/** `change` gives what takes each post's place. */
export function withPosts<Subject extends WithOutbox>(
  subject: Subject,
  change: (post: Post) => Post | readonly Post[],
): Subject {
  return { ...subject, messages: { ...subject.messages, posts: subject.messages.posts.flatMap(change) } };
}

/** Owing a post twice owes it once. */
export function owe<Subject extends WithOutbox>(subject: Subject, now: number, ...posts: NewPost[]): Subject {
  const { messages } = subject;
  const added = posts
    .filter((post) => !messages.posts.some((old) => nameOf(old) === nameOf(post)))
    .map((post): Post => ({ state: "owed", owedAt: now, dueAt: now, tries: 0, ...post }));
  return { ...subject, messages: { ...messages, posts: [...messages.posts, ...added] } };
}

/** Owed from the moment that a lobby or a tournament opens, until some message is known to be its board. */
export function firstBoard(now: number): NewPost {
  return { kind: "board", key: "first", dueAt: now + ANSWER_TIME };
}

export function isPending({ state }: Post): boolean {
  return state !== "sent" && state !== "stale";
}

/**
 * When a post is next tried. An undelivered one waits for a tap, unless it has stopped a game's clock: otherwise a
 * player could void a duel by shutting the bot out for a minute.
 */
export function dueAt({ kind, state, dueAt }: Post): number {
  const waitsForTap = state === "undelivered" && kind !== "reminder" && kind !== "moved";
  return state === "sent" || waitsForTap ? Infinity : dueAt;
}

/** Saved before the post is sent, so that a process that dies meanwhile leaves it to be looked for. */
export function taken(post: Post, now: number): Post {
  const state = post.state === "stale" ? "stale" : "sending";
  return { ...post, state, dueAt: now + CONFIRM_WITHIN, tries: post.tries + 1 };
}

/** What is left of a post after a try. One that failed is tried again, ever more slowly. */
export function settled(post: Post, { is, messageId }: PostOutcome, now: number): Post[] {
  const isStale = post.state === "stale";
  // It was outdated on its way.
  if (isStale && messageId) return [{ ...post, messageId, dueAt: now, tries: 0 }];
  if (is === "done") return [];
  if (is === "undelivered")
    return isStale ? [] : [{ ...post, state: "undelivered", dueAt: now + RETRY.undelivered }];
  const wait = Math.min(RETRY.first * 2 ** (post.tries - 1), RETRY.longest);
  return [{ ...post, state: isStale ? "stale" : "owed", dueAt: now + wait }];
}

/** For a tap, whose token may carry what had no route. */
export function retried(post: Post, now: number): Post {
  return post.state === "undelivered" ? { ...post, state: "owed", dueAt: now } : post;
}
