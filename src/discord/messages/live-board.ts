import type { BattleView } from "../../game/views/match.ts";
import type { PublicScreen } from "../../render/parts.ts";
import type { BoardUpdate } from "../../app/games/changes.ts";
import { noteBoard } from "../../app/play/posts.ts";
import { board, boardWithMentions } from "../../render/screens/game.ts";
import { LiveMessage, UNKNOWN } from "./live-message.ts";
import type { MatchChannel } from "./match-channel.ts";
import { type EditableMessage, isNewer } from "../rest/messages.ts";
import { type Fault, isTemporary } from "../rest/route-limits.ts";

export type DuelUpdate = BoardUpdate & { readonly view: BattleView };

/** A match's one public message. */
export class LiveBoard {
  readonly live = new LiveMessage<"public", BoardUpdate>();
  /** A new board follows a player's action, never the clock. */
  mayRepost = false;
  readonly #channel: MatchChannel;
  /** Every message that has been the board, the present one last. */
  readonly #messageIds: string[] = [];
  /** The invitee of a challenge whose first post was hidden. */
  #unsentPing: string | undefined;

  constructor(channel: MatchChannel) {
    this.#channel = channel;
  }

  get messageId(): string | undefined {
    return this.#messageIds.at(-1);
  }

  /** The latest update, unless the game is a party. */
  get duel(): DuelUpdate | undefined {
    const { latest } = this.live;
    return latest?.view.kind === "battle" ? { ...latest, view: latest.view } : undefined;
  }

  /** Whether a token can still edit it. */
  get isInReach(): boolean {
    return this.#channel.writer.isLive(this.live.message?.token);
  }

  hasBeen(messageId: string): boolean {
    return this.#messageIds.includes(messageId);
  }

  offer(update: BoardUpdate): void {
    this.live.offer(update);
    if (this.messageId === undefined && update.messageId) this.#messageIds.push(update.messageId);
  }

  /** The message that a player posts or presses as the board is the board from then on, unless a newer one is due. */
  async shown(message: EditableMessage<"public">, revision: number): Promise<void> {
    if (!this.live.latest?.followsTurn) {
      this.live.answered(message, revision);
      return this.#adopt(message.id);
    }
    if (isNewer(this.messageId, message.id)) await this.#channel.writer.remove(message.id, message);
    else await this.replaceWith(message, revision);
  }

  /** Takes back a board that Discord showed to its poster alone. The next refresh posts it again, with its ping. */
  hidden(message: EditableMessage<"private">, { ping }: PublicScreen): Promise<void> {
    const view = this.live.latest?.view;
    if (view?.commanders[1]?.kind === "anyone") this.#channel.ifHidden = "open-challenge-hidden";
    if (view?.kind === "party") this.#channel.ifHidden = "party-hidden";
    [this.#unsentPing] = [ping].flat();
    return this.#channel.writer.retract(message);
  }

  /** Makes another message the board, and removes the old one if that can be reached. */
  async replaceWith(message: EditableMessage<"public">, revision = UNKNOWN): Promise<void> {
    const [oldId = message.id, old] = [this.messageId, this.live.message];
    this.live.answered(message, revision);
    await Promise.all([
      this.#adopt(message.id),
      oldId !== message.id && this.#channel.writer.remove(oldId, old),
    ]);
  }

  /** For a board that the game's record already names. */
  moveTo(messageId: string): void {
    this.#messageIds.push(messageId);
    this.live.message = undefined;
    this.live.invalidate();
  }

  /** Makes no edit until `work` is done, and then catches up. */
  async whilePaused<T>(work: () => Promise<T>): Promise<T> {
    const resume = this.live.expectAnswer();
    try {
      return await work();
    } finally {
      resume();
      this.#channel.services.tasks.start(this.refresh());
    }
  }

  /** By the newest token, else by the channel's own route, else as a new message. */
  refresh(): Promise<void> {
    const { writer } = this.#channel;
    return this.live.keepUp(async (latest) => {
      let drawn: BoardUpdate | undefined;
      const draw = (): PublicScreen => {
        drawn = latest();
        return boardWithMentions(drawn.style, drawn.view, drawn.called);
      };
      const { message } = this.live;
      let { fault } = await writer.edit(message, draw);
      if (fault === "refused" && this.live.message === message) this.live.message = undefined;
      if (fault === "refused" || fault === "forbidden" || (fault === "limited" && writer.venue.isBotInServer))
        ({ fault } = await writer.editInChannel(this.messageId, draw));
      if (!fault) return drawn;
      if (isTemporary(fault) || fault === "channel-gone") return undefined;

      await this.#channel.answers();
      return (this.live.message ?? message) === message ? this.#repost(latest(), fault) : undefined;
    });
  }

  async #repost(update: BoardUpdate, cause: Fault): Promise<BoardUpdate | undefined> {
    const { writer, services, gameId } = this.#channel;
    const { style, view, revision, followsTurn } = update;
    // A lobby that came to nothing is not worth a new message.
    if (!this.mayRepost || (view.ending && view.phase === "lobby")) return undefined;
    // A board for each move would pile up. The old one names no turn, and the next reminder can take its place.
    if (followsTurn && !view.ending && this.messageId && cause !== "message-gone") return undefined;

    this.mayRepost = false;
    const posted = await writer.post(board(style, view, this.#unsentPing), `${gameId}:board:${revision}`);
    if (posted.fault === "hidden") this.#channel.explainHiddenBoard();
    if (posted.fault) return undefined;
    this.#unsentPing = undefined;
    this.live.message = posted.value.message;
    services.tasks.start(this.#adopt(posted.value.id));
    return update;
  }

  async #adopt(messageId: string): Promise<void> {
    if (messageId === this.messageId) return;
    this.#messageIds.push(messageId);
    await noteBoard(this.#channel.services.app, this.#channel.gameId, messageId);
  }
}
