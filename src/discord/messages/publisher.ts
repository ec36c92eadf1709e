import { LRUCache } from "lru-cache";
import type { Change, Subject } from "../../app/core/changes.ts";
import type { Venue } from "../../app/core/venues.ts";
import { TOKEN_LIFE } from "../interactions/interaction.ts";
import type { PendingReply } from "../interactions/replies.ts";
import type { Services } from "../services.ts";
import { sendPost } from "./sender.ts";
import { SubjectChannel } from "./subject-channel.ts";
import { SubjectMessages } from "./subject-messages.ts";

/** Long enough for a slow answer to land, and be corrected. */
const KEEP_FINISHED = 10_000;
/** How many subjects may be sending posts before chores, such as midnight's recaps, wait. */
const ROOM_FOR = 5;
const MAX_PLAYERS = 5000;

/** Carries saved changes to every message that the reply itself does not draw. */
export class Publisher {
  readonly #services: Services;
  /** By the subject's id. */
  readonly #subjects = new Map<string, SubjectMessages>();
  /** The last turn at each outbox that is being sent. */
  readonly #sending = new Map<SubjectMessages, Promise<void>>();
  /** By player, the id of the subject of their latest tap, which is empty if it had none. */
  readonly #lastUsed = new LRUCache<string, string>({ max: MAX_PLAYERS });

  constructor(services: Services) {
    this.#services = services;
  }

  publish(changes: readonly Change[], pending?: PendingReply): void {
    const touched = new Set<SubjectMessages>();
    const owing = new Set<SubjectMessages>();
    for (const change of changes) {
      const messages = this.#messagesOf(change.subject, change.venue);
      messages.offer(change);
      touched.add(messages);
      if (change.hasPostsDue) owing.add(messages);
    }
    if (pending) {
      this.#noteUse(pending);
      for (const { role } of pending.reply)
        if (role) touched.add(this.#messagesOf(role.subject, pending.actor.venue));
      for (const messages of touched) messages.follow(pending);
    }
    for (const change of changes) this.#handOver(change);
    for (const messages of touched) messages.refresh();
    for (const messages of owing) this.#send(messages);
  }

  async room(): Promise<void> {
    while (this.#sending.size >= ROOM_FOR) await Promise.race(this.#sending.values());
  }

  /** Tokens end with the process, so a reminder that only a token can carry goes now rather than never. */
  remindBeforeStop(): void {
    for (const { channel, board, isOver } of this.#subjects.values())
      if (!isOver && board.live.latest && channel.writer.needsToken && channel.writer.canFollowUp)
        this.#services.tasks.start(channel.report({ kind: "panel-lost" }));
  }

  /** Tries again where Discord was down, and lets go of subjects whose tokens are no more use. */
  retry(): void {
    const now = this.#services.app.now();
    for (const [id, messages] of this.#subjects) {
      const isSpent = now - messages.usedAt > (messages.isOver ? KEEP_FINISHED : TOKEN_LIFE);
      if (messages.channel.writer.isBehind) messages.refresh();
      else if (isSpent && !this.#sending.has(messages)) this.#subjects.delete(id);
    }
  }

  /** One turn at a time, so that a subject's posts keep their order. */
  #send(messages: SubjectMessages): void {
    const work = (this.#sending.get(messages) ?? Promise.resolve()).then(() => sendPost(messages));
    const leave = (): void => {
      if (this.#sending.get(messages) === turn) this.#sending.delete(messages);
    };
    const turn = work.then(leave, leave);
    this.#sending.set(messages, turn);
    this.#services.tasks.start(work);
  }

  #noteUse({ actor, reply }: PendingReply): void {
    if (reply[0]?.kind === "suggest") return;
    this.#lastUsed.set(actor.player.id, reply.find(({ role }) => role)?.role?.subject.id ?? "");
  }

  /** Whether the player has since used the bot for something else, whose message they now have before them. */
  #hasLeft(playerId: string, ...subjects: Subject[]): boolean {
    const used = this.#lastUsed.get(playerId);
    return used !== undefined && subjects.every(({ id }) => id !== used);
  }

  #handOver({ subject, venue, panels = [], takesPanelsFrom }: Change): void {
    const from = takesPanelsFrom && this.#subjects.get(takesPanelsFrom.id);
    if (!from) return;
    const to = this.#messagesOf(subject, venue);
    for (const { playerId } of panels) {
      const panel = to.panelOf(playerId);
      const isCovered = this.#hasLeft(playerId, subject, takesPanelsFrom);
      const taken = panel.takeOver(from.panelOf(playerId).handOver());
      this.#services.tasks.start(isCovered ? taken.then(() => panel.moveDown()) : taken);
    }
  }

  #messagesOf(subject: Subject, venue: Venue): SubjectMessages {
    const messages =
      this.#subjects.get(subject.id) ??
      new SubjectMessages(
        new SubjectChannel(this.#services, subject, venue, (changes) => this.publish(changes)),
        (playerId) => this.#hasLeft(playerId, subject),
      );
    messages.usedAt = this.#services.app.now();
    this.#subjects.set(subject.id, messages);
    return messages;
  }
}
