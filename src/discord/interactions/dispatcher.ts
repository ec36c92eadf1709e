import { type APIInteraction, SnowflakeUtil } from "discord.js";
import { LRUCache } from "lru-cache";
import type { Response } from "../../commands/reply.ts";
import type { Request } from "../../commands/request.ts";
import { actionOf, errorReply, handle, hasSecretOptions } from "../../commands/router.ts";
import { DEFAULT_STYLE } from "../../game/terms.ts";
import { failureNotice } from "../../render/screens/common/notices.ts";
import { localeOf, originOf, requestOf } from "./interaction.ts";
import type { Publisher } from "../messages/publisher.ts";
import { sendReply, type Sent } from "./replies.ts";
import { Responder } from "./responder.ts";
import type { Services } from "../services.ts";
import { lookUpServer } from "../rest/server-lookup.ts";

export interface Answered {
  readonly action: string;
  readonly outcome: "ok" | "busy" | "dropped" | "failed";
  readonly seconds: number;
}

type Log = (level: "warn" | "error", error: unknown, message: string) => void;

const UNDELIVERED = "An answer could not be delivered";

/** An interaction that seems this old may be past answering, or the host's clock may be wrong. Discord is asked which. */
const SUSPECT_AGE = 2000;

/** Sees that every interaction is handled once, and answered in time unless the bot is swamped. */
export class Dispatcher {
  readonly #services: Services;
  readonly #publisher: Publisher;
  readonly #onAnswer: ((answered: Answered) => void) | undefined;
  /** A resumed gateway may deliver an interaction again. */
  readonly #seen = new LRUCache<string, true>({ max: 5000 });
  #pending = 0;
  #turningAway = 0;

  constructor(services: Services, publisher: Publisher, onAnswer?: (answered: Answered) => void) {
    this.#services = services;
    this.#publisher = publisher;
    this.#onAnswer = onAnswer;
  }

  get pending(): number {
    return this.#pending;
  }

  receive(interaction: APIInteraction): void {
    if (this.#seen.has(interaction.id)) return;
    this.#seen.set(interaction.id, true);
    this.#services.tasks.start(this.#admit(interaction));
  }

  async #admit(interaction: APIInteraction): Promise<void> {
    const { api, app, tuning, logger } = this.#services;
    const started = performance.now();
    const now = app.now();
    const origin = originOf(interaction, now);
    const responder = new Responder(api, origin, tuning.answerWithin);
    let request: Request;
    try {
      request = requestOf(interaction);
    } catch (err) {
      logger.error({ err }, "An interaction could not be read");
      const style = { ...DEFAULT_STYLE, locale: localeOf(interaction) };
      await (origin.kind === "suggest"
        ? responder.suggest([])
        : responder.replyPrivately(failureNotice(style, "bug")));
      return;
    }
    const action = actionOf(request.input);
    const isOld = origin.kind !== "suggest" && now - SnowflakeUtil.timestampFrom(origin.id) > SUSPECT_AGE;
    const log: Log = (level, err, message) => logger[level]({ err, action }, message);

    const outcome = await (this.#pending < tuning.maxPending
      ? this.#serve(interaction, request, responder, isOld, log)
      : this.#turnAway(request, responder));
    this.#onAnswer?.({ action, outcome, seconds: (performance.now() - started) / 1000 });
  }

  async #serve(
    interaction: APIInteraction,
    request: Request,
    responder: Responder,
    isOld: boolean,
    log: Log,
  ): Promise<Answered["outcome"]> {
    const { app, rest, tuning } = this.#services;
    const defer = (): Promise<void> =>
      responder.defer().catch((error: unknown) => log("warn", error, UNDELIVERED));
    this.#pending++;
    try {
      // A tap that Discord has already called failed must not be played.
      if (isOld) await defer();
      if (responder.isLost) return "dropped";

      let deferral: Promise<void> | undefined;
      const timer = setTimeout(() => void (deferral = defer()), tuning.deferAfter);
      const lookup = lookUpServer(rest, interaction, (error) =>
        log("warn", error, "A server could not be read"),
      );
      const response = await handle(app, request, lookup);
      clearTimeout(timer);
      const { reply, changes = [], error } = response;
      if (error) log("error", error, "An action failed");

      const sending = (deferral ?? Promise.resolve()).then(() =>
        this.#send(request, responder, response, log),
      );
      // Not after it, so that an answer that Discord is slow to take holds up no other screen.
      this.#publisher.publish(changes, { actor: request.actor, reply, sending });
      return (await sending).isWhole && !error ? "ok" : "failed";
    } finally {
      this.#pending--;
    }
  }

  /** If the answer fails, the move stands, and the refreshes will show it. */
  async #send(request: Request, responder: Responder, response: Response, log: Log): Promise<Sent> {
    const { shown, error } = await sendReply(responder, request, response.reply);
    if (error) {
      log("warn", error, UNDELIVERED);
      await sendReply(responder, request, [errorReply(request, "undelivered")]);
    }
    return {
      shown,
      isWhole: !error && !responder.isLost,
      token: hasSecretOptions(request.input) && !response.areOptionsKnown ? undefined : responder.spareToken,
    };
  }

  async #turnAway(request: Request, responder: Responder): Promise<Answered["outcome"]> {
    if (this.#turningAway >= this.#services.tuning.maxBusyAnswers) return "dropped";
    this.#turningAway++;
    await sendReply(responder, request, [errorReply(request, "busy")]);
    this.#turningAway--;
    return "busy";
  }
}
