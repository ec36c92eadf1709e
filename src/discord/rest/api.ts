import {
  type APIChannel,
  type APIInteractionResponse,
  type APIMessage,
  DiscordAPIError,
  InteractionResponseType,
  RequestMethod as Method,
  type RESTPostAPIInteractionCallbackWithResponseResult as Confirmation,
  RESTJSONErrorCodes,
  Routes,
} from "discord.js";
import type { Logger } from "pino";
import type { Screen } from "../../render/parts.ts";
import { editBody, newBody, nonceFields } from "./bodies.ts";
import type { Origin } from "../interactions/interaction.ts";
import {
  type AnyMessage,
  type Audience,
  editable,
  type EditableMessage,
  type InteractionToken,
  isEphemeral,
  ORIGINAL,
} from "./messages.ts";
import type { Lane, Rest } from "./rest.ts";
import type { Destination, Payload, Uploads } from "./uploads.ts";

/** An answer that shows a screen, or one that shows none. */
export type FirstAnswer =
  | {
      readonly type: InteractionResponseType.ChannelMessageWithSource | InteractionResponseType.UpdateMessage;
      readonly screen: Screen<Audience>;
    }
  | (APIInteractionResponse & { readonly screen?: undefined });

/** The few routes that the bot calls. */
export class Api {
  /** False once a private screen has been shown to everyone, which an edit of the next would do again. */
  mayEditPrivately = true;
  readonly #rest: Rest;
  readonly #uploads: Uploads;
  readonly #logger: Logger;

  constructor(rest: Rest, uploads: Uploads, logger: Logger) {
    this.#logger = logger;
    this.#rest = rest;
    this.#uploads = uploads;
  }

  /** An interaction's first answer. With `readBack`, it gives the message that it made, unless a proxy drops the query. */
  answer(
    { id, token, clicked }: Origin,
    answer: FirstAnswer,
    { within, readBack }: { within: number; readBack: boolean },
  ): Promise<APIMessage | undefined> {
    const fullRoute = Routes.interactionCallback(id, token.secret);
    const send = async (
      body: object,
      { files, within }: Pick<Payload, "files" | "within">,
    ): Promise<APIMessage | undefined> => {
      // An upload is read back too, for the id by which an edit can keep it.
      const query = readBack || files ? new URLSearchParams({ with_response: "true" }) : undefined;
      const request = { method: Method.Post, fullRoute, query, body, files };
      return (await this.#rest.send<Partial<Confirmation>>("token", request, within)).resource?.message;
    };
    this.#uploads.notePermissions(token);
    this.#uploads.noteMessage(clicked);
    if (!answer.screen) return send(answer, { within });

    const { type } = answer;
    const isEdit = type === InteractionResponseType.UpdateMessage;
    const bodyOf = isEdit ? editBody : newBody;
    return this.#uploads.send(
      () => answer.screen,
      { channelId: token.channelId, messageId: isEdit ? clicked?.id : undefined, within },
      (payload) =>
        send({ type, data: { attachments: payload.attachments, ...bodyOf(payload.screen) } }, payload),
    );
  }

  readOriginal({ applicationId, secret }: InteractionToken): Promise<APIMessage> {
    const fullRoute = Routes.webhookMessage(applicationId, secret, ORIGINAL);
    return this.#rest.send("token", { method: Method.Get, fullRoute });
  }

  /** A follow-up takes no nonce, so a public one is never retried: it could post, and ping, twice. */
  async followUp(token: InteractionToken, screen: Screen<Audience>): Promise<AnyMessage> {
    const once = screen.audience === "public";
    const route = Routes.webhook(token.applicationId, token.secret);
    const to = { channelId: token.channelId, once };
    const message = editable(
      token,
      await this.#write(once ? "token-once" : "token", route, to, () => screen),
    );
    if (screen.audience === "public" || message.audience === "private") return message;
    await this.withdraw(message);
    throw gone();
  }

  /** Given a function, it sends the screen that is newest once a picture has been drawn. */
  async edit<A extends Audience>(
    message: EditableMessage<A>,
    screen: Screen<NoInfer<A>> | (() => Screen<NoInfer<A>>),
  ): Promise<void> {
    const to = { channelId: message.token.channelId, messageId: message.id };
    const isPrivate = message.audience === "private";
    if (isPrivate && !this.mayEditPrivately) throw gone();
    const edited = await this.#write(
      "token",
      routeOf(message),
      to,
      typeof screen === "function" ? screen : () => screen,
    );
    if (!isPrivate || isEphemeral(edited)) return;
    await this.withdraw(message);
    throw gone();
  }

  /** Deletes a private screen that has come back public, as it can from a server that only imitates Discord. */
  async withdraw(message: EditableMessage): Promise<void> {
    this.mayEditPrivately = false;
    this.#logger.error(
      "A private message came back public, and is being deleted. Until a restart, private messages are sent anew and never edited",
    );
    await this.delete(message);
  }

  async delete(message: EditableMessage): Promise<void> {
    await this.#rest.send("token", { method: Method.Delete, fullRoute: routeOf(message) });
  }

  /** The nonce keeps a retried request from posting twice. */
  postInChannel(channelId: string, screen: Screen<"public">, nonce: string): Promise<APIMessage> {
    return this.#write("bot", Routes.channelMessages(channelId), { channelId }, () => screen, nonce);
  }

  async editInChannel(channelId: string, messageId: string, screen: () => Screen<"public">): Promise<void> {
    await this.#write("bot", Routes.channelMessage(channelId, messageId), { channelId, messageId }, screen);
  }

  async deleteInChannel(channelId: string, messageId: string): Promise<void> {
    await this.#rest.send("bot", {
      method: Method.Delete,
      fullRoute: Routes.channelMessage(channelId, messageId),
    });
  }

  /** The thread takes the message's id. `archiveAfter` is in minutes. */
  async startThread(channelId: string, messageId: string, name: string, archiveAfter: number): Promise<void> {
    const body = { name, auto_archive_duration: archiveAfter };
    await this.#rest.send("bot", {
      method: Method.Post,
      fullRoute: Routes.threads(channelId, messageId),
      body,
    });
  }

  readChannel(channelId: string): Promise<APIChannel> {
    return this.#rest.send("bot", { method: Method.Get, fullRoute: Routes.channel(channelId) });
  }

  /** The first messages from an id on, or without one the last. Either way the newest comes first. */
  readHistory(channelId: string, limit: number, fromId?: bigint): Promise<APIMessage[]> {
    const query = new URLSearchParams({ limit: String(limit) });
    if (fromId !== undefined) query.set("after", String(fromId - 1n));
    return this.#rest.send("bot", {
      method: Method.Get,
      fullRoute: Routes.channelMessages(channelId),
      query,
    });
  }

  /** Edits the destination's message, or posts a new one if it names none. */
  #write(
    lane: Lane,
    fullRoute: `/${string}`,
    to: Destination,
    latest: () => Screen<Audience>,
    nonce?: string,
  ): Promise<APIMessage> {
    const [method, bodyOf] = to.messageId === undefined ? [Method.Post, newBody] : [Method.Patch, editBody];
    return this.#uploads.send(latest, to, ({ screen, attachments, files, within }) => {
      const body = { attachments, ...bodyOf(screen), ...(nonce && nonceFields(nonce)) };
      return this.#rest.send<APIMessage>(lane, { method, fullRoute, body, files }, within);
    });
  }
}

function routeOf({ token, route }: EditableMessage): `/${string}` {
  return Routes.webhookMessage(token.applicationId, token.secret, route);
}

/** What Discord would say of a withdrawn message, so that callers need no other case for one. */
function gone(): DiscordAPIError {
  const code = RESTJSONErrorCodes.UnknownMessage;
  return new DiscordAPIError({ code, message: "The private message was withdrawn" }, code, 404, "", "", {});
}
