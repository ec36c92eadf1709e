import {
  type APIChannel,
  type APIInteractionResponse,
  type APIMessage,
  Constants,
  MessageFlags,
  REST,
  type RESTPostAPIInteractionCallbackWithResponseResult,
  Routes,
} from "discord.js";
import type { Screen } from "../render/parts.ts";
import { TokenClient, type TokenRequest } from "./token-client.ts";
import type { Reply } from "./transport.ts";

/** An interaction's token. It lives in memory only. */
export interface Voice {
  readonly token: string;
  readonly expiresAt: number;
}

/** A token, and a message that it can edit or delete. */
export interface Handle extends Voice {
  readonly messageId: string;
}

export function handleOf({ token, expiresAt }: Voice, messageId: string): Handle {
  return { token, expiresAt, messageId };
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

/** The few routes that the bot writes to. */
export class Api {
  readonly #applicationId: () => string;
  readonly #channels: REST;
  readonly #tokens: TokenClient;

  constructor(applicationId: () => string, botToken: string, apiUrl: string | undefined) {
    this.#applicationId = applicationId;
    this.#channels = new REST(apiUrl === undefined ? {} : { api: apiUrl }).setToken(botToken);
    this.#tokens = new TokenClient(this.#channels.options);
  }

  answer(interactionId: string, { token }: Voice, body: APIInteractionResponse): Promise<unknown> {
    return this.#tokens.callback(Routes.interactionCallback(interactionId, token), body);
  }

  async answerAndRead(
    interactionId: string,
    { token }: Voice,
    body: APIInteractionResponse,
  ): Promise<APIMessage | undefined> {
    const route = Routes.interactionCallback(interactionId, token);
    const reply = await this.#tokens.callback(`${route}?with_response=true`, body);
    // A proxy may drop the query.
    if (reply.status === 204) return undefined;
    return (reply.json() as RESTPostAPIInteractionCallbackWithResponseResult).resource?.message;
  }

  /** A follow-up takes no nonce, so a public one is never retried: it could post, and ping, twice. */
  async followUp({ token }: Voice, screen: AnyScreen): Promise<APIMessage> {
    const route = Routes.webhook(this.#applicationId(), token);
    const once = screen.audience === "public";
    const reply = await this.#tokens.webhook(token, { method: "POST", route, body: newBody(screen), once });
    return reply.json() as APIMessage;
  }

  async read(handle: Handle): Promise<APIMessage> {
    return (await this.#onMessage("GET", handle)).json() as APIMessage;
  }

  async edit(handle: Handle, screen: AnyScreen): Promise<void> {
    await this.#onMessage("PATCH", handle, editBody(screen));
  }

  async delete(handle: Handle): Promise<void> {
    await this.#onMessage("DELETE", handle);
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
    this.#channels.clearHashSweeper();
    this.#channels.clearHandlerSweeper();
  }

  #onMessage(method: TokenRequest["method"], { token, messageId }: Handle, body?: Body): Promise<Reply> {
    const route = Routes.webhookMessage(this.#applicationId(), token, messageId);
    return this.#tokens.webhook(token, { method, route, body });
  }
}
