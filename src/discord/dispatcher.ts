import { DiscordAPIError, HTTPError, type Interaction, MessageFlags } from "discord.js";
import { LRUCache } from "lru-cache";
import type { Logger } from "pino";
import { notice, troubleNotice } from "../render/notices.ts";
import type { PrivateScreen } from "../render/parts.ts";
import type { Actor, Sessions } from "../sessions/sessions.ts";
import { troubleOf } from "../sessions/trouble.ts";
import { actorOf } from "./actor.ts";
import { type Delivery, TOKEN_LIFE } from "./delivery.ts";
import { Exchange, type Origin } from "./exchange.ts";
import type { Services } from "./outlet.ts";
import type { Tuning } from "./tuning.ts";

/** What a command or a button has to work with. */
export interface Context {
  readonly actor: Actor;
  readonly exchange: Exchange;
  readonly sessions: Sessions;
  readonly delivery: Delivery;
}

/** `action` is a fixed name, safe to log: an id or an option may tell where a ship lies. */
export type Router = (interaction: Interaction) => {
  action: string;
  run(context: Context): Promise<unknown>;
};

export interface Answered {
  readonly action: string;
  readonly outcome: "ok" | "busy" | "failed";
  readonly seconds: number;
}

interface Options extends Services {
  readonly delivery: Delivery;
  readonly router: Router;
  readonly logger: Logger;
  readonly tuning: Tuning;
  readonly onAnswer: ((answered: Answered) => void) | undefined;
}

/** Sees that every interaction is handled once, and answered in time whatever happens. */
export class Dispatcher {
  readonly #options: Options;
  /** A resumed gateway may deliver an interaction again. */
  readonly #seen = new LRUCache<string, true>({ max: 5000 });
  #pending = 0;

  constructor(options: Options) {
    this.#options = options;
  }

  get pending(): number {
    return this.#pending;
  }

  receive(interaction: Interaction): void {
    if (this.#seen.has(interaction.id)) return;
    this.#seen.set(interaction.id, true);
    this.#options.tasks.start(this.#handle(interaction));
  }

  async #handle(interaction: Interaction): Promise<void> {
    const { api, sessions, delivery, router, tasks, tuning, onAnswer } = this.#options;
    const started = performance.now();
    const route = router(interaction);
    const { action } = route;
    const actor = actorOf(interaction);
    const exchange = new Exchange(api, originOf(interaction, sessions.now()));
    const report = (outcome: Answered["outcome"]): void =>
      onAnswer?.({ action, outcome, seconds: (performance.now() - started) / 1000 });

    if (this.#pending >= tuning.maxPending) {
      await apologise(exchange, troubleNotice("busy"));
      return report("busy");
    }

    this.#pending++;
    const deferral = setTimeout(() => tasks.start(exchange.defer()), tuning.deferAfter);
    try {
      await route.run({ actor, exchange, sessions, delivery });
      report("ok");
    } catch (error) {
      report("failed");
      await this.#recover(exchange, action, error);
    } finally {
      clearTimeout(deferral);
      this.#pending--;
      delivery.release(actor, await exchange.spareVoice());
    }
  }

  async #recover(exchange: Exchange, action: string, error: unknown): Promise<void> {
    const { logger } = this.#options;
    const isReachable = await exchange.isReachable();
    if (error instanceof DiscordAPIError || error instanceof HTTPError || !isReachable) {
      // It is the answer that failed: the move stands, and the refresh that follows will show it.
      logger.warn({ err: error, action }, "An answer could not be delivered");
      if (isReachable) await apologise(exchange, notice("undelivered"));
    } else {
      logger.error({ err: error, action }, "An action failed");
      await apologise(exchange, troubleNotice(troubleOf(error)));
    }
  }
}

async function apologise(exchange: Exchange, apology: PrivateScreen): Promise<void> {
  await (exchange.origin.kind === "autocomplete" ? exchange.suggest([]) : exchange.tell(apology));
}

function originOf(interaction: Interaction, now: number): Origin {
  const { id, token, appPermissions: permissions } = interaction;
  const common = { id, voice: { token, expiresAt: now + TOKEN_LIFE }, permissions };
  if (!interaction.isMessageComponent()) {
    return { ...common, kind: interaction.isAutocomplete() ? "autocomplete" : "command", clicked: undefined };
  }
  const { message } = interaction;
  return {
    ...common,
    kind: "component",
    clicked: { id: message.id, isPrivate: message.flags.has(MessageFlags.Ephemeral) },
  };
}
