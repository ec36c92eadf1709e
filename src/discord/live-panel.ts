import type { Role } from "../commands/reply.ts";
import { isOver } from "../game/views.ts";
import { isEditing, panel } from "../render/screens/panel.ts";
import type { PanelUpdate } from "../sessions/changes.ts";
import { remindNow } from "../sessions/reminders.ts";
import { LiveMessage } from "./live-message.ts";
import type { MatchChannel } from "./match-channel.ts";
import type { EditableMessage } from "./messages.ts";
import { isTemporary } from "./route-limits.ts";

type PanelRole = Extract<Role, { kind: "panel" }>;

/** One player's private message in a match. */
export class LivePanel {
  readonly live = new LiveMessage<"private", PanelUpdate>();
  readonly #channel: MatchChannel;
  /** What the player was in the middle of, which a refresh must not take away. */
  #role: Pick<PanelRole, "focus" | "isQuestion"> = { focus: {} };

  constructor(channel: MatchChannel) {
    this.#channel = channel;
  }

  shown(message: EditableMessage<"private">, role: PanelRole): void {
    this.live.answered(message, role.revision);
    this.#role = role;
  }

  refresh(): Promise<void> {
    const { writer, services, gameId } = this.#channel;
    return this.live.keepUp(async (latest) => {
      let update = latest();
      const { view, wait } = update;
      const { message } = this.live;
      const { focus, isQuestion } = this.#role;
      if (writer.isLive(message?.token) && (isEditing(view, focus) || (isQuestion && !isOver(view))))
        return undefined;

      const { fault } = await writer.edit(message, () => {
        update = latest();
        return panel(update.style, update.view, this.#role.focus);
      });
      if (!fault) return update;
      if (isTemporary(fault)) return undefined;
      await this.#channel.answers();
      if (this.live.message !== message) return undefined;
      this.live.message = undefined;
      if (wait) await this.#channel.settle(remindNow(services.sessions, gameId, wait));
      return undefined;
    });
  }
}
