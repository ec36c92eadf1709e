import {
  type APIChannel,
  type APIInteractionResponse,
  type APIMessage,
  MessageFlags,
  RequestMethod as Method,
  type RESTPostAPIInteractionCallbackWithResponseResult as Confirmation,
  Routes,
} from "discord.js";
import type { Screen } from "../render/parts.ts";
import type { Origin } from "./interaction.ts";
import {
  type AnyMessage,
  type Audience,
  editable,
  type EditableMessage,
  type InteractionToken,
  ORIGINAL,
} from "./messages.ts";
import type { Rest } from "./rest.ts";

type Body = Pick<APIMessage, "components" | "flags"> & { allowed_mentions: { parse: []; users?: string[] } };

/** Visibility is fixed when a message is made, and edits notify nobody. */
export function editBody({ container }: Screen<Audience>): Body {
  return { components: [container], flags: MessageFlags.IsComponentsV2, allowed_mentions: { parse: [] } };
}

export function newBody({ audience, container, ping }: Screen<Audience>): Body {
  return {
    components: [container],
    flags: MessageFlags.IsComponentsV2 | (audience === "private" ? MessageFlags.Ephemeral : 0),
    allowed_mentions: ping === undefined ? { parse: [] } : { parse: [], users: [ping] },
  };
}

/** The few routes that the bot calls. */
export class Api {
  readonly #rest: Rest;

  constructor(rest: Rest) {
    this.#rest = rest;
  }

  /** An interaction's first answer. With `readBack`, it gives the message that it made, unless a proxy drops the query. */
  async answer(
    { id, token }: Origin,
    body: APIInteractionResponse,
    { within, readBack }: { within: number; readBack: boolean },
  ): Promise<APIMessage | undefined> {
    const fullRoute = Routes.interactionCallback(id, token.secret);
    const query = readBack ? new URLSearchParams({ with_response: "true" }) : undefined;
    const request = { method: Method.Post, fullRoute, query, body };
    return (await this.#rest.send<Partial<Confirmation>>("token", request, within)).resource?.message;
  }

  readOriginal({ applicationId, secret }: InteractionToken): Promise<APIMessage> {
    const fullRoute = Routes.webhookMessage(applicationId, secret, ORIGINAL);
    return this.#rest.send("token", { method: Method.Get, fullRoute });
  }

  /** A follow-up takes no nonce, so a public one is never retried: it could post, and ping, twice. */
  async followUp(token: InteractionToken, screen: Screen<Audience>): Promise<AnyMessage> {
    const request = {
      method: Method.Post,
      fullRoute: Routes.webhook(token.applicationId, token.secret),
      body: newBody(screen),
    };
    return editable(
      token,
      await this.#rest.send(screen.audience === "public" ? "token-once" : "token", request),
    );
  }

  async edit<A extends Audience>(message: EditableMessage<A>, screen: Screen<NoInfer<A>>): Promise<void> {
    await this.#rest.send("token", {
      method: Method.Patch,
      fullRoute: routeOf(message),
      body: editBody(screen),
    });
  }

  async delete(message: EditableMessage): Promise<void> {
    await this.#rest.send("token", { method: Method.Delete, fullRoute: routeOf(message) });
  }

  /** The nonce keeps a retried request from posting twice. */
  postInChannel(channelId: string, screen: Screen<"public">, nonce: string): Promise<APIMessage> {
    const body = { ...newBody(screen), nonce, enforce_nonce: true };
    return this.#rest.send("bot", {
      method: Method.Post,
      fullRoute: Routes.channelMessages(channelId),
      body,
    });
  }

  async editInChannel(channelId: string, messageId: string, screen: Screen<"public">): Promise<void> {
    const fullRoute = Routes.channelMessage(channelId, messageId);
    await this.#rest.send("bot", { method: Method.Patch, fullRoute, body: editBody(screen) });
  }

  async deleteInChannel(channelId: string, messageId: string): Promise<void> {
    await this.#rest.send("bot", {
      method: Method.Delete,
      fullRoute: Routes.channelMessage(channelId, messageId),
    });
  }

  readChannel(channelId: string): Promise<APIChannel> {
    return this.#rest.send("bot", { method: Method.Get, fullRoute: Routes.channel(channelId) });
  }
}

function routeOf({ token, route }: EditableMessage): `/${string}` {
  return Routes.webhookMessage(token.applicationId, token.secret, route);
}
