import type { PanelRole } from "../../commands/reply.ts";
import type { Style } from "../../game/terms.ts";
import { MINUTE } from "../../game/time.ts";
import { notice } from "../../render/screens/common/notices.ts";
import type { PanelUpdate } from "../../app/games/changes.ts";
import { remindNow } from "../../app/play/reminder-posts.ts";
import { isEditing, panel } from "../../render/screens/game.ts";
import { LiveMessage } from "./live-message.ts";
import type { MatchChannel } from "./match-channel.ts";
import type { EditableMessage } from "../rest/messages.ts";
import { isTemporary } from "../rest/route-limits.ts";

/** In a slow duel, a player who has not tapped for this long has stopped watching. */
const WATCHES_FOR = MINUTE;

/** One player's private message in a match. */
export class LivePanel {
  readonly live = new LiveMessage<"private", PanelUpdate>();
  readonly #channel: MatchChannel;
  /** What the player was in the middle of, which a refresh must not take away. */
  #role: Pick<PanelRole, "focus" | "isQuestion"> = { focus: {} };
  #tappedAt = 0;

  constructor(channel: MatchChannel) {
    this.#channel = channel;
  }

  /** Whether the player will not have seen the latest update. */
  get isAway(): boolean {
    const view = this.live.latest?.view;
    const isSlow = view?.pace === "slow";
    const idle = this.#channel.services.app.now() - this.#tappedAt;
    return !this.live.isCurrent || (isSlow && idle > WATCHES_FOR);
  }

  shown(message: EditableMessage<"private">, role: PanelRole): void {
    this.live.answered(message, role.revision);
    this.#role = role;
    this.#tappedAt = this.#channel.services.app.now();
  }

  /** Unless the answer to their own press of Leave has said so. */
  async sayLeft(style: Style): Promise<void> {
    const { message } = this.live;
    await this.live.settled();
    await this.#channel.answers();
    if (this.live.message === message)
      await this.#channel.writer.edit(message, () => notice(style, "party-left"));
  }

  refresh(): Promise<void> {
    const { writer, services, gameId } = this.#channel;
    return this.live.keepUp(async (latest) => {
      let update = latest();
      const { view, wait } = update;
      const { message } = this.live;
      const { focus, isQuestion } = this.#role;
      if (writer.isLive(message?.token) && (isEditing(view, focus) || (isQuestion && !view.ending)))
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
      if (wait) await this.#channel.publishSaved(remindNow(services.app, gameId, wait));
      return undefined;
    });
  }
}
