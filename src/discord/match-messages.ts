import type { ReplyStep } from "../commands/reply.ts";
import type { Change } from "../sessions/changes.ts";
import type { Actor } from "../sessions/sessions.ts";
import { LiveBoard } from "./live-board.ts";
import { LivePanel } from "./live-panel.ts";
import type { MatchChannel } from "./match-channel.ts";
import { ReminderMessages } from "./reminder-messages.ts";
import type { Sent, Shown } from "./replies.ts";

/** A reply that is on its way. `sending` never rejects. */
export interface PendingReply {
  readonly actor: Actor;
  readonly reply: readonly ReplyStep[];
  readonly sending: Promise<Sent>;
}

/** Keeps one match's board, panels and reminders in step with it. A failure here never undoes a move. */
export class MatchMessages {
  readonly channel: MatchChannel;
  readonly reminders: ReminderMessages;
  /** When it was last of use, by the sessions' clock. */
  usedAt = 0;
  isOver = false;
  readonly #board: LiveBoard;
  readonly #panels = new Map<string, LivePanel>();

  constructor(channel: MatchChannel) {
    this.channel = channel;
    this.reminders = new ReminderMessages(channel);
    this.#board = new LiveBoard(channel);
  }

  offer({ venue, board, panels = [], staleReminders = [], isOver, isByClock }: Change): void {
    const { writer, services } = this.channel;
    writer.venue = venue;
    this.isOver ||= isOver;
    if (board) this.#board.offer(board);
    for (const update of panels) this.#panelOf(update.playerId).live.offer(update);
    this.reminders.outdate(staleReminders);
    if (isByClock && !isOver) services.tasks.start(writer.checkThread());
  }

  /** The messages that the reply draws are left to it. Then they are kept up from where it left them. */
  follow({ actor, reply, sending }: PendingReply): void {
    const { gameId, services, writer } = this.channel;
    const resumes = reply.flatMap(({ role }) => {
      if (role?.gameId !== gameId || role.kind === "reminder") return [];
      return (role.kind === "board" ? this.#board : this.#panelOf(actor.player.id)).live.expectAnswer();
    });
    const followed = sending.then((sent) => {
      // A token posts only in its own channel.
      if (actor.venue.channelId === writer.venue.channelId) {
        this.channel.useToken(sent, { theme: "emoji", locale: actor.locale });
        this.#board.mayRepost = sent.token !== undefined;
      }
      for (const shown of sent.shown) if (shown.step.role?.gameId === gameId) this.#adopt(actor, shown);
      for (const resume of resumes) resume();
      this.refresh();
    });
    this.channel.expectAnswer(followed);
    services.tasks.start(followed);
  }

  refresh(): void {
    this.channel.writer.isBehind = false;
    for (const each of [...this.#panels.values(), this.#board, this.reminders])
      this.channel.services.tasks.start(each.refresh());
  }

  #adopt({ player }: Actor, { step: { kind, role }, message }: Shown): void {
    const { tasks } = this.channel.services;
    if (role?.kind === "board")
      tasks.start(this.#board.shown(message, role.revision, kind === "replyPublicly"));
    if (role?.kind === "reminder") tasks.start(this.reminders.pressed(message));
    if (role?.kind === "panel" && message.audience === "private")
      this.#panelOf(player.id).shown(message, role);
  }

  #panelOf(playerId: string): LivePanel {
    const panel = this.#panels.get(playerId) ?? new LivePanel(this.channel);
    this.#panels.set(playerId, panel);
    return panel;
  }
}
