import type { APIChannel, APIMessage } from "discord.js";
import type { Venue } from "../../app/core/venues.ts";
import { MINUTE } from "../../game/time.ts";
import type { PrivateScreen, PublicScreen, Screen } from "../../render/parts.ts";
import type { Api } from "../rest/api.ts";
import { hasTag } from "../rest/bodies.ts";
import {
  type Audience,
  type EditableMessage,
  idAt,
  type InteractionToken,
  mayPostIn,
} from "../rest/messages.ts";
import { type Attempt, type Fault, isTemporary, type RouteKind } from "../rest/route-limits.ts";
import type { Services } from "../services.ts";

const NO_ROUTE = { fault: "refused" } as const;

/** How far the host's clock may be ahead of Discord's, when an earlier try is looked for. */
const CLOCK_SKEW = MINUTE;
const HISTORY_PAGE = 100;
/** A post follows soon on the time that it was owed, so a busy channel need not be read to its end. */
const MAX_PAGES = 10;

type OnFault = (fault: Fault, channelId: string) => void;

/** `message` is absent if the channel's own route posted it. */
export interface Posted {
  readonly id: string;
  readonly message?: EditableMessage<"public">;
}

/** The routes by which one subject writes to its channel. One that is known not to work fails here, without a request. */
export class ChannelWriter {
  venue: Venue;
  /** The token of whoever acted last. */
  token: InteractionToken | undefined;
  /** Whether the server's rules keep every post of that token from the others. */
  isTokenMuted = false;
  /** Whether a request failed in a way that is worth another try. */
  isBehind = false;
  readonly #services: Services;
  readonly #onFault: OnFault;
  /** A token whose posts Discord shows to its user alone. */
  #hiddenToken: InteractionToken | undefined;

  constructor(services: Services, venue: Venue, onFault: OnFault = () => undefined) {
    this.#services = services;
    this.venue = venue;
    this.#onFault = onFault;
  }

  get canFollowUp(): boolean {
    return this.isLive(this.token) && this.token.channelId === this.venue.channelId;
  }

  /** Whether nothing but a token is known to post here. */
  get needsToken(): boolean {
    const { venue, token } = this;
    return !venue.isBotInServer || (this.canFollowUp && !!token && !mayPostIn(venue, token));
  }

  isLive(token: InteractionToken | undefined): token is InteractionToken {
    return token !== undefined && token.expiresAt > this.#services.app.now();
  }

  async edit<A extends Audience>(
    message: EditableMessage<A> | undefined,
    screen: () => Screen<NoInfer<A>>,
  ): Promise<Attempt<void>> {
    if (!message || !this.isLive(message.token)) return NO_ROUTE;
    return this.#attempt("token-edit", (api) => api.edit(message, screen), message.token);
  }

  async editInChannel(messageId: string | undefined, screen: () => PublicScreen): Promise<Attempt<void>> {
    if (messageId === undefined) return NO_ROUTE;
    return this.inChannel("channel-edit", (api, channelId) =>
      api.editInChannel(channelId, messageId, screen),
    );
  }

  /** By the channel's own route, whose nonce keeps a second try from posting twice, else as a follow-up. */
  async post(screen: PublicScreen, nonce: string): Promise<Attempt<Posted>> {
    const sent = this.needsToken ? NO_ROUTE : await this.#postInChannel(screen, nonce);
    if (!isClosed(sent.fault) || !this.canFollowUp) return sent;
    const followed = await this.#followUp(screen);
    return followed.fault === "passing" ? { fault: "unconfirmed" } : followed;
  }

  /** As a follow-up, whose token can then edit it without a share of the channel's limit, else by the channel's route. */
  async postEditable(screen: PublicScreen, nonce: string): Promise<Attempt<Posted>> {
    const sent = await this.#followUp(screen);
    // One that failed in passing may have got through all the same.
    const isLost = sent.fault && sent.fault !== "passing";
    return isLost && this.venue.isBotInServer ? this.#postInChannel(screen, nonce) : sent;
  }

  /** A new private message, for the viewer of this one. */
  async postBelow(
    { token }: EditableMessage<"private">,
    screen: PrivateScreen,
  ): Promise<EditableMessage<"private"> | undefined> {
    if (!this.isLive(token) || token.channelId !== this.venue.channelId) return undefined;
    const sent = await this.#attempt("follow-up", (api) => api.followUp(token, screen), token);
    return !sent.fault && sent.value.audience === "private" ? sent.value : undefined;
  }

  async remove(messageId: string, message: EditableMessage | undefined): Promise<Attempt<void>> {
    const byToken =
      message && this.isLive(message.token)
        ? await this.#attempt("token-edit", (api) => api.delete(message), message.token)
        : NO_ROUTE;
    const isSettled = !byToken.fault || byToken.fault === "message-gone";
    if (isSettled || !this.venue.isBotInServer || message?.audience === "private") return byToken;
    return this.inChannel("channel-edit", (api, channelId) => api.deleteInChannel(channelId, messageId));
  }

  /** Takes back a post that Discord showed to the poster alone. */
  async retract(message: EditableMessage<"private">): Promise<void> {
    if (this.isTokenMuted) this.#hiddenToken = message.token;
    this.#onFault("hidden", this.venue.channelId);
    await this.remove(message.id, message);
  }

  /** Nothing else shows a lock, or that a private thread is closed to the bot, while it has nothing to post. */
  async checkThread(): Promise<Fault | undefined> {
    const { parentId, channelId } = this.venue;
    if (parentId === undefined) return undefined;
    const read = await this.readChannel();
    if (read.fault) return read.fault;
    if (!("thread_metadata" in read.value && read.value.thread_metadata?.locked)) return undefined;
    this.#onFault("thread-locked", channelId);
    return "thread-locked";
  }

  readChannel(): Promise<Attempt<APIChannel>> {
    return this.inChannel("channel-read", (api, channelId) => api.readChannel(channelId));
  }

  /**
   * Discord remembers a nonce for minutes only, so an earlier try is looked for by its screen's name: among the first
   * messages since a time, or without one among the newest. A closed channel seems to hold none.
   */
  async findPost(name: string, since?: number): Promise<Attempt<string | undefined>> {
    let from = since === undefined ? undefined : idAt(since - CLOCK_SKEW);
    for (let pages = 0; pages < MAX_PAGES; pages++) {
      const page = await this.readHistory(HISTORY_PAGE, from);
      if (page.fault) return isTemporary(page.fault) ? page : { value: undefined };
      const found = page.value.find((message) => hasTag(message, name));
      if (found || from === undefined || page.value.length < HISTORY_PAGE) return { value: found?.id };
      from = BigInt(page.value[0]!.id) + 1n;
    }
    return { value: undefined };
  }

  /** Without Read Message History, Discord says that there are no messages. */
  async readHistory(limit: number, fromId?: bigint): Promise<Attempt<APIMessage[]>> {
    if (this.needsToken) return NO_ROUTE;
    return this.inChannel("channel-read", (api, channelId) => api.readHistory(channelId, limit, fromId));
  }

  /** Any request that takes the bot's own standing in the channel. */
  async inChannel<T>(
    route: RouteKind,
    request: (api: Api, channelId: string) => Promise<T>,
  ): Promise<Attempt<T>> {
    const { isBotInServer, channelId } = this.venue;
    return isBotInServer ? this.#attempt(route, (api) => request(api, channelId)) : NO_ROUTE;
  }

  #postInChannel(screen: PublicScreen, nonce: string): Promise<Attempt<Posted>> {
    return this.inChannel("channel-post", (api, channelId) => api.postInChannel(channelId, screen, nonce));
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

  async #attempt<T>(
    route: RouteKind,
    request: (api: Api) => Promise<T>,
    token?: InteractionToken,
  ): Promise<Attempt<T>> {
    const { limits, api } = this.#services;
    const channelId = token?.channelId ?? this.venue.channelId;
    const attempt = await limits.attempt(route, channelId, () => request(api), token?.secret);
    if (isTemporary(attempt.fault)) this.isBehind = true;
    if (attempt.fault) this.#onFault(attempt.fault, channelId);
    return attempt;
  }
}

function isClosed(fault: Fault | undefined): boolean {
  return fault === "refused" || fault === "forbidden";
}
