import {
  type APIChannel,
  type APIInteractionResponse,
  type APIMessage,
  Constants,
  MessageFlags,
  RequestMethod,
  REST,
  type RESTPostAPIInteractionCallbackWithResponseResult,
  Routes,
} from "discord.js";
import type { Screen } from "../render/parts.ts";
import { makeRequest } from "./transport.ts";

/** An interaction's token. It lives in memory only. */
export interface Voice {
  readonly token: string;
  readonly expiresAt: number;
}

/** A token, and a message that it can edit or delete. */
export interface Handle extends Voice {
  readonly messageId: string;
}

export const ORIGINAL = "@original";

type AnyScreen = Screen<"private" | "public">;
type Body = Pick<APIMessage, "components" | "flags"> & { allowed_mentions: { parse: []; users?: string[] } };

/** Visibility is fixed when a message is made, and edits notify nobody. */
export function editBody({ container }: AnyScreen): Body {
  return { components: [container], flags: MessageFlags.IsComponentsV2, allowed_mentions: { parse: [] } };
}

export function newBody({ audience, container, ping }: AnyScreen): Body {
  return {
    components: [container],
    flags: MessageFlags.IsComponentsV2 | (audience === "private" ? MessageFlags.Ephemeral : 0),
    allowed_mentions: ping === undefined ? { parse: [] } : { parse: [], users: [ping] },
  };
}

export function isEphemeral({ flags = 0 as MessageFlags }: APIMessage): boolean {
  return (flags & MessageFlags.Ephemeral) !== 0;
}

const WITH_RESPONSE = new URLSearchParams({ with_response: "true" });

/** The few routes that the bot writes to. */
export class Api {
  readonly #applicationId: string;
  readonly #channels: REST;
  readonly #tokens: REST;
  readonly #tokensOnce: REST;

  constructor(applicationId: string, botToken: string, apiUrl: string | undefined) {
    const host = apiUrl === undefined ? {} : { api: apiUrl };
    this.#applicationId = applicationId;
    this.#channels = new REST(host).setToken(botToken);
    // Discord exempts token routes from its global limit, and each token's bucket is soon garbage.
    const tokens = { ...host, makeRequest, globalRequestsPerSecond: Infinity, handlerSweepInterval: 5000 };
    this.#tokens = new REST(tokens);
    this.#tokensOnce = new REST({ ...tokens, retries: 0 });
  }

  async answer(interactionId: string, { token }: Voice, body: APIInteractionResponse): Promise<void> {
    await this.#tokens.post(Routes.interactionCallback(interactionId, token), { body, auth: false });
  }

  async answerAndRead(
    interactionId: string,
    { token }: Voice,
    body: APIInteractionResponse,
  ): Promise<APIMessage | undefined> {
    const options = { body, auth: false, query: WITH_RESPONSE };
    const result = await this.#tokens.post(Routes.interactionCallback(interactionId, token), options);
    return (result as RESTPostAPIInteractionCallbackWithResponseResult).resource?.message;
  }

  /** A follow-up takes no nonce, so a public one is never retried: it could post, and ping, twice. */
  async followUp({ token }: Voice, screen: AnyScreen): Promise<APIMessage> {
    const rest = screen.audience === "public" ? this.#tokensOnce : this.#tokens;
    const route = Routes.webhook(this.#applicationId, token);
    return (await rest.post(route, { body: newBody(screen), auth: false })) as APIMessage;
  }

  async read(handle: Handle): Promise<APIMessage> {
    return (await this.#tokens.get(this.#routeOf(handle), { auth: false })) as APIMessage;
  }

  async edit(handle: Handle, screen: AnyScreen): Promise<void> {
    const fullRoute = this.#routeOf(handle);
    const request = { method: RequestMethod.Patch, fullRoute, body: editBody(screen), auth: false };
    // Discord sends the whole message back, which `patch` would parse.
    await this.#tokens.queueRequest(request);
  }

  async delete(handle: Handle): Promise<void> {
    await this.#tokens.delete(this.#routeOf(handle), { auth: false });
  }

  /** The nonce keeps a retried request from posting twice. */
  async postInChannel(channelId: string, screen: Screen<"public">, nonce: string): Promise<APIMessage> {
    const body = { ...newBody(screen), nonce, enforce_nonce: true };
    return (await this.#channels.post(Routes.channelMessages(channelId), { body })) as APIMessage;
  }

  async editInChannel(channelId: string, messageId: string, screen: Screen<"public">): Promise<void> {
    await this.#channels.patch(Routes.channelMessage(channelId, messageId), { body: editBody(screen) });
  }

  async deleteInChannel(channelId: string, messageId: string): Promise<void> {
    await this.#channels.delete(Routes.channelMessage(channelId, messageId));
  }

  /** With no intents, discord.js knows nothing of an interaction's channel but its id. */
  async isThread(channelId: string): Promise<boolean> {
    const { type } = (await this.#channels.get(Routes.channel(channelId))) as APIChannel;
    return Constants.ThreadChannelTypes.some((threadType) => threadType === type);
  }

  close(): void {
    for (const rest of [this.#channels, this.#tokens, this.#tokensOnce]) {
      rest.clearHashSweeper();
      rest.clearHandlerSweeper();
    }
  }

  #routeOf({ token, messageId }: Handle): `/${string}` {
    return Routes.webhookMessage(this.#applicationId, token, messageId);
  }
}
