import { DiscordAPIError, type InternalRequest, RequestMethod, REST, type RESTOptions } from "discord.js";

/** Why a request is sent decides how it may be retried, and how long it is worth waiting for. */
export type Lane = "bot" | "token" | "token-once";

/** A rate limit longer than this fails the request, so that it is logged and another route can be tried. */
const LONGEST_WAIT = 6000;
export const TIMEOUT = 15_000;
/** REST keeps a queue for each token, and most tokens are used once. */
const SWEEP_QUEUES_EVERY = 10_000;

/** discord.js's REST, with a deadline on each request, and a memory of whether Discord answers at all. */
export class Rest {
  /** When requests began to fail, if none has been answered since. */
  failingSince: number | undefined;
  readonly #lanes: Readonly<Record<Lane, REST>>;
  readonly #now: () => number;

  constructor(botToken: string, { api, agent }: Pick<RESTOptions, "api" | "agent">, now: () => number) {
    const common: Partial<RESTOptions> = {
      api,
      agent,
      rejectOnRateLimit: ({ retryAfter }) => retryAfter > LONGEST_WAIT,
      handlerSweepInterval: SWEEP_QUEUES_EVERY,
    };
    // Token routes are exempt from Discord's 50 requests a second, which REST would hold them to.
    const forTokens = { ...common, globalRequestsPerSecond: Infinity };
    this.#lanes = {
      bot: new REST(common).setToken(botToken),
      token: new REST(forTokens),
      "token-once": new REST({ ...forTokens, retries: 0 }),
    };
    this.#now = now;
  }

  /** Gives up after `within` milliseconds, even while REST is waiting out a rate limit. */
  async send<T>(lane: Lane, request: InternalRequest, within = TIMEOUT): Promise<T> {
    const startedAt = this.#now();
    const controller = new AbortController();
    let timer: NodeJS.Timeout | undefined;
    const deadline = new Promise<never>((_, reject) => {
      timer = setTimeout(() => {
        controller.abort();
        reject(new DeadlineError(`Discord had not taken the request after ${Math.round(within)} ms`));
      }, within);
    });
    try {
      const sent = this.#lanes[lane].request({ auth: lane === "bot", signal: controller.signal, ...request });
      const result = await Promise.race([sent, deadline]);
      this.failingSince = undefined;
      return result as T;
    } catch (error) {
      this.failingSince = error instanceof DiscordAPIError ? undefined : (this.failingSince ?? startedAt);
      throw error;
    } finally {
      clearTimeout(timer);
    }
  }

  close(): void {
    for (const rest of Object.values(this.#lanes)) {
      rest.clearHashSweeper();
      rest.clearHandlerSweeper();
    }
  }
}

export class DeadlineError extends Error {
  override readonly name = "DeadlineError";
}

export type Read = <T>(fullRoute: `/${string}`) => Promise<T>;

export function readerOn(rest: Rest): Read {
  return (fullRoute) => rest.send("bot", { method: RequestMethod.Get, fullRoute });
}
