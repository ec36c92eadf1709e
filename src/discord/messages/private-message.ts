import type { PanelUpdate } from "../../app/core/changes.ts";
import type { PanelRole } from "../../commands/reply.ts";
import { MINUTE } from "../../game/time.ts";
import type { PrivateScreen } from "../../render/parts.ts";
import { isInterrupting, privateMessage } from "../../render/screens/messages.ts";
import type { EditableMessage } from "../rest/messages.ts";
import { isTemporary } from "../rest/route-limits.ts";
import { LiveMessage, UNKNOWN } from "./live-message.ts";
import type { SubjectChannel } from "./subject-channel.ts";

/** In a slow duel, a player who has not tapped for this long has stopped watching. */
const WATCHES_FOR = MINUTE;

/** One player's panel: their one private message about a subject, which is kept up to date. */
export class PrivateMessage {
  readonly live = new LiveMessage<"private", PanelUpdate>();
  readonly #channel: SubjectChannel;
  /** How their last tap left it. A refresh must not take away what they were in the middle of. */
  #role: Pick<PanelRole, "focus" | "isOver"> = { focus: {}, isOver: false };
  #tappedAt = 0;

  constructor(channel: SubjectChannel) {
    this.#channel = channel;
  }

  /** Whether the player will not have seen the latest update. */
  get isAway(): boolean {
    const idle = this.#channel.services.app.now() - this.#tappedAt;
    return !this.live.isCurrent || (this.live.latest?.isSlow === true && idle > WATCHES_FOR);
  }

  shown(message: EditableMessage<"private">, role: PanelRole): void {
    // An ending names no turn, and may stay.
    if (!this.#role.isOver) this.#discard(this.live.message, message);
    this.live.answered(message, role.revision);
    this.#role = role;
    this.#tappedAt = this.#channel.services.app.now();
  }

  /** Gives up its message, once no edit is on the way to it. */
  async handOver(): Promise<EditableMessage<"private"> | undefined> {
    await this.#channel.answers();
    await this.live.settled();
    const { message } = this.live;
    this.live.message = undefined;
    return message;
  }

  /** Takes another subject's message, unless the player has a panel already. */
  async takeOver(handedOver: Promise<EditableMessage<"private"> | undefined>): Promise<void> {
    const [message] = await Promise.all([handedOver, this.#channel.answers()]);
    if (this.live.message) this.#discard(message, this.live.message);
    else if (message) this.live.answered(message, UNKNOWN);
    await this.refresh();
  }

  /** Sends it again, below whatever has been posted since. */
  async moveDown(): Promise<void> {
    await this.live.settled();
    const { message, latest } = this.live;
    if (!message || !latest || this.#interrupts(latest)) return;
    const resume = this.live.expectAnswer();
    const moved = await this.#channel.writer.postBelow(message, this.#draw(latest)).finally(resume);
    // They may have pressed the old one meanwhile.
    if (moved && this.live.message === message) this.live.answered(moved, latest.revision);
    if (moved) this.#discard(this.live.message === moved ? message : moved, this.live.message);
    await this.refresh();
  }

  refresh(): Promise<void> {
    const { writer } = this.#channel;
    return this.live.keepUp(async (latest) => {
      let update = latest();
      const { wait, playerId } = update;
      const { message } = this.live;
      if (writer.isLive(message?.token) && this.#interrupts(update)) return undefined;

      const { fault } = await writer.edit(message, () => this.#draw((update = latest())));
      if (!fault) return update;
      if (isTemporary(fault)) return undefined;
      await this.#channel.answers();
      if (this.live.message !== message) return undefined;
      this.live.message = undefined;
      if (wait !== undefined) await this.#channel.report({ kind: "panel-lost", playerId, wait });
      return undefined;
    });
  }

  #draw({ style, view }: PanelUpdate): PrivateScreen {
    return privateMessage(style, view(), this.#role.focus);
  }

  #interrupts({ view }: PanelUpdate): boolean {
    return isInterrupting(view(), this.#role.focus);
  }

  /** A player has one panel: an older one would go on saying "Your turn". */
  #discard(old: EditableMessage | undefined, kept: EditableMessage | undefined): void {
    const { services, writer } = this.#channel;
    if (old && old.id !== kept?.id) services.tasks.start(writer.remove(old.id, old));
  }
}
