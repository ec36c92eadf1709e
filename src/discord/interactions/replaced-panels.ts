import { LRUCache } from "lru-cache";
import type { EditableMessage } from "../rest/messages.ts";
import type { Shown } from "./replies.ts";
import type { Services } from "../services.ts";

const MAX_PANELS = 10_000;

/** Leaves each player one panel of a game: an older one would go on saying "Your turn". */
export class ReplacedPanels {
  readonly #services: Services;
  readonly #panels = new LRUCache<string, EditableMessage>({ max: MAX_PANELS });

  constructor(services: Services) {
    this.#services = services;
  }

  /** Removes the panels that these replace, while their tokens live. */
  remove(playerId: string, channelId: string, shown: readonly Shown[]): void {
    const { api, limits, app, tasks } = this.#services;
    for (const { step, message } of shown) {
      if (step.role?.kind !== "panel") continue;
      const key = `${step.role.gameId}:${playerId}`;
      const old = this.#panels.get(key);
      // An ending names no turn, and may stay.
      this.#panels.set(key, step.role.isOver ? undefined : message);
      if (old && old.id !== message.id && old.token.expiresAt > app.now())
        tasks.start(limits.attempt("token-edit", channelId, () => api.delete(old), old.token.secret));
    }
  }
}
