import { DEFAULT_STYLE } from "../sessions/preferences.ts";
import { PermissionFlagsBits as Can, type PermissionsBitField } from "discord.js";
import { notice, type Notice } from "../render/screens/notices.ts";
import type { PrivateScreen, PublicScreen } from "../render/parts.ts";
import { mayExplain, noteChannelGone } from "../sessions/messages.ts";
import type { Actor, Sessions } from "../sessions/sessions.ts";
import { type Api, type Handle, handleOf, isEphemeral, type Voice } from "./api.ts";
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

// An archived thread needs none, since a new board reopens it.
const EXPLANATIONS: Partial<Record<Fault, Notice>> = {
  forbidden: "no-channel-access",
  "thread-locked": "thread-locked",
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
      handle: handleOf(voice, sent.value.id),
      isHidden: isEphemeral(sent.value),
    };
    if (!posted.isHidden) return { value: posted };

    await this.retract(posted, "replies-hidden");
    return NO_WAY;
  }

  async postInChannel(screen: PublicScreen, nonce: string): Promise<Attempt<{ id: string }>> {
    const { hosted, channelId } = this.#venue;
    return hosted
      ? this.#knock("channel-post", (api) => api.postInChannel(channelId, screen, nonce))
      : NO_WAY;
  }

  async remove(messageId: string, handle: Handle | undefined): Promise<Attempt<void>> {
    const byToken = this.#isLive(handle)
      ? await this.#knock("token-edit", (api) => api.delete(handle))
      : NO_WAY;
    const { hosted, channelId } = this.#venue;
    if (!byToken.fault || byToken.fault === "message-gone" || !hosted) return byToken;
    return this.#knock("channel-edit", (api) => api.deleteInChannel(channelId, messageId));
  }

  /** Takes back a post that Discord showed to the poster alone. There is no use in making more. */
  async retract({ id, handle }: Posted, explanation: Notice): Promise<void> {
    this.#isHidden = true;
    this.#explain(explanation);
    await this.remove(id, handle);
  }

  /** A slow duel outlives its tokens, so its reminders depend on the channel's own route. */
  warnIfMute(permissions: Readonly<PermissionsBitField>): void {
    const canPost = this.#canPost(permissions);
    this.#services.tasks.start(canPost.then((can) => can || this.#explain("slow-without-channel")));
  }

  async #canPost(permissions: Readonly<PermissionsBitField>): Promise<boolean> {
    const { hosted, channelId } = this.#venue;
    if (!hosted || !permissions.has(Can.ViewChannel)) return false;
    const inChannels = permissions.has(Can.SendMessages);
    const inThreads = permissions.has(Can.SendMessagesInThreads);
    return inChannels !== inThreads && (await this.#services.api.isThread(channelId))
      ? inThreads
      : inChannels;
  }

  /** Tells the last player who acted what cannot work here, once in a duel. */
  #explain(what: Notice): void {
    const { voice } = this;
    if (this.#hasExplained || !this.#isLive(voice)) return;
    this.#hasExplained = true;
    const { api, sessions, tasks } = this.#services;
    const isFirst = mayExplain(sessions, this.#gameId);
    tasks.start(
      isFirst.then((first) => (first ? api.followUp(voice, notice(DEFAULT_STYLE, what)) : undefined)),
    );
  }

  async #knock<T>(door: Door, request: (api: Api) => Promise<T>): Promise<Attempt<T>> {
    const { doors, api, sessions, tasks } = this.#services;
    const attempt = await doors.knock(door, this.#venue.channelId, () => request(api));
    const explanation = attempt.fault && EXPLANATIONS[attempt.fault];
    if (explanation) this.#explain(explanation);
    if (attempt.fault === "channel-gone") tasks.start(noteChannelGone(sessions, this.#gameId));
    if (attempt.fault === "passing") this.isBehind = true;
    return attempt;
  }

  #isLive<V extends Voice>(voice: V | undefined): voice is V {
    return voice !== undefined && voice.expiresAt > this.#services.sessions.now();
  }
}
