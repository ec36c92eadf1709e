import type { BoardUpdate } from "../../app/core/changes.ts";
import { boardName, boardScreen } from "../../commands/outcomes.ts";
import type { PublicScreen } from "../../render/parts.ts";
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
  /** Whom a first post that was hidden should have pinged: nobody, if they have been pinged too often. */
  #unsent: Pick<PublicScreen, "ping"> | undefined;
  /** When a stored post may have made a board whose id was never learnt. */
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
    this.#unsent = { ping };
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
    // The write that should have saved its id may have failed.
    if (this.messageId && this.messageId !== update.messageId)
      await this.#channel.report({ kind: "board-shown", messageId: this.messageId });
    return this.live.isCurrent ? undefined : (this.#fault ?? "passing");
  }

  /** By the newest token, else by the channel's own route, else as a new message. */
  refresh(): Promise<void> {
    const { writer } = this.#channel;
    return this.live.keepUp(async (latest) => {
      let drawn = latest();
      const draw = (): PublicScreen => boardScreen((drawn = latest()));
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

  /** Takes up a newer board, which a process may have posted as it died, or else posts one if one is wanted. */
  async #replace(update: BoardUpdate, cause: Fault): Promise<Fault | undefined> {
    const { writer, services, subject } = this.#channel;
    const { messageId } = this;
    if (update.venue.channelId !== writer.venue.channelId) return cause;
    if (this.mayRepost) {
      const found = await writer.findPost(boardName(subject), this.#inDoubtSince);
      if (found.fault) return found.fault;
      this.mayRepost = false;
      if (found.value && isNewer(found.value, messageId ?? "0")) return this.#takeUp(found.value, update);
      if (wantsRepost(update, messageId ? cause : "message-gone")) return this.#repost(update);
    }
    if (messageId && cause === "message-gone")
      services.tasks.start(this.#channel.report({ kind: "board-gone", messageId }));
    return cause;
  }

  async #takeUp(messageId: string, update: BoardUpdate): Promise<Fault | undefined> {
    this.live.message = undefined;
    await this.#adopt(messageId);
    return (await this.#channel.writer.editInChannel(messageId, () => boardScreen(update))).fault;
  }

  async #repost(update: BoardUpdate): Promise<Fault | undefined> {
    const pings = this.messageId ? { ping: undefined } : this.#unsent;
    const screen = { ...boardScreen({ ...update, pingedIds: [] }), ...pings };
    const nonce = [screen.name, update.venue.channelId, this.messageId].join(":");
    const posted = await this.#channel.writer.postEditable(screen, nonce);
    if (posted.fault === "hidden") this.#channel.explainHiddenBoard();
    if (posted.fault) return posted.fault;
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

function wantsRepost({ reposts }: BoardUpdate, cause: Fault): boolean {
  const isDeleted = cause === "message-gone" || cause === "thread-archived";
  return reposts === "if-unreachable" || (reposts === "if-deleted" && isDeleted);
}
