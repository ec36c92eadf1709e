import { STATUS_CODES } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import {
  DefaultUserAgent,
  DiscordAPIError,
  type DiscordErrorData,
  HTTPError,
  type RESTOptions,
} from "discord.js";
import { LRUCache } from "lru-cache";
import type { Dispatcher } from "undici";
import { Queues } from "../sessions/queues.ts";
import { type Reply, send } from "./transport.ts";

export interface TokenRequest {
  readonly method: "GET" | "POST" | "PATCH" | "DELETE";
  readonly route: `/${string}`;
  readonly body?: object;
  /** For a request that would do harm if it got through twice. */
  readonly once?: boolean;
}

const RETRIES = 3;
/** A connection that the other side reset or closed, as it may do to an idle one at any moment. */
const BROKEN = new Set<unknown>(["ECONNRESET", "EPIPE", "UND_ERR_SOCKET"]);
/** Added to each of Discord's waits, so that the next request does not arrive just too early. */
const MARGIN = 50;
/** The wait after a 429 that names none, as a proxy's may not. */
const DEFAULT_WAIT_SECONDS = 1;

/**
 * Calls the routes that an interaction's token opens, which carry nearly all of the bot's traffic. It retries and
 * waits as discord.js's REST does, and throws the same errors. REST itself took a fifth of a tap's processor time.
 */
export class TokenClient {
  readonly #origin: string;
  readonly #prefix: string;
  readonly #headers: string[];
  readonly #jsonHeaders: string[];
  readonly #queues = new Queues();
  /** When each token whose bucket is empty may be used again. */
  readonly #refills = new LRUCache<string, number>({ max: 5000 });
  /** A global limit holds back every token, but no first answer. */
  #pausedUntil = 0;

  constructor({
    api,
    version,
    userAgentAppendix,
  }: Pick<RESTOptions, "api" | "version" | "userAgentAppendix">) {
    const { origin, pathname } = new URL(`${api}/v${version}`);
    this.#origin = origin;
    this.#prefix = pathname;
    this.#headers = ["user-agent", `${DefaultUserAgent} ${userAgentAppendix}`];
    this.#jsonHeaders = [...this.#headers, "content-type", "application/json"];
  }

  /** An interaction's first answer. It has no rate limit, and Discord refuses a second, so a retry is safe. */
  callback(route: `/${string}`, body: object): Promise<Reply> {
    return this.#request({ method: "POST", route, body }, send);
  }

  /** The requests of one token take turns, so that each knows what is left in its bucket. */
  webhook(token: string, request: TokenRequest): Promise<Reply> {
    return this.#queues.run(token, () => this.#request(request, (sent) => this.#sendWithin(token, sent)));
  }

  async #sendWithin(token: string, request: Dispatcher.DispatchOptions): Promise<Reply> {
    const waitLeft = (): number =>
      Math.max(this.#pausedUntil, this.#refills.get(token) ?? 0) - performance.now();
    for (let wait = waitLeft(); wait > 0; wait = waitLeft()) await sleep(wait);

    const reply = await send(request);
    if (reply.header("x-ratelimit-remaining") === "0")
      this.#refills.set(token, performance.now() + waitIn(reply, "x-ratelimit-reset-after"));
    if (reply.status === 429 && reply.header("x-ratelimit-global"))
      this.#pausedUntil = performance.now() + waitIn(reply, "retry-after");
    return reply;
  }

  async #request({ method, route, body, once }: TokenRequest, attempt: typeof send): Promise<Reply> {
    const request = {
      origin: this.#origin,
      path: this.#prefix + route,
      method,
      headers: body ? this.#jsonHeaders : this.#headers,
      body: body && JSON.stringify(body),
    };
    for (let retries = once ? 0 : RETRIES; ;) {
      let reply: Reply;
      try {
        reply = await attempt(request);
      } catch (error) {
        if (BROKEN.has((error as NodeJS.ErrnoException).code) && retries-- > 0) continue;
        throw error;
      }
      if (reply.status < 300) return reply;
      if (reply.status === 429) await sleep(waitIn(reply, "retry-after"));
      else if (reply.status < 500 || retries-- === 0) throw errorOf(reply, method);
    }
  }
}

function waitIn(reply: Reply, header: string): number {
  const seconds = Number(reply.header(header));
  return 1000 * (seconds >= 0 ? seconds : DEFAULT_WAIT_SECONDS) + MARGIN;
}

/** It holds neither the URL, with its token, nor the request, with its fleet. */
function errorOf(reply: Reply, method: string): DiscordAPIError | HTTPError {
  const { status } = reply;
  const message = STATUS_CODES[status] ?? "";
  if (status >= 500) return new HTTPError(status, message, method, "", {});
  const refusal = { code: 0, message, ...detailsIn(reply) };
  return new DiscordAPIError(refusal, refusal.code, status, method, "", {});
}

function detailsIn(reply: Reply): Partial<DiscordErrorData> {
  try {
    return reply.json() as DiscordErrorData;
  } catch {
    // A proxy's error page.
    return {};
  }
}
