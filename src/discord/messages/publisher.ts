import type { Change } from "../../app/games/changes.ts";
import { remindNow } from "../../app/play/reminder-posts.ts";
import type { Actor } from "../../app/core/app.ts";
import type { Venue } from "../../app/core/venues.ts";
import { TOKEN_LIFE } from "../interactions/interaction.ts";
import { MatchChannel } from "./match-channel.ts";
import { MatchMessages } from "./match-messages.ts";
import type { PendingReply } from "../interactions/replies.ts";
import type { Services } from "../services.ts";
import { Tournaments } from "./tournaments.ts";

// Long enough for a slow answer to land, and be corrected.
const KEEP_FINISHED = 10_000;

/** Carries saved changes to every screen that the reply itself does not draw. */
export class Publisher {
  /** Those that have been spent, and not yet sent. */
  remindersInHand = 0;
  readonly tournaments: Tournaments;
  readonly #services: Services;
  readonly #matches = new Map<string, MatchMessages>();

  constructor(services: Services) {
    this.#services = services;
    this.tournaments = new Tournaments(services, (changes, pending) => this.publish(changes, pending));
  }

  publish(changes: readonly Change[], pending?: PendingReply): void {
    const touched = new Set<MatchMessages>();
    for (const change of changes) {
      const messages = this.#messagesOf(change.gameId, change.venue);
      messages.offer(change);
      if (change.board ?? change.panels ?? change.staleReminders?.length) touched.add(messages);
    }
    if (pending) {
      this.tournaments.follow(pending);
      for (const { role } of pending.reply)
        if (role && (role.kind !== "panel" || role.isPublicGame))
          touched.add(this.#messagesOf(role.gameId, pending.actor.venue));
      for (const messages of touched) messages.follow(pending);
    }
    for (const change of changes) this.#post(change, pending?.actor);
    for (const messages of touched) messages.refresh();
  }

  /** Tokens end with the process, so a reminder that only a token can carry goes now rather than never. */
  remindBeforeStop(): void {
    const { app, tasks } = this.#services;
    for (const { channel, isOver, needsToken } of this.#matches.values())
      if (!isOver && needsToken && channel.writer.canFollowUp)
        tasks.start(channel.publishSaved(remindNow(app, channel.gameId)));
  }

  /** Tries again where Discord was down, and lets go of matches whose tokens are no more use. */
  retry(): void {
    const now = this.#services.app.now();
    for (const [gameId, messages] of this.#matches) {
      if (messages.isBehind) messages.refresh();
      else if (now - messages.usedAt > (messages.isOver ? KEEP_FINISHED : TOKEN_LIFE))
        this.#matches.delete(gameId);
    }
  }

  /** The new messages that a change calls for. */
  #post({ gameId, venue, reminders = [], move, result }: Change, actor: Actor | undefined): void {
    const { tasks } = this.#services;
    const messages = this.#messagesOf(gameId, venue);
    for (const reminder of reminders) {
      this.remindersInHand++;
      tasks.start(messages.reminders.post(reminder).finally(() => this.remindersInHand--));
    }
    if (move) tasks.start(messages.thread.move(move.mayPing));
    if (result) tasks.start(messages.tellResult(result.mayPing, actor));
  }

  #messagesOf(gameId: string, venue: Venue): MatchMessages {
    const messages =
      this.#matches.get(gameId) ??
      new MatchMessages(new MatchChannel(this.#services, gameId, venue, (changes) => this.publish(changes)));
    messages.usedAt = this.#services.app.now();
    this.#matches.set(gameId, messages);
    return messages;
  }
}
