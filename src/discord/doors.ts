import { DiscordAPIError, RESTJSONErrorCodes as Code } from "discord.js";
import { LRUCache } from "lru-cache";
import pThrottle from "p-throttle";
import type { Logger } from "pino";
import type { Tuning } from "./tuning.ts";

export type Door = "token-edit" | "follow-up" | "channel-edit" | "channel-post";

/** Why a request failed. Only a `passing` fault may clear by itself, and only it may have got through. */
export type Fault =
  | "message-gone"
  | "channel-gone"
  | "thread-archived"
  | "thread-locked"
  | "forbidden"
  | "refused"
  | "passing";

export type Attempt<T> = { readonly value: T; readonly fault?: undefined } | { readonly fault: Fault };

// Discord bans a host that collects too many 403s.
const BARRED_FOR = 10 * 60_000;

function faultOf(error: unknown): Fault {
  if (!(error instanceof DiscordAPIError)) return "passing";
  switch (error.code) {
    case Code.UnknownMessage:
      return "message-gone";
    case Code.UnknownChannel:
      return "channel-gone";
    case Code.InvalidActionOnArchivedThread:
      return "thread-archived";
    case Code.ThreadLocked:
      return "thread-locked";
    default:
      return error.status === 403 ? "forbidden" : "refused";
  }
}

type Throttle = (job: () => Promise<unknown>) => Promise<unknown>;

/** The ways into a channel, for messages that nobody waits for: it keeps each within its limits. */
export class Doors {
  readonly #now: () => number;
  readonly #logger: Logger;
  readonly #channelEdits: Tuning["channelEdits"];
  readonly #barred = new LRUCache<string, { until: number; fault: Fault }>({ max: 5000 });
  readonly #throttles = new LRUCache<string, Throttle>({ max: 5000 });

  constructor(now: () => number, logger: Logger, { channelEdits }: Tuning) {
    this.#now = now;
    this.#logger = logger;
    this.#channelEdits = channelEdits;
  }

  /** `request` runs once its turn has come, so it can send whatever is newest by then. */
  async knock<T>(door: Door, channelId: string, request: () => Promise<T>): Promise<Attempt<T>> {
    const key = `${door}:${channelId}`;
    const attempt = async (): Promise<Attempt<T>> => this.#bar(key) ?? this.#send(key, request);
    if (door !== "channel-edit") return attempt();
    return this.#bar(key) ?? ((await this.#throttleOf(channelId)(attempt)) as Attempt<T>);
  }

  #bar(key: string): { fault: Fault } | undefined {
    const bar = this.#barred.get(key);
    return bar && bar.until > this.#now() ? bar : undefined;
  }

  async #send<T>(key: string, request: () => Promise<T>): Promise<Attempt<T>> {
    try {
      return { value: await request() };
    } catch (error) {
      const fault = faultOf(error);
      if (error instanceof DiscordAPIError && error.status === 403) {
        this.#barred.set(key, { until: this.#now() + BARRED_FOR, fault });
      }
      const level = fault === "passing" || fault === "refused" ? "warn" : "debug";
      this.#logger[level]({ err: error, door: key, fault }, "A message could not be delivered");
      return { fault };
    }
  }

  #throttleOf(channelId: string): Throttle {
    const throttle =
      this.#throttles.get(channelId) ??
      pThrottle({ ...this.#channelEdits, strict: true })((job: () => Promise<unknown>) => job());
    this.#throttles.set(channelId, throttle);
    return throttle;
  }
}
