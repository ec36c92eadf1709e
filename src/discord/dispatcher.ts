import { DEFAULT_STYLE } from "../sessions/preferences.ts";
import { DiscordAPIError, HTTPError, type Interaction, MessageFlags } from "discord.js";
import { LRUCache } from "lru-cache";
import type { Logger } from "pino";
import { notice, troubleNotice } from "../render/screens/notices.ts";
import type { PrivateScreen } from "../render/parts.ts";
import type { Actor, Sessions } from "../sessions/sessions.ts";
import { troubleOf } from "../sessions/trouble.ts";
import { actorOf } from "./actor.ts";
import { Backlog } from "./backlog.ts";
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
  readonly outcome: "ok" | "busy" | "dropped" | "failed";
  readonly seconds: number;
}

type Report = (outcome: Answered["outcome"]) => void;

const BUSY = troubleNotice(DEFAULT_STYLE, "busy");
/** Each "busy" that is on its way holds a connection. */
const MAX_APOLOGIES = 1500;

interface Options extends Services {
  readonly delivery: Delivery;
  readonly router: Router;
  readonly logger: Logger;
  readonly tuning: Tuning;
  readonly onAnswer: ((answered: Answered) => void) | undefined;
}

/** Sees that every interaction is handled once, and answered in time unless the bot is swamped. */
export class Dispatcher {
  readonly #options: Options;
  /** A resumed gateway may deliver an interaction again. */
  readonly #seen = new LRUCache<string, true>({ max: 5000 });
  readonly #backlog = new Backlog();
  #pending = 0;
  #apologies = 0;

  constructor(options: Options) {
    this.#options = options;
  }

  get pending(): number {
    return this.#pending;
  }

  receive(interaction: Interaction): void {
    if (this.#seen.has(interaction.id)) return;
    this.#seen.set(interaction.id, true);
    this.#options.tasks.start(this.#admit(interaction));
  }

  async #admit(interaction: Interaction): Promise<void> {
    const { api, sessions, router, tuning, onAnswer } = this.#options;
    const [now, started] = [sessions.now(), performance.now()];
    const waited = this.#backlog.waitOf(now - interaction.createdTimestamp);
    const route = router(interaction);
    const { action } = route;
    const exchange = new Exchange(api, originOf(interaction, now));
    const report: Report = (outcome) =>
      onAnswer?.({ action, outcome, seconds: (performance.now() - started) / 1000 });

    if (waited <= tuning.busyAfter && this.#hasRoom())
      return this.#handle(route, actorOf(interaction), exchange, report);
    if (waited > tuning.dropAfter || this.#apologies >= MAX_APOLOGIES) return report("dropped");
    return this.#turnAway(exchange, report);
  }

  #hasRoom(): boolean {
    const { minPending, maxPending } = this.#options.tuning;
    return this.#pending < Math.min(maxPending, minPending + maxPending * this.#backlog.slack);
  }

  /** It is not given the interaction, which a crowd of these would keep from being collected young. */
  async #turnAway(exchange: Exchange, report: Report): Promise<void> {
    this.#apologies++;
    await apologise(exchange, BUSY).finally(() => this.#apologies--);
    report("busy");
  }

  async #handle(route: ReturnType<Router>, actor: Actor, exchange: Exchange, report: Report): Promise<void> {
    const { sessions, delivery, tasks, tuning } = this.#options;
    this.#pending++;
    const deferral = setTimeout(() => tasks.start(exchange.defer()), tuning.deferAfter);
    try {
      await route.run({ actor, exchange, sessions, delivery });
      report("ok");
    } catch (error) {
      report("failed");
      await this.#recover(exchange, route.action, error);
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
      if (isReachable) await apologise(exchange, notice(DEFAULT_STYLE, "undelivered"));
    } else {
      logger.error({ err: error, action }, "An action failed");
      await apologise(exchange, troubleNotice(DEFAULT_STYLE, troubleOf(error)));
    }
  }
}

async function apologise(exchange: Exchange, apology: PrivateScreen): Promise<void> {
  await (exchange.origin.kind === "autocomplete" ? exchange.suggest([]) : exchange.tell(apology));
}

function originOf(interaction: Interaction, now: number): Origin {
  const { id, token, appPermissions: permissions } = interaction;
  const voice = { token, expiresAt: now + TOKEN_LIFE };
  if (!interaction.isMessageComponent()) {
    const kind = interaction.isAutocomplete() ? "autocomplete" : "command";
    return { id, kind, voice, permissions, clicked: undefined };
  }
  const { message } = interaction;
  const clicked = { id: message.id, isPrivate: message.flags.has(MessageFlags.Ephemeral) };
  return { id, kind: "component", voice, permissions, clicked };
}
