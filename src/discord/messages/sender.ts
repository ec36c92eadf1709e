import type { Announcement, Delivery, DuePost } from "../../app/core/changes.ts";
import type { PostOutcome } from "../../app/core/outbox.ts";
import { takePost } from "../../app/jobs/posting.ts";
import { MINUTE } from "../../game/time.ts";
import { postScreen } from "../../render/screens/messages.ts";
import { hasTag } from "../rest/bodies.ts";
import { idAt } from "../rest/messages.ts";
import { type Attempt, type Fault, isTemporary } from "../rest/route-limits.ts";
import { mayRead } from "../rest/server-lookup.ts";
import { ChannelWriter } from "./channel-writer.ts";
import type { SubjectMessages } from "./subject-messages.ts";
import { startThread } from "./threads.ts";

/** The id of the message or thread that was made, if one was. */
type Made = Attempt<string | undefined | void>;

const NOT_NEEDED: Made = { value: undefined };

/** How far the host's clock may be ahead of Discord's, when an earlier try is looked for. */
const CLOCK_SKEW = MINUTE;
const HISTORY_PAGE = 100;

/** Sends the next post that a subject's outbox has due, and reports what became of it. */
export async function sendPost(messages: SubjectMessages): Promise<void> {
  const { channel } = messages;
  await channel.answers();
  const post = await takePost(channel.services.app, channel.subject);
  if (!post) return;
  const made = post.delivery ? await deliver(messages, post, post.delivery) : NOT_NEEDED;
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

/** One that a tap's token cannot carry either is given up, or a channel that takes no posts would stop a clock for good. */
function failure({ canFollowUp }: ChannelWriter, { tries }: DuePost, fault: Fault): PostOutcome {
  if (isTemporary(fault)) return { is: "failed" };
  const isRefused = fault === "refused" || fault === "forbidden" || fault === "hidden";
  return { is: isRefused && tries > 1 && canFollowUp ? "done" : "undelivered" };
}

async function deliver(messages: SubjectMessages, post: DuePost, delivery: Delivery): Promise<Made> {
  const { channel, board, posts } = messages;
  switch (delivery.kind) {
    case "announcement":
      return announce(messages, post, delivery);
    case "board": {
      const fault = await board.show(delivery.update);
      return fault && (isTemporary(fault) || delivery.update.reposts !== "never") ? { fault } : NOT_NEEDED;
    }
    case "edit": {
      const { channelId, messageId, style, view } = delivery;
      return writerFor(messages, channelId).editInChannel(messageId, () => postScreen(style, view));
    }
    case "remove":
      return channel.writer.remove(delivery.messageId, posts.get(delivery.messageId));
    case "thread":
      return startThread(messages, delivery, post.tries);
  }
}

/** A fault in some other channel means nothing for the subject. */
function writerFor({ channel }: SubjectMessages, channelId: string | undefined): ChannelWriter {
  const { guildId, isBotInServer, channelId: own } = channel.writer.venue;
  if (channelId === undefined || channelId === own) return channel.writer;
  return new ChannelWriter(channel.services, { guildId, isBotInServer, channelId });
}

async function announce(messages: SubjectMessages, post: DuePost, announcement: Announcement): Promise<Made> {
  const { style, view, channelId, readers = [], isOptional, movesPanels } = announcement;
  const { subject, services } = messages.channel;
  const writer = writerFor(messages, channelId);
  const nonce = `${subject.id}:${post.name}`;

  // Discord remembers a nonce for minutes only, so an earlier try is looked for.
  if (post.tries > 1) {
    const history = await writer.readFrom(idAt(post.owedAt - CLOCK_SKEW), HISTORY_PAGE);
    if (history.fault && isTemporary(history.fault)) return history;
    const earlier = history.fault ? undefined : history.value.find((message) => hasTag(message, nonce));
    if (earlier) return { value: earlier.id };
  }
  for (const playerId of readers) {
    const read = await writer.inChannel("channel-read", () => mayRead(services.rest, writer.venue, playerId));
    if (read.fault || !read.value) return { fault: read.fault ?? "unread" };
  }

  const { always = [], ifAway = [], ifBuried, boardId, never = [] } = announcement.pings ?? {};
  const isBuried = ifBuried !== undefined && boardId !== undefined && (await messages.isBoardBuried(boardId));
  const unseeing = [
    ...new Set([...always, ...(await messages.awayAmong(ifAway)), ...(isBuried ? ifBuried : [])]),
  ];
  if (isOptional && unseeing.length === 0 && !isBuried) return NOT_NEEDED;

  const pinged = unseeing.filter((id) => !never.includes(id));
  const sent = await writer.post(postScreen(style, view, pinged), nonce);
  if (sent.fault) return sent;
  const { id, message } = sent.value;
  if (message) messages.posts.set(id, message);
  if (movesPanels) for (const panel of messages.panels.values()) services.tasks.start(panel.moveDown());
  return { value: id };
}
