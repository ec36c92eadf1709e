import type { Announcement, DuePost } from "../../app/core/changes.ts";
import type { PostOutcome } from "../../app/core/outbox.ts";
import { takePost } from "../../app/jobs/posting.ts";
import { postScreen } from "../../render/screens/messages.ts";
import { type Attempt, type Fault, isTemporary } from "../rest/route-limits.ts";
import { mayRead } from "../rest/server-lookup.ts";
import { ChannelWriter } from "./channel-writer.ts";
import { changeRole } from "./roles.ts";
import type { SubjectMessages } from "./subject-messages.ts";
import { startThread } from "./threads.ts";

/** The id of the message or thread that was made, if one was. */
type Made = Attempt<string | undefined | void>;

const NOT_NEEDED: Made = { value: undefined };

/** Sends the next post that a subject's outbox has due, and reports what became of it. */
export async function sendPost(messages: SubjectMessages): Promise<void> {
  const { channel } = messages;
  await channel.answers();
  const post = await takePost(channel.services.app, channel.subject);
  if (!post) return;
  const made = await deliver(messages, post).catch((err: unknown): Made => {
    channel.services.logger.error({ ...channel.subject, post: post.name, err }, "A post could not be made");
    return { fault: "passing" };
  });
  const outcome: PostOutcome = made.fault
    ? failure(channel.writer, post, made.fault)
    : { is: "done", messageId: made.value ?? undefined };
  if (made.fault && !isTemporary(made.fault) && channel.writer.venue.isBotInServer)
    channel.services.logger.warn(
      { ...channel.subject, post: post.name, fault: made.fault },
      "A post could not be sent",
    );
  // Saving this asks for the next, if one is due.
  await channel.report({ kind: "settled", name: post.name, outcome });
}

/** A post that even a tap's token cannot carry is given up, or a channel that takes no posts would stop a clock for good. */
function failure({ canFollowUp }: ChannelWriter, { tries }: DuePost, fault: Fault): PostOutcome {
  if (isTemporary(fault)) return { is: "failed" };
  const isRefused = fault === "refused" || fault === "forbidden" || fault === "hidden";
  return { is: isRefused && tries > 1 && canFollowUp ? "done" : "undelivered" };
}

async function deliver(messages: SubjectMessages, post: DuePost): Promise<Made> {
  const { channel, board, posts } = messages;
  const { delivery } = post;
  switch (delivery?.kind) {
    case undefined:
      return NOT_NEEDED;
    case "error":
      throw delivery.error;
    case "announcement":
      return announce(messages, post, delivery);
    case "board": {
      // The answer to a command may have become the board just as its process died.
      const isInDoubt = post.tries > 1 || delivery.update.messageId === undefined;
      const fault = await board.show(delivery.update, isInDoubt ? post.owedAt : undefined);
      return fault && (isTemporary(fault) || delivery.update.reposts !== "never") ? { fault } : NOT_NEEDED;
    }
    case "edit": {
      const { channelId, messageId, style, view } = delivery;
      return writerFor(messages, channelId).editInChannel(messageId, () => postScreen(style, view));
    }
    case "remove":
      return writerFor(messages, delivery.channelId).remove(
        delivery.messageId,
        posts.get(delivery.messageId),
      );
    case "find":
      return channel.writer.findPost(nonceOf(messages, post), post.owedAt);
    case "role":
      return changeRole(channel, delivery);
    case "thread":
      return startThread(messages, delivery, post.tries);
  }
}

function nonceOf({ channel }: SubjectMessages, { name }: DuePost): string {
  return `${channel.subject.id}:${name}`;
}

/** A fault in some other channel means nothing for the subject. */
function writerFor({ channel }: SubjectMessages, channelId: string | undefined): ChannelWriter {
  const { guildId, isBotInServer, channelId: own } = channel.writer.venue;
  if (channelId === undefined || channelId === own) return channel.writer;
  return new ChannelWriter(channel.services, { guildId, isBotInServer, channelId });
}

async function announce(messages: SubjectMessages, post: DuePost, announcement: Announcement): Promise<Made> {
  const { style, view, channelId, readers, isOptional, movesPanels } = announcement;
  const { services } = messages.channel;
  const writer = writerFor(messages, channelId);
  const nonce = nonceOf(messages, post);

  const earlier = post.tries > 1 ? await writer.findPost(nonce, post.owedAt) : NOT_NEEDED;
  if (earlier.fault || earlier.value) return earlier;
  const barrier = readers && (await barrierTo(messages, writer, readers));
  if (barrier) return { fault: barrier };

  const { always = [], ifAway = [], ifBuried, boardId, never = [] } = announcement.pings ?? {};
  const isBuried =
    ifBuried !== undefined && (boardId === undefined || (await messages.isBoardBuried(boardId)));
  const unseeing = [
    ...new Set([...always, ...(await messages.awayAmong(ifAway)), ...(isBuried ? ifBuried : [])]),
  ];
  if (isOptional && unseeing.length === 0 && !isBuried) return NOT_NEEDED;

  const pinged = unseeing.filter((id) => !never.includes(id));
  const sent = await writer.post({ ...postScreen(style, view, pinged), name: nonce }, nonce);
  if (sent.fault) return sent;
  const { id, message } = sent.value;
  if (message) messages.posts.set(id, message);
  if (movesPanels) for (const panel of messages.panels.values()) services.tasks.start(panel.moveDown());
  return { value: id };
}

/** Why these players could not answer a post here. A bot that may manage threads can post in a locked one. */
async function barrierTo(
  { channel }: SubjectMessages,
  writer: ChannelWriter,
  readers: readonly string[],
): Promise<Fault | undefined> {
  if (writer.venue.isPrivateThread)
    return (await writer.checkThread()) === "thread-locked" ? "thread-locked" : undefined;
  for (const playerId of readers) {
    const read = await writer.inChannel("channel-read", () =>
      mayRead(channel.services.rest, writer.venue, playerId),
    );
    if (read.fault || !read.value) return read.fault ?? "unread";
  }
  return undefined;
}
