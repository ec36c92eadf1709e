import { PermissionsBitField, ThreadAutoArchiveDuration as Archive } from "discord.js";
import type { Delivery } from "../../app/core/changes.ts";
import { THREAD_PERMISSIONS } from "../../game/views/server.ts";
import { threadName } from "../../render/screens/battle/threads.ts";
import { type Attempt, isTemporary } from "../rest/route-limits.ts";
import type { SubjectMessages } from "./subject-messages.ts";

const NEEDED = PermissionsBitField.resolve([...THREAD_PERMISSIONS]);
/** A duel's players wait for its thread, so one that keeps failing is given up. */
const MAX_TRIES = 3;

type Thread = Extract<Delivery, { kind: "thread" }>;

/** Gives the id of a thread made from the board, or none if the duel must stay in the channel, and says why. */
export async function startThread(
  messages: SubjectMessages,
  thread: Thread,
  tries: number,
): Promise<Attempt<string | undefined>> {
  const started = await start(messages, thread);
  if (!started.fault || (isTemporary(started.fault) && tries < MAX_TRIES)) return started;
  messages.channel.notifyActor(started.fault === "forbidden" ? "thread-forbidden" : "thread-refused");
  return { value: undefined };
}

async function start(
  { channel, board }: SubjectMessages,
  { update, isSlow }: Thread,
): Promise<Attempt<string>> {
  const { writer, services } = channel;
  const { channelId } = writer.venue;
  if (writer.token && (writer.token.permissions & NEEDED) !== NEEDED) return { fault: "forbidden" };
  await board.live.settled();
  const threadId = board.messageId ?? update.messageId;
  if (threadId === undefined) return { fault: "message-gone" };

  const name = threadName(update.style, update.view);
  const { fault } = await services.limits.attempt("thread-start", channelId, () =>
    services.api.startThread(channelId, threadId, name, isSlow ? Archive.ThreeDays : Archive.OneHour),
  );
  return fault && fault !== "thread-exists" ? { fault } : { value: threadId };
}
