import type { BoardUpdate } from "../../app/core/changes.ts";
import type { PublicScreen } from "../../render/parts.ts";
import { publicMessage } from "../../render/screens/messages.ts";
import { boardName } from "../rest/bodies.ts";
import { type EditableMessage, isNewer } from "../rest/messages.ts";
import { type Fault, isTemporary } from "../rest/route-limits.ts";
import { LiveMessage } from "./live-message.ts";
import type { SubjectChannel } from "./subject-channel.ts";

/** A subject's board: its one public message that is kept up to date. */
export class PublicMessage {
  readonly live = new LiveMessage<"public", BoardUpdate>();
  messageId: string | undefined;
  /** A new board follows a player's action or a stored post, never a tick of the clock. */
  mayRepost = false;
  readonly #channel: SubjectChannel;
  /** Why the latest update does not show. */
  #fault: Fault | undefined;
  /** Those whom a first post that was hidden should have pinged. */
  #unsentPing: PublicScreen["ping"];
  /** Since when a new board may have been posted without its id being learnt. */
  #inDoubtSince: number | undefined;

  constructor(channel: SubjectChannel) {
    this.#channel = channel;
  }

  offer(update: BoardUpdate): void {
    this.live.offer(update);
    // A home message that has been replaced is known only by its successor's id.
    if (!this.messageId || isNewer(update.messageId, this.messageId)) this.messageId = update.messageId;
  }

  /** The message that a player posts or presses as the board is the board from then on. */
  async shown(message: EditableMessage<"public">, revision: number): Promise<void> {
    this.live.answered(message, revision);
    await this.#adopt(message.id);
  }

  /** Takes back a board that Discord showed to its poster alone. The next refresh posts it again, with its ping. */
  hidden(message: EditableMessage<"private">, { ping }: PublicScreen): Promise<void> {
    this.#unsentPing = ping;
    return this.#channel.writer.retract(message);
  }

  /** Resolves once this update or a later one shows, or with the reason that it cannot. */
  async show(update: BoardUpdate, inDoubtSince?: number): Promise<Fault | undefined> {
    this.#inDoubtSince ??= inDoubtSince;
    this.offer(update);
    await this.live.settled();
    this.mayRepost = true;
    await this.refresh();
    await this.live.settled();
    return this.live.isCurrent ? undefined : (this.#fault ?? "passing");
  }

  /** By the newest token, else by the channel's own route, else as a new message. */
  refresh(): Promise<void> {
    const { writer } = this.#channel;
    return this.live.keepUp(async (latest) => {
      let drawn = latest();
      const draw = (): PublicScreen => {
        drawn = latest();
        return publicMessage(drawn.style, drawn.view, drawn.pingedIds);
      };
      const { message } = this.live;
      let { fault } = await writer.edit(message, draw);
      if (fault === "refused" && this.live.message === message) this.live.message = undefined;
      if (fault === "refused" || fault === "forbidden" || (fault === "limited" && writer.venue.isBotInServer))
        ({ fault } = await writer.editInChannel(this.messageId, draw));
      if (fault && !isTemporary(fault) && fault !== "channel-gone") {
        await this.#channel.answers();
        if ((this.live.message ?? message) === message)
          fault = await this.#replace((drawn = latest()), fault);
      }
      this.#fault = fault;
      return fault ? undefined : drawn;
    });
  }

  async #replace(update: BoardUpdate, cause: Fault): Promise<Fault | undefined> {
    const { writer, services, subject } = this.#channel;
    const { style, view, venue, reposts } = update;
    const { messageId } = this;
    if (venue.channelId !== writer.venue.channelId) return cause;
    const isWanted =
      reposts === "if-deleted"
        ? !messageId || cause === "message-gone" || cause === "thread-archived"
        : reposts !== "never";
    const since = this.#inDoubtSince;
    const giveUp = (): Fault => {
      if (messageId && cause === "message-gone")
        services.tasks.start(this.#channel.report({ kind: "board-gone", messageId }));
      return cause;
    };
    if (!this.mayRepost || (!isWanted && since === undefined)) return giveUp();

    this.mayRepost = false;
    const screen = { ...publicMessage(style, view), ping: this.#unsentPing };
    const name = boardName(subject.id, venue.channelId, messageId);
    const earlier = since === undefined ? { value: undefined } : await writer.findPost(name, since);
    if (earlier.fault) return earlier.fault;
    if (earlier.value) {
      this.live.message = undefined;
      await this.#adopt(earlier.value);
      return (await writer.editInChannel(earlier.value, () => screen)).fault;
    }
    if (!isWanted) return giveUp();

    this.#inDoubtSince ??= services.app.now();
    const posted = await writer.postEditable(screen, name);
    if (posted.fault === "hidden") this.#channel.explainHiddenBoard();
    if (posted.fault) return posted.fault;
    this.#unsentPing = undefined;
    this.live.message = posted.value.message;
    await this.#adopt(posted.value.id);
    return undefined;
  }

  async #adopt(messageId: string): Promise<void> {
    if (messageId === this.messageId) return;
    this.#inDoubtSince = undefined;
    this.messageId = messageId;
    await this.#channel.report({ kind: "board-shown", messageId });
  }
}
