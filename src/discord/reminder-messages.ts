import { reminder } from "../render/screens/board.ts";
import type { Reminder } from "../sessions/changes.ts";
import { isLiveReminder, noteReminder } from "../sessions/reminders.ts";
import type { MatchChannel } from "./match-channel.ts";
import type { EditableMessage } from "./messages.ts";
import { isTemporary } from "./route-limits.ts";

/** Posts one match's reminders, and removes them once they no longer hold. */
export class ReminderMessages {
  readonly #channel: MatchChannel;
  /** By message id, those that a token can still remove. */
  readonly #editable = new Map<string, EditableMessage>();
  readonly #stale: string[] = [];

  constructor(channel: MatchChannel) {
    this.#channel = channel;
  }

  async post({ view, style, wait }: Reminder): Promise<void> {
    const { writer, services, gameId } = this.#channel;
    const screen = reminder(style, view);
    const followUp = await writer.followUp(screen);
    // One that failed in passing may have got through all the same.
    const sent =
      followUp.fault && followUp.fault !== "passing"
        ? await writer.postInChannel(screen, `${gameId}:${wait.step}:${wait.seat}`)
        : followUp;
    if (sent.fault) return;

    const { id } = sent.value;
    if (!followUp.fault) this.#editable.set(id, followUp.value);
    if (!(await noteReminder(services.sessions, gameId, wait, id))) await this.#remove(id);
  }

  /** The press brings a token that can remove the reminder: now if it was left behind, else after the move. */
  async pressed(message: EditableMessage): Promise<void> {
    const { services, gameId } = this.#channel;
    this.#editable.set(message.id, message);
    if (!(await isLiveReminder(services.sessions, gameId, message.id))) await this.#remove(message.id);
  }

  outdate(messageIds: readonly string[]): void {
    this.#stale.push(...messageIds);
  }

  async refresh(): Promise<void> {
    await Promise.all(this.#stale.splice(0).map((id) => this.#remove(id)));
  }

  async #remove(messageId: string): Promise<void> {
    const { fault } = await this.#channel.writer.remove(messageId, this.#editable.get(messageId));
    if (isTemporary(fault)) this.#stale.push(messageId);
    else this.#editable.delete(messageId);
  }
}
