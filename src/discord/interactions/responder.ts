import {
  type APIMessage,
  DiscordAPIError,
  InteractionResponseType as Answer,
  MessageFlags,
  RESTJSONErrorCodes as Code,
} from "discord.js";
import type { Suggestion } from "../../commands/reply.ts";
import type { PrivateScreen, PublicScreen, Screen } from "../../render/parts.ts";
import type { Api, FirstAnswer } from "../rest/api.ts";
import type { Origin } from "./interaction.ts";
import {
  type AnyMessage,
  type Audience,
  editable,
  type EditableMessage,
  type InteractionToken,
  isPlaceholder,
  ORIGINAL,
} from "../rest/messages.ts";

/** The bot's side of one interaction. Callers say what to show and to whom; this picks the route. */
export class Responder {
  readonly #api: Api;
  readonly #origin: Origin;
  /** In real time. */
  readonly #deadline: number;
  /** `lost` once the first answer is late or may never have arrived, which leaves the token useless. */
  #state: "waiting" | "answered" | "lost" = "waiting";
  /** What the token's `@original` is, once Discord has said. */
  #original: AnyMessage | undefined;
  #hasPlaceholder = false;
  /** The screen of the first attempt at an answer, which is the one that an unconfirmed answer would show. */
  #attempted: Screen<Audience> | undefined;

  constructor(api: Api, origin: Origin, answerWithin: number) {
    this.#api = api;
    this.#origin = origin;
    this.#deadline = performance.now() + answerWithin;
  }

  get isLost(): boolean {
    return this.#state === "lost";
  }

  /** The token, once it is fit for other posts. An unfilled placeholder would swallow the first of them. */
  get spareToken(): InteractionToken | undefined {
    return this.#state === "answered" && !this.#hasPlaceholder ? this.#origin.token : undefined;
  }

  /** Buys time. A placeholder is always private, since it cannot change and may come to hold a fleet. */
  async defer(): Promise<void> {
    if (this.#state !== "waiting") return;
    if (this.#origin.kind === "suggest") await this.suggest([]);
    else if (this.#origin.clicked) await this.#answer({ type: Answer.DeferredMessageUpdate });
    else
      await this.#answer({
        type: Answer.DeferredChannelMessageWithSource,
        data: { flags: MessageFlags.Ephemeral },
      });
  }

  async suggest(offers: readonly Suggestion[]): Promise<void> {
    const data = { choices: offers.map((it) => (typeof it === "string" ? { name: it, value: it } : it)) };
    if (this.#state === "waiting")
      await this.#answer({ type: Answer.ApplicationCommandAutocompleteResult, data });
  }

  /** In place of the private message that was pressed, if one was; else as a new one. */
  async update(screen: PrivateScreen): Promise<EditableMessage<"private">> {
    const clicked = this.#clicked();
    const isUpdated =
      clicked?.audience === "private" && this.#api.mayEditPrivately && (await this.#redraw(clicked, screen));
    return isUpdated ? clicked : this.replyPrivately(screen);
  }

  /** Takes hold of the public message that was pressed, and redraws it if there is a screen. It must come first. */
  async updateClicked(screen?: PublicScreen): Promise<EditableMessage<"public"> | undefined> {
    const clicked = this.#clicked();
    return clicked?.audience === "public" && (await this.#redraw(clicked, screen)) ? clicked : undefined;
  }

  async replyPrivately(screen: PrivateScreen): Promise<EditableMessage<"private">> {
    const isFirst = this.#state === "waiting";
    const isShown = isFirst && (await this.#answer({ type: Answer.ChannelMessageWithSource, screen }));
    const original = this.#original;
    if (
      original?.audience === "private" &&
      (isShown || this.#hasPlaceholder || (isFirst && this.#attempted === screen))
    ) {
      if (!isShown) await this.#api.edit(original, screen);
      this.#hasPlaceholder = false;
      return original;
    }
    if (this.#hasPlaceholder)
      throw new Error("The interaction has a public placeholder, which no private screen may fill");
    const message = await this.#api.followUp(this.#origin.token, screen);
    if (message.audience !== "private") throw new Error("Discord made a private follow-up public");
    return message;
  }

  /** Discord may show it to the actor alone all the same. `filler` takes a placeholder, which then goes. */
  async replyPublicly(screen: PublicScreen, filler: () => PrivateScreen): Promise<AnyMessage> {
    if (this.#state === "waiting") {
      await this.#answer({ type: Answer.ChannelMessageWithSource, screen });
      if (this.#original && !this.#hasPlaceholder && this.#original.id !== this.#origin.clicked?.id)
        return this.#original;
    }
    const placeholder =
      this.#hasPlaceholder && this.#original?.audience === "private" ? this.#original : undefined;
    // Left empty, it would swallow the follow-up and keep it private.
    if (placeholder) await this.#api.edit(placeholder, filler());
    const message = await this.#api.followUp(this.#origin.token, screen);
    if (!placeholder) return message;
    // A panel in its place would lie above the board.
    this.#hasPlaceholder = false;
    await this.#api.delete(placeholder);
    return message;
  }

  #clicked(): AnyMessage | undefined {
    const { token, clicked } = this.#origin;
    return clicked && editable(token, clicked, ORIGINAL);
  }

  /** False if Discord refuses, as for a deleted message, or the token's `@original` is some other message. */
  async #redraw<A extends Audience>(
    clicked: EditableMessage<A>,
    screen: Screen<NoInfer<A>> | undefined,
  ): Promise<boolean> {
    try {
      if (!screen) await this.defer();
      else if (this.#state === "waiting" && (await this.#answer({ type: Answer.UpdateMessage, screen })))
        return true;
      if (this.#original?.id !== clicked.id) return false;
      if (screen) await this.#api.edit(clicked, screen);
      return true;
    } catch (error) {
      if (error instanceof DiscordAPIError && !this.isLost) return false;
      throw error;
    }
  }

  /**
   * True if Discord confirms this answer. False if it already had one, whose and which it does not say, or
   * if this one had to be withdrawn.
   */
  async #answer(body: FirstAnswer): Promise<boolean> {
    const { token, clicked, kind } = this.#origin;
    const isReply =
      body.type === Answer.ChannelMessageWithSource || body.type === Answer.DeferredChannelMessageWithSource;
    const isPrivate = body.screen?.audience === "private";
    this.#attempted ??= body.screen;
    this.#state = "lost";
    let isConfirmed = true;
    let message: APIMessage | undefined;
    try {
      message = (await this.#send(body, isReply || isPrivate)) ?? (isReply ? undefined : clicked);
    } catch (error) {
      const code = error instanceof DiscordAPIError ? error.code : Code.UnknownInteraction;
      // A refusal leaves Discord waiting for another answer, or so it seems.
      if (code !== Code.UnknownInteraction && code !== Code.InteractionHasAlreadyBeenAcknowledged)
        this.#state = "waiting";
      if (code !== Code.InteractionHasAlreadyBeenAcknowledged) throw error;
      isConfirmed = false;
    }
    if (kind !== "suggest") {
      message ??= await this.#api.readOriginal(token);
      this.#original = editable(token, message, ORIGINAL);
      this.#hasPlaceholder = isPlaceholder(message);
    }
    this.#state = "answered";
    if (!isConfirmed || !isPrivate || this.#original?.audience !== "public") return isConfirmed;
    await this.#api.withdraw(this.#original);
    return false;
  }

  /** REST does not retry a connection that was closed under it. Discord refuses a second answer, so one more try is safe. */
  #send(body: FirstAnswer, readBack: boolean): Promise<APIMessage | undefined> {
    const send = (): Promise<APIMessage | undefined> =>
      this.#api.answer(this.#origin, body, { within: this.#deadline - performance.now(), readBack });
    return send().catch((error: NodeJS.ErrnoException) =>
      error.code === "UND_ERR_SOCKET" ? send() : Promise.reject(error),
    );
  }
}
