import { z } from "zod";
import { count, time } from "./fields.ts";

const POST_KINDS = [
  // A game's
  "reminder",
  "warning",
  "thread",
  "moved",
  "starter",
  "result",
  // A game's or a tournament's
  "call",
  // Any subject's
  "board",
  // A tournament's
  "put-off",
  "podium",
  // A server's
  "recap",
  "champions",
  "home",
  "old-home",
  "give-role",
  "take-role",
  "role-failed",
] as const;

/** Something that the bot owes a channel. Its words are chosen as it is sent, so it stores no name. */
const post = z.object({
  kind: z.enum(POST_KINDS),
  /** Tells it from every other post of its kind, past or present, since its nonce is made from this. */
  key: z.string(),
  /** In a game, those whom it is for. */
  seats: z.array(count).readonly().optional(),
  /**
   * - `owed`: to be sent at `dueAt`.
   * - `sending`: on its way. If it is still so at `dueAt`, its process died, and it may or may not have arrived.
   * - `undelivered`: there was no way to send it, so it waits for a tap, which brings a token.
   * - `sent`: kept while it stops a second reminder of the same wait.
   * - `stale`: its message no longer holds, and is to be removed at `dueAt`.
   */
  state: z.enum(["owed", "sending", "undelivered", "sent", "stale"]),
  owedAt: time,
  dueAt: time,
  tries: count,
  messageId: z.string().optional(),
});
export type Post = z.infer<typeof post>;

/** What a game, a tournament or a server remembers of its public messages. */
export const messages = z.object({
  /** The one that is kept up to date. */
  boardId: z.string().optional(),
  /** Whether somebody has been told what the bot cannot do in the channel. */
  isExplained: z.boolean().optional(),
  /** Its outbox, oldest first. */
  posts: z.array(post).readonly(),
});
export type Messages = z.infer<typeof messages>;
