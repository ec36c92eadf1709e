import type { APIChannel } from "discord.js";
import type { PublicScreen, Screen } from "../../render/parts.ts";
import type { Venue } from "../../app/core/venues.ts";
import type { Api } from "../rest/api.ts";
import {
  type Audience,
  type EditableMessage,
  type InteractionToken,
  lastMessageIdOf,
} from "../rest/messages.ts";
import { type Attempt, type Fault, isTemporary, type RouteKind } from "../rest/route-limits.ts";
import type { Services } from "../services.ts";

const NO_ROUTE = { fault: "refused" } as const;

type OnFault = (fault: Fault) => void;

/** `message` is absent if the channel's own route posted it. */
interface Posted {
  readonly id: string;
  readonly message?: EditableMessage<"public">;
}

/** The routes by which one game writes to its channel. One that is known not to work fails here, without a request. */
export class ChannelWriter {
  venue: Venue;
  /** The token of whoever acted last. */
  token: InteractionToken | undefined;
  /** Whether the server's rules keep every post of that token from the others. */
  isTokenMuted = false;
  /** The ids of the messages that the game has posted by itself. */
  readonly posted = new Set<string>();
  /** Whether a request failed in a way that is worth another try. */
  isBehind = false;
  readonly #services: Services;
  readonly #onFault: OnFault;
  /** A token whose posts Discord shows to its user alone. */
  #hiddenToken: InteractionToken | undefined;

  constructor(services: Services, venue: Venue, onFault: OnFault) {
    this.#services = services;
    this.venue = venue;
    this.#onFault = onFault;
  }

  get canFollowUp(): boolean {
    return this.isLive(this.token) && this.token.channelId === this.venue.channelId;
  }

  async edit<A extends Audience>(
    message: EditableMessage<A> | undefined,
    screen: () => Screen<NoInfer<A>>,
  ): Promise<Attempt<void>> {
    if (!message || !this.isLive(message.token)) return NO_ROUTE;
    return this.#attempt("token-edit", (api) => api.edit(message, screen), message.token);
  }

  async editInChannel(messageId: string | undefined, screen: () => PublicScreen): Promise<Attempt<void>> {
    const { isBotInServer, channelId } = this.venue;
    if (!isBotInServer || messageId === undefined) return NO_ROUTE;
    return this.#attempt("channel-edit", (api) => api.editInChannel(channelId, messageId, screen));
  }

  async postInChannel(screen: PublicScreen, nonce: string): Promise<Attempt<Posted>> {
    const { isBotInServer, channelId } = this.venue;
    return isBotInServer
      ? this.#attempt("channel-post", (api) => api.postInChannel(channelId, screen, nonce))
      : NO_ROUTE;
  }

  /** As a follow-up, else by the channel's own route. */
  async post(screen: PublicScreen, nonce: string): Promise<Attempt<Posted>> {
    let sent = await this.#followUp(screen);
    // One that failed in passing may have got through all the same.
    if (sent.fault && sent.fault !== "passing" && this.venue.isBotInServer)
      sent = await this.postInChannel(screen, nonce);
    if (!sent.fault) this.posted.add(sent.value.id);
    return sent;
  }

  async remove(messageId: string, message: EditableMessage | undefined): Promise<Attempt<void>> {
    const byToken =
      message && this.isLive(message.token)
        ? await this.#attempt("token-edit", (api) => api.delete(message), message.token)
        : NO_ROUTE;
    const { isBotInServer, channelId } = this.venue;
    if (
      !byToken.fault ||
      byToken.fault === "message-gone" ||
      !isBotInServer ||
      message?.audience === "private"
    )
      return byToken;
    return this.#attempt("channel-edit", (api) => api.deleteInChannel(channelId, messageId));
  }

  /** Takes back a post that Discord showed to the poster alone. */
  async retract(message: EditableMessage<"private">): Promise<void> {
    if (this.isTokenMuted) this.#hiddenToken = message.token;
    this.#onFault("hidden");
    await this.remove(message.id, message);
  }

  /** Nothing else shows a lock, or that a private thread is closed to the bot, while it has nothing to post. */
  async checkThread(): Promise<Fault | undefined> {
    if (this.venue.parentId === undefined) return undefined;
    const read = await this.#read();
    if (!read.fault && "thread_metadata" in read.value && read.value.thread_metadata?.locked)
      this.#onFault("thread-locked");
    return read.fault;
  }

  async readLastMessageId(): Promise<string | undefined> {
    const read = await this.#read();
    return read.fault ? undefined : lastMessageIdOf(read.value);
  }

  isLive(token: InteractionToken | undefined): token is InteractionToken {
    return token !== undefined && token.expiresAt > this.#services.app.now();
  }

  async #followUp(screen: PublicScreen): Promise<Attempt<Posted>> {
    const { token } = this;
    if (!token || !this.canFollowUp || token === this.#hiddenToken) return NO_ROUTE;
    const sent = await this.#attempt("follow-up", (api) => api.followUp(token, screen), token);
    if (sent.fault) return sent;
    const message = sent.value;
    if (message.audience === "public") return { value: { id: message.id, message } };
    await this.retract(message);
    return { fault: "hidden" };
  }

  async #read(): Promise<Attempt<APIChannel>> {
    const { isBotInServer, channelId } = this.venue;
    return isBotInServer ? this.#attempt("channel-read", (api) => api.readChannel(channelId)) : NO_ROUTE;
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
