import type { PublicScreen, Screen } from "../render/parts.ts";
import type { Actor } from "../sessions/sessions.ts";
import type { Api } from "./api.ts";
import type { Audience, EditableMessage, InteractionToken } from "./messages.ts";
import { type Attempt, type Fault, isTemporary, type RouteKind } from "./route-limits.ts";
import type { Services } from "./services.ts";

const NO_ROUTE = { fault: "refused" } as const;

/** `hidden` is a public post that Discord showed to the poster alone. */
export type OnFault = (fault: Fault | "hidden") => void;

/** The routes by which one game writes to its channel. One that is known not to work fails here, without a request. */
export class ChannelWriter {
  venue: Actor["venue"];
  /** The token of whoever acted last. */
  token: InteractionToken | undefined;
  /** Whether a request failed in a way that is worth another try. */
  isBehind = false;
  readonly #services: Services;
  readonly #onFault: OnFault;
  /** A token whose posts Discord shows to its user alone. */
  #hiddenToken: InteractionToken | undefined;

  constructor(services: Services, venue: Actor["venue"], onFault: OnFault) {
    this.#services = services;
    this.venue = venue;
    this.#onFault = onFault;
  }

  async edit<A extends Audience>(
    message: EditableMessage<A> | undefined,
    screen: () => Screen<NoInfer<A>>,
  ): Promise<Attempt<void>> {
    if (!message || !this.isLive(message.token)) return NO_ROUTE;
    return this.#attempt("token-edit", (api) => api.edit(message, screen), message.token);
  }

  async editInChannel(messageId: string | undefined, screen: () => PublicScreen): Promise<Attempt<void>> {
    const { hosted, channelId } = this.venue;
    if (!hosted || messageId === undefined) return NO_ROUTE;
    return this.#attempt("channel-edit", (api) => api.editInChannel(channelId, messageId, screen));
  }

  async followUp(screen: PublicScreen): Promise<Attempt<EditableMessage<"public">>> {
    const { token } = this;
    if (!this.isLive(token) || token === this.#hiddenToken) return NO_ROUTE;
    const sent = await this.#attempt("follow-up", (api) => api.followUp(token, screen), token);
    if (sent.fault) return sent;
    if (sent.value.audience === "public") return { value: sent.value };
    await this.retract(sent.value);
    return NO_ROUTE;
  }

  async postInChannel(screen: PublicScreen, nonce: string): Promise<Attempt<{ id: string }>> {
    const { hosted, channelId } = this.venue;
    return hosted
      ? this.#attempt("channel-post", (api) => api.postInChannel(channelId, screen, nonce))
      : NO_ROUTE;
  }

  async remove(messageId: string, message: EditableMessage | undefined): Promise<Attempt<void>> {
    const byToken =
      message && this.isLive(message.token)
        ? await this.#attempt("token-edit", (api) => api.delete(message), message.token)
        : NO_ROUTE;
    const { hosted, channelId } = this.venue;
    if (!byToken.fault || byToken.fault === "message-gone" || !hosted || message?.audience === "private")
      return byToken;
    return this.#attempt("channel-edit", (api) => api.deleteInChannel(channelId, messageId));
  }

  /** Takes back a post that Discord showed to the poster alone. */
  async retract(message: EditableMessage<"private">): Promise<void> {
    this.#hiddenToken = message.token;
    this.#onFault("hidden");
    await this.remove(message.id, message);
  }

  /** Nothing else shows a lock while the bot has nothing to post. */
  async checkThread(): Promise<void> {
    const { hosted, channelId, parentId } = this.venue;
    if (!hosted || parentId === undefined) return;
    const read = await this.#attempt("channel-read", (api) => api.readChannel(channelId));
    if (!read.fault && "thread_metadata" in read.value && read.value.thread_metadata?.locked)
      this.#onFault("thread-locked");
  }

  isLive(token: InteractionToken | undefined): token is InteractionToken {
    return token !== undefined && token.expiresAt > this.#services.sessions.now();
  }

  async #attempt<T>(
    route: RouteKind,
    request: (api: Api) => Promise<T>,
    token?: InteractionToken,
  ): Promise<Attempt<T>> {
    const { limits, api } = this.#services;
    const attempt = await limits.attempt(route, this.venue.channelId, () => request(api), token?.secret);
    if (isTemporary(attempt.fault)) this.isBehind = true;
    if (attempt.fault) this.#onFault(attempt.fault);
    return attempt;
  }
}
