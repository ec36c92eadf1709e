import { DEFAULT_STYLE } from "../sessions/preferences.ts";
import {
  type APIApplicationCommandOptionChoice,
  type APIInteractionResponse,
  type APIMessage,
  DiscordAPIError,
  InteractionResponseType as Answer,
  MessageFlags,
  type PermissionsBitField,
  RESTJSONErrorCodes as Code,
} from "discord.js";
import { notice } from "../render/screens/notices.ts";
import type { PrivateScreen, PublicScreen } from "../render/parts.ts";
import {
  type Api,
  editBody,
  type Handle,
  handleOf,
  isEphemeral,
  newBody,
  ORIGINAL,
  type Voice,
} from "./api.ts";

export interface Origin {
  readonly id: string;
  readonly kind: "command" | "component" | "autocomplete";
  readonly voice: Voice;
  /** What the bot may do in the channel. */
  readonly permissions: Readonly<PermissionsBitField>;
  /** The message whose button was pressed. */
  readonly clicked: { readonly id: string; readonly isPrivate: boolean } | undefined;
}

export interface Posted {
  readonly id: string;
  readonly handle: Handle;
  /** Discord made it ephemeral after all, as it does where a member may not use external apps. */
  readonly isHidden: boolean;
}

/** What a token's `@original` is. */
type Original = "clicked" | "placeholder" | "reply";

/** The bot's side of one interaction. Callers say what to show and to whom; this picks the route. */
export class Exchange {
  readonly origin: Origin;
  readonly #api: Api;
  /** Undefined until the interaction is acknowledged. */
  #original: Original | undefined;
  #acknowledged: Promise<unknown> = Promise.resolve();
  #isSecret = false;

  constructor(api: Api, origin: Origin) {
    this.#api = api;
    this.origin = origin;
  }

  /** False once the first answer is lost or late, which kills the token. */
  isReachable(): Promise<boolean> {
    return this.#acknowledged.then(
      () => true,
      () => this.#original === undefined,
    );
  }

  /** Discord shows a command's options to whoever sees a message made with its token, so this one makes no public one. */
  keepSecret(): void {
    this.#isSecret = true;
  }

  /** The token, unless it must not be used in public. */
  get publicVoice(): Voice | undefined {
    return this.#isSecret ? undefined : this.origin.voice;
  }

  /** The token, once it is fit for other posts. An unfilled placeholder would swallow the first of them. */
  async spareVoice(): Promise<Voice | undefined> {
    const isFit = (await this.isReachable()) && this.#original && this.#original !== "placeholder";
    return isFit ? this.publicVoice : undefined;
  }

  /** Buys time. The placeholder is always private, since it cannot change and may come to hold a fleet. */
  async defer(): Promise<void> {
    if (this.#original) return;
    if (this.origin.kind === "autocomplete") await this.suggest([]);
    else if (this.origin.clicked) await this.#answer("clicked", { type: Answer.DeferredMessageUpdate });
    else {
      const data = { flags: MessageFlags.Ephemeral };
      await this.#answer("placeholder", { type: Answer.DeferredChannelMessageWithSource, data });
    }
  }

  async suggest(choices: APIApplicationCommandOptionChoice[]): Promise<void> {
    if (!this.#original)
      await this.#answer("reply", { type: Answer.ApplicationCommandAutocompleteResult, data: { choices } });
  }

  /** In place of the private message that was pressed, if one was; else as a new one. */
  async show(screen: PrivateScreen): Promise<Handle> {
    const isInPlace = this.origin.clicked?.isPrivate && this.#original !== "reply";
    return (isInPlace && (await this.#takeClicked(screen))) || this.tell(screen);
  }

  /** As a new private message. */
  async tell(screen: PrivateScreen): Promise<Handle> {
    if (!this.#original) {
      await this.#answer("reply", { type: Answer.ChannelMessageWithSource, data: newBody(screen) });
      return this.#handle(ORIGINAL);
    }
    await this.#acknowledged;
    if (this.#original !== "placeholder")
      return this.#handle((await this.#api.followUp(this.origin.voice, screen)).id);
    await this.#api.edit(this.#handle(ORIGINAL), screen);
    this.#original = "reply";
    return this.#handle(ORIGINAL);
  }

  /** As a new public message. After a deferral, the next private screen takes the placeholder's place. */
  async post(screen: PublicScreen): Promise<Posted> {
    if (!this.#original) {
      const body = { type: Answer.ChannelMessageWithSource, data: newBody(screen) } as const;
      const answered = await this.#acknowledge(
        "reply",
        this.#api.answerAndRead(this.origin.id, this.origin.voice, body),
      );
      return this.#posted(answered ?? (await this.#api.read(this.#handle(ORIGINAL))), ORIGINAL);
    }
    await this.#acknowledged;
    // Left empty, the placeholder would swallow the follow-up and keep it private.
    if (this.#original === "placeholder")
      await this.#api.edit(this.#handle(ORIGINAL), notice(DEFAULT_STYLE, "one-moment"));
    const message = await this.#api.followUp(this.origin.voice, screen);
    return this.#posted(message, message.id);
  }

  /** Takes hold of the public message that was pressed, and redraws it if there is a screen. It must come first. */
  reclaim(screen?: PublicScreen): Promise<Handle | undefined> {
    return this.#takeClicked(screen);
  }

  /** Gives nothing if Discord refuses, as for a deleted message or a closed thread. Another answer may follow. */
  async #takeClicked(screen: PrivateScreen | PublicScreen | undefined): Promise<Handle | undefined> {
    try {
      if (screen && !this.#original) {
        await this.#answer("clicked", { type: Answer.UpdateMessage, data: editBody(screen) });
      } else {
        await this.defer();
        await this.#acknowledged;
        if (screen) await this.#api.edit(this.#handle(ORIGINAL), screen);
      }
      return this.#handle(ORIGINAL);
    } catch (error) {
      if (error instanceof DiscordAPIError && (await this.isReachable())) return undefined;
      throw error;
    }
  }

  #answer(original: Original, body: APIInteractionResponse): Promise<unknown> {
    return this.#acknowledge(original, this.#api.answer(this.origin.id, this.origin.voice, body));
  }

  #acknowledge<T>(original: Original, request: Promise<T>): Promise<T | undefined> {
    this.#original = original;
    const acknowledged = request.catch((error: unknown) => {
      if (!(error instanceof DiscordAPIError)) throw error;
      // The first try got through, and only Discord's reply to it was lost.
      if (error.code === Code.InteractionHasAlreadyBeenAcknowledged) return undefined;
      // Discord refused this answer, and still waits for one.
      if (error.code !== Code.UnknownInteraction) this.#original = undefined;
      throw error;
    });
    this.#acknowledged = acknowledged;
    return acknowledged;
  }

  #handle(messageId: string): Handle {
    return handleOf(this.origin.voice, messageId);
  }

  #posted(message: APIMessage, messageId: string): Posted {
    return { id: message.id, handle: this.#handle(messageId), isHidden: isEphemeral(message) };
  }
}
