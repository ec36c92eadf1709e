import { DiscordAPIError, RateLimitError, RESTJSONErrorCodes as Code } from "discord.js";
import { LRUCache } from "lru-cache";
import pThrottle from "p-throttle";
import type { Logger } from "pino";
import { MINUTE } from "../../game/time.ts";
import type { Tuning } from "../tuning.ts";

export type RouteKind =
  | "token-edit"
  | "follow-up"
  | "channel-edit"
  | "channel-post"
  | "channel-read"
  | "thread-start"
  | "role";

/**
 * Why a request failed. `limited` and `passing` clear by themselves, and only a `passing` one may have got through.
 * `hidden` is a public post that Discord showed to the poster alone, `unread` one whose readers cannot see its
 * channel, and `unconfirmed` a follow-up that may have got through, where nothing could keep a second from doubling it.
 */
export type Fault =
  | "message-gone"
  | "channel-gone"
  | "thread-archived"
  | "thread-locked"
  | "thread-exists"
  | "hidden"
  | "unread"
  | "unconfirmed"
  | "forbidden"
  | "refused"
  | "limited"
  | "passing";

export type Attempt<T> = { readonly value: T; readonly fault?: undefined } | { readonly fault: Fault };

/** Discord bans a host that collects too many 403s. */
export const BARRED_FOR = 10 * MINUTE;

export function isTemporary(fault: Fault | undefined): boolean {
  return fault === "passing" || fault === "limited";
}

function faultOf(error: unknown): Fault {
  if (error instanceof RateLimitError) return "limited";
  if (!(error instanceof DiscordAPIError) || error.status === 408) return "passing";
  switch (error.code) {
    case Code.UnknownMessage:
      return "message-gone";
    case Code.UnknownChannel:
      return "channel-gone";
    case Code.InvalidActionOnArchivedThread:
      return "thread-archived";
    case Code.ThreadLocked:
      return "thread-locked";
    case Code.ThreadAlreadyCreatedForMessage:
      return "thread-exists";
    default:
      return error.status === 403 ? "forbidden" : "refused";
  }
}

type Throttle = (job: () => Promise<unknown>) => Promise<unknown>;

/** Keeps the requests that nobody waits for within Discord's limits, and names their failures. */
export class RouteLimits {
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

  /**
   * `request` runs once its turn has come, so it can send whatever is newest by then. A 403 closes the route for the
   * channel, and a long rate limit or a token's last follow-up for its `bucket`.
   */
  async attempt<T>(
    route: RouteKind,
    channelId: string,
    request: () => Promise<T>,
    bucket = channelId,
  ): Promise<Attempt<T>> {
    const [inChannel, inBucket] = [`${route}:${channelId}`, `${route}:${bucket}`];
    const bar = (): { fault: Fault } | undefined =>
      [this.#barred.get(inChannel), this.#barred.get(inBucket)].find((it) => it && it.until > this.#now());
    const send = async (): Promise<Attempt<T>> => {
      try {
        return bar() ?? { value: await request() };
      } catch (error) {
        const fault = faultOf(error);
        if (error instanceof RateLimitError)
          this.#barred.set(inBucket, { until: this.#now() + error.retryAfter, fault });
        if (error instanceof DiscordAPIError && error.status === 403)
          this.#barred.set(inChannel, { until: this.#now() + BARRED_FOR, fault });
        if (
          error instanceof DiscordAPIError &&
          error.code === Code.ThisInteractionHasHitTheMaximumNumberOfFollowUpMessages
        )
          this.#barred.set(inBucket, { until: Infinity, fault });
        const level = isTemporary(fault) || fault === "refused" ? "warn" : "debug";
        this.#logger[level]({ err: error, route: inChannel, fault }, "A message could not be delivered");
        return { fault };
      }
    };
    if (route !== "channel-edit") return send();
    return bar() ?? ((await this.#throttleOf(channelId)(send)) as Attempt<T>);
  }

  #throttleOf(channelId: string): Throttle {
    const throttle =
      this.#throttles.get(channelId) ??
      pThrottle({ ...this.#channelEdits, strict: true })((job: () => Promise<unknown>) => job());
    this.#throttles.set(channelId, throttle);
    return throttle;
  }
}
