import { isParty } from "../game/views.ts";
import type { PublicScreen } from "../render/parts.ts";
import { board } from "../render/screens/board.ts";
import type { BoardUpdate } from "../sessions/changes.ts";
import { noteBoard } from "../sessions/posts.ts";
import { LiveMessage } from "./live-message.ts";
import type { MatchChannel } from "./match-channel.ts";
import type { AnyMessage } from "./messages.ts";
import { isTemporary } from "./route-limits.ts";

/** A match's one public message. */
export class LiveBoard {
  readonly live = new LiveMessage<"public", BoardUpdate>();
  /** A new board follows a player's action, never the clock. */
  mayRepost = false;
  readonly #channel: MatchChannel;
  #messageId: string | undefined;

  constructor(channel: MatchChannel) {
    this.#channel = channel;
  }

  offer(update: BoardUpdate): void {
    this.live.offer(update);
    this.#messageId ??= update.messageId;
    this.mayRepost = false;
  }

  /** The message that a player posts or presses as the board is the board from then on. */
  async shown(message: AnyMessage, revision: number, isNew: boolean): Promise<void> {
    const view = this.live.latest?.view;
    if (message.audience === "private") {
      if (view?.commanders[1]?.kind === "anyone") this.#channel.ifHidden = "open-challenge-hidden";
      if (view && isParty(view)) this.#channel.ifHidden = "party-hidden";
      return this.#channel.writer.retract(message);
    }
    this.live.answered(message, revision);
    if (isNew && view && !isParty(view) && view.clock?.pace === "slow")
      this.#channel.warnIfMute(message.token);
    await this.#adopt(message.id);
  }

  refresh(): Promise<void> {
    return this.live.keepUp(async (latest) => {
      let drawn: BoardUpdate | undefined;
      const draw = (): PublicScreen => {
        drawn = latest();
        return board(drawn.style, drawn.view);
      };
      return (await this.#paint(draw, latest)) ? drawn : undefined;
    });
  }

  /** By the newest token, else by the channel's own route, else as a new message. */
  async #paint(draw: () => PublicScreen, latest: () => BoardUpdate): Promise<boolean> {
    const { writer } = this.#channel;
    const { message } = this.live;
    let { fault } = await writer.edit(message, draw);
    if (fault === "refused" && this.live.message === message) this.live.message = undefined;
    if (fault === "refused" || fault === "forbidden" || (fault === "limited" && writer.venue.hosted))
      ({ fault } = await writer.editInChannel(this.#messageId, draw));
    if (!fault || isTemporary(fault) || fault === "channel-gone") return !fault;

    await this.#channel.answers();
    const { ending, phase } = latest().view;
    // A lobby that came to nothing is not worth a new message.
    if (
      !this.mayRepost ||
      (ending && (phase === "challenge" || phase === "lobby")) ||
      (this.live.message ?? message) !== message
    )
      return false;
    this.mayRepost = false;
    const posted = await writer.followUp(draw());
    if (posted.fault) return false;
    this.live.message = posted.value;
    this.#channel.services.tasks.start(this.#adopt(posted.value.id));
    return true;
  }

  async #adopt(messageId: string): Promise<void> {
    if (messageId === this.#messageId) return;
    this.#messageId = messageId;
    await noteBoard(this.#channel.services.sessions, this.#channel.gameId, messageId);
  }
}
