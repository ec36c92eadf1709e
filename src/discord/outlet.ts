import { notice, type Notice } from "../render/notices.ts";
import type { PrivateScreen, PublicScreen } from "../render/parts.ts";
import { mayExplain, noteChannelGone } from "../sessions/notices.ts";
import type { Actor, Sessions } from "../sessions/sessions.ts";
import { type Api, type Handle, isEphemeral, type Voice } from "./api.ts";
import type { Attempt, Door, Doors, Fault } from "./doors.ts";
import type { Posted } from "./exchange.ts";
import type { Tasks } from "./tasks.ts";

export interface Services {
  readonly api: Api;
  readonly doors: Doors;
  readonly sessions: Sessions;
  readonly tasks: Tasks;
}

const NO_WAY = { fault: "refused" } as const;

const EXPLANATIONS: Partial<Record<Fault, Notice>> = {
  forbidden: "no-channel-access",
  "thread-closed": "thread-closed",
};

/** How one duel reaches its channel. A route that is known not to work fails here, without a request. */
export class Outlet {
  /** The token of whoever acted last. */
  voice: Voice | undefined;
  /** Whether a request failed in a way that is worth another try. */
  isBehind = false;
  readonly #services: Services;
  readonly #gameId: string;
  readonly #venue: Actor["venue"];
  #isHidden = false;
  #hasExplained = false;

  constructor(services: Services, gameId: string, venue: Actor["venue"]) {
    this.#services = services;
    this.#gameId = gameId;
    this.#venue = venue;
  }

  async edit(handle: Handle | undefined, screen: () => PrivateScreen | PublicScreen): Promise<Attempt<void>> {
    return this.#isLive(handle) ? this.#knock("token-edit", (api) => api.edit(handle, screen())) : NO_WAY;
  }

  async editInChannel(messageId: string | undefined, screen: () => PublicScreen): Promise<Attempt<void>> {
    const { hosted, channelId } = this.#venue;
    if (!hosted || messageId === undefined) return NO_WAY;
    return this.#knock("channel-edit", (api) => api.editInChannel(channelId, messageId, screen()));
  }

  async followUp(screen: PublicScreen): Promise<Attempt<Posted>> {
    const { voice } = this;
    if (this.#isHidden || !this.#isLive(voice)) return NO_WAY;
    const sent = await this.#knock("follow-up", (api) => api.followUp(voice, screen));
    if (sent.fault) return sent;
    const posted = {
      id: sent.value.id,
      handle: { ...voice, messageId: sent.value.id },
      isHidden: isEphemeral(sent.value),
    };
    if (!posted.isHidden) return { value: posted };

    // Only the player who acted can see it, and it was not meant for them.
    await this.remove(posted.id, posted.handle);
    await this.markHidden();
    return NO_WAY;
  }

  async postInChannel(screen: PublicScreen, nonce: string): Promise<Attempt<{ id: string }>> {
    const { hosted, channelId } = this.#venue;
    return hosted
      ? this.#knock("channel-post", (api) => api.postInChannel(channelId, screen, nonce))
      : NO_WAY;
  }

  async remove(messageId: string, handle: Handle | undefined): Promise<void> {
    const { fault } = this.#isLive(handle)
      ? await this.#knock("token-edit", (api) => api.delete(handle))
      : NO_WAY;
    const { hosted, channelId } = this.#venue;
    if (fault && fault !== "message-gone" && hosted) {
      await this.#knock("channel-edit", (api) => api.deleteInChannel(channelId, messageId));
    }
  }

  /** Discord shows this channel's posts to the poster alone, so there is no use in making more. */
  async markHidden(): Promise<void> {
    this.#isHidden = true;
    await this.explain("replies-hidden");
  }

  /** Tells the last player who acted what cannot work here, once in a duel. */
  async explain(what: Notice): Promise<void> {
    const { voice } = this;
    if (this.#hasExplained || !this.#isLive(voice)) return;
    this.#hasExplained = true;
    if (await mayExplain(this.#services.sessions, this.#gameId)) {
      await this.#services.api.followUp(voice, notice(what));
    }
  }

  async #knock<T>(door: Door, request: (api: Api) => Promise<T>): Promise<Attempt<T>> {
    const { doors, api, sessions, tasks } = this.#services;
    const attempt = await doors.knock(door, this.#venue.channelId, () => request(api));
    const explanation = attempt.fault && EXPLANATIONS[attempt.fault];
    if (explanation) tasks.start(this.explain(explanation));
    if (attempt.fault === "channel-gone") tasks.start(noteChannelGone(sessions, this.#gameId));
    if (attempt.fault === "passing") this.isBehind = true;
    return attempt;
  }

  #isLive<V extends Voice>(voice: V | undefined): voice is V {
    return voice !== undefined && voice.expiresAt > this.#services.sessions.now();
  }
}
