import { reminder } from "../../render/screens/common/reminders.ts";
import type { Reminder } from "../../app/games/changes.ts";
import { isLiveReminder, noteReminder, noteUnconfirmed } from "../../app/play/reminder-posts.ts";
import type { LiveBoard } from "./live-board.ts";
import type { MatchChannel } from "./match-channel.ts";
import type { EditableMessage } from "../rest/messages.ts";
import { isTemporary } from "../rest/route-limits.ts";

/** Posts one match's reminders, and removes them once they no longer hold. */
export class ReminderMessages {
  readonly #channel: MatchChannel;
  readonly #board: LiveBoard;
  /** By message id, those that a token can still remove. */
  readonly #editable = new Map<string, EditableMessage>();
  readonly #stale: string[] = [];

  constructor(channel: MatchChannel, board: LiveBoard) {
    this.#channel = channel;
    this.#board = board;
  }

  post(due: Reminder): Promise<void> {
    // A board that is about to be replaced is not worth an edit.
    return due.mayReplaceBoard ? this.#board.whilePaused(() => this.#post(due)) : this.#post(due);
  }

  /** The press brings a token that can remove the reminder: now if it was left behind, else after the move. */
  async pressed(message: EditableMessage): Promise<void> {
    const { services, gameId } = this.#channel;
    this.#editable.set(message.id, message);
    if (!(await isLiveReminder(services.app, gameId, message.id))) await this.#remove(message.id);
  }

  outdate(messageIds: readonly string[]): void {
    this.#stale.push(...messageIds);
  }

  async refresh(): Promise<void> {
    await Promise.all(this.#stale.splice(0).map((id) => this.#remove(id)));
  }

  async #post({ view, style, wait, kind, mayReplaceBoard }: Reminder): Promise<void> {
    const { writer, services, gameId } = this.#channel;
    if (kind !== "first") await this.#channel.answers();
    const nonce = `${gameId}:${wait.step}:${wait.seat}:${kind.charAt(0)}`;
    const sent = await writer.post(reminder(style, view), nonce);
    if (sent.fault) {
      // A second try that is refused is the last, or a channel that takes no posts would stop the clock for good.
      const isLost = isTemporary(sent.fault) || kind === "first" || !writer.canFollowUp;
      if (kind !== "warning") await noteUnconfirmed(services.app, gameId, wait, isLost);
      return;
    }

    const { id, message } = sent.value;
    if (message) this.#editable.set(id, message);
    const noted = await noteReminder(services.app, gameId, wait, id);
    if (!noted.value) return this.#remove(id);
    if (mayReplaceBoard && message && this.#board.isInReach) await this.#board.replaceWith(message);
    this.#channel.publish(noted.changes);
  }

  async #remove(messageId: string): Promise<void> {
    if (this.#board.hasBeen(messageId)) return;
    const { fault } = await this.#channel.writer.remove(messageId, this.#editable.get(messageId));
    if (isTemporary(fault)) this.#stale.push(messageId);
    else this.#editable.delete(messageId);
  }
}
