import { resultLine } from "../../render/screens/battle/results.ts";
import { urlOf } from "../../app/games/board-location.ts";
import type { LiveBoard } from "./live-board.ts";
import type { MatchChannel } from "./match-channel.ts";
import { isNewer } from "../rest/messages.ts";

/** Tells a duel's result where its board would not be seen. */
export class ResultLine {
  readonly #channel: MatchChannel;
  readonly #board: LiveBoard;
  /** The channel's last message, as of each tap. */
  readonly #lastMessageIds = new Set<string>();

  constructor(channel: MatchChannel, board: LiveBoard) {
    this.#channel = channel;
    this.#board = board;
  }

  noteLastMessage(messageId: string | undefined): void {
    if (messageId) this.#lastMessageIds.add(messageId);
  }

  /** `away` are the players to ping. Without a tap in the channel, Discord is asked whether it has moved on. */
  async post(away: readonly string[], isByTap: boolean): Promise<void> {
    const { writer, gameId } = this.#channel;
    const { messageId: boardId, duel } = this.#board;
    if (!boardId || !duel?.view.ending) return;
    const { style, view, threadId } = duel;
    if (away.length === 0) {
      // A thread's result is on its challenge.
      if (threadId) return;
      if (!isByTap && !this.#isBuried(boardId)) this.noteLastMessage(await writer.readLastMessageId());
      if (!this.#isBuried(boardId)) return;
    }
    const screen = resultLine(style, view, duel.view.ending, {
      boardUrl: urlOf(writer.venue, boardId),
      away,
    });
    await writer.post(screen, `${gameId}:result`);
  }

  /** The match's own reminders do not count: Discord goes on naming one as the last message after it is removed. */
  #isBuried(boardId: string): boolean {
    return [...this.#lastMessageIds].some(
      (id) => isNewer(id, boardId) && !this.#channel.writer.posted.has(id),
    );
  }
}
