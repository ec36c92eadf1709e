import type { Actor } from "../../app/core/app.ts";
import type { Change } from "../../app/core/changes.ts";
import type { Venue } from "../../app/core/venues.ts";
import type { BoardRole } from "../../commands/reply.ts";
import type { PendingReply, Shown } from "../interactions/replies.ts";
import { type EditableMessage, isNewer, lastMessageIdOf } from "../rest/messages.ts";
import { PrivateMessage } from "./private-message.ts";
import { PublicMessage } from "./public-message.ts";
import type { SubjectChannel } from "./subject-channel.ts";

/** Keeps one subject's board and panels in step with it. A failure here never undoes a move. */
export class SubjectMessages {
  readonly channel: SubjectChannel;
  board: PublicMessage;
  /** By player id. */
  readonly panels = new Map<string, PrivateMessage>();
  /** By message id, the posts that a token can still remove. */
  readonly posts = new Map<string, EditableMessage>();
  /** When it was last of use, by the app's clock. */
  usedAt = 0;
  isOver = false;
  /** The channel's last message, if a tap there made the latest change. */
  #lastMessageId: string | undefined;
  readonly #hasLeft: (playerId: string) => boolean;

  constructor(channel: SubjectChannel, hasLeft: (playerId: string) => boolean) {
    this.channel = channel;
    this.#hasLeft = hasLeft;
    this.board = new PublicMessage(channel);
  }

  offer({ venue, board, panels, isOver = false, isByClock, isExplained = false }: Change): void {
    const { writer, services } = this.channel;
    this.isOver ||= isOver;
    this.channel.isExplained ||= isExplained;
    // Actions that take turns under different keys may report out of order.
    if ((board?.revision ?? Infinity) >= (this.board.live.latest?.revision ?? 0)) this.#moveTo(venue);
    if (board) {
      this.board.offer(board);
      this.board.mayRepost = false;
      this.#lastMessageId = undefined;
    }
    for (const update of panels ?? []) this.panelOf(update.playerId).live.offer(update);
    if (isByClock && !isOver) services.tasks.start(writer.checkThread());
  }

  /** The messages that the reply draws are left to it. Then they are kept up from where it left them. */
  follow({ actor, reply, sending }: PendingReply): void {
    const { subject, services, writer } = this.channel;
    const resumes = reply.flatMap(({ role }) => {
      if (role?.subject.id !== subject.id || role.kind === "reminder") return [];
      return (role.kind === "board" ? this.board : this.panelOf(actor.player.id)).live.expectAnswer();
    });
    const followed = sending.then(({ token, shown }) => {
      const { channelId, parentId } = writer.venue;
      // A token posts only in its own channel.
      if (actor.venue.channelId === channelId) {
        if (token) this.channel.useToken(token, actor);
        this.#lastMessageId = actor.lastMessageId;
      }
      if ([channelId, parentId].includes(actor.venue.channelId)) this.board.mayRepost = token !== undefined;
      for (const each of shown) if (each.step.role?.subject.id === subject.id) this.#adopt(actor, each);
      for (const resume of resumes) resume();
      this.refresh();
    });
    this.channel.expectAnswer(followed);
    services.tasks.start(followed);
  }

  refresh(): void {
    const { writer, services } = this.channel;
    writer.isBehind = false;
    for (const each of [...this.panels.values(), this.board])
      if (!each.live.isCurrent) services.tasks.start(each.refresh());
  }

  panelOf(playerId: string): PrivateMessage {
    const panel = this.panels.get(playerId) ?? new PrivateMessage(this.channel);
    this.panels.set(playerId, panel);
    return panel;
  }

  /** Those of these players who will not have seen the latest news on their panels. */
  async awayAmong(playerIds: readonly string[]): Promise<string[]> {
    await Promise.all(playerIds.map((id) => this.panelOf(id).live.settled()));
    return playerIds.filter((id) => this.panelOf(id).isAway || this.#hasLeft(id));
  }

  /** Whether other messages have followed the board. */
  async isBoardBuried(boardId: string): Promise<boolean> {
    const { writer } = this.channel;
    const read = this.#lastMessageId === undefined ? await writer.readChannel() : undefined;
    const lastId = read && !read.fault ? lastMessageIdOf(read.value) : this.#lastMessageId;
    if (!isNewer(lastId, boardId)) return false;
    // Discord goes on naming a message as the last after it is removed, as a reminder is.
    const since = await writer.readHistory(2, BigInt(boardId));
    return since.fault !== undefined || since.value.length !== 1;
  }

  #moveTo(venue: Venue): void {
    const { writer } = this.channel;
    if (venue.channelId !== writer.venue.channelId) this.board = new PublicMessage(this.channel);
    writer.venue = venue;
  }

  #adopt({ player }: Actor, shown: Shown): void {
    const { tasks } = this.channel.services;
    const { message } = shown;
    const { role } = shown.step;
    if (role?.kind === "board") tasks.start(this.#adoptBoard(role, shown));
    if (role?.kind === "panel" && message.audience === "private") {
      this.panelOf(player.id).shown(message, role);
      this.isOver ||= role.isOver;
    }
    if (role?.kind === "reminder") {
      // The press brings a token that can remove it: now if it was left behind, else after the move.
      this.posts.set(message.id, message);
      tasks.start(this.channel.report({ kind: "reminder-pressed", messageId: message.id }));
    }
  }

  async #adoptBoard({ update, ifHidden, ifCutOff }: BoardRole, { step, message }: Shown): Promise<void> {
    const { channel } = this;
    // With no change since the start, the subject was assumed to be where it was pressed.
    if (!this.board.live.latest && update.venue.channelId !== channel.writer.venue.parentId) {
      this.#moveTo(update.venue);
      this.board.offer(update);
    }
    channel.ifHidden = ifHidden ?? channel.ifHidden;
    if (ifCutOff) channel.services.tasks.start(channel.warnIfCutOff(ifCutOff));
    if (message.audience === "private") {
      if (step.kind === "replyPublicly") await this.board.hidden(message, step.screen);
    } else if (message.token.channelId === channel.writer.venue.channelId)
      await this.board.shown(message, update.revision);
    else await channel.report({ kind: "board-overdrawn", messageId: message.id });
  }
}
