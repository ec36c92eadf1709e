import { LRUCache } from "lru-cache";
import { tokenOf } from "./route.ts";
import type { ApiRequest, ApiResponse, State } from "./route.ts";

interface Limit {
  readonly bucket: string;
  readonly requests: number;
  readonly perMs: number;
}

const GLOBAL: Limit = { bucket: "global", requests: 50, perMs: 1000 };
const CHANNEL: Limit = { bucket: "channel", requests: 5, perMs: 5000 };
const TOKEN: Limit = { bucket: "token", requests: 5, perMs: 2000 };
const OLD_EDITS: Limit = { bucket: "old-edits", requests: 3, perMs: 6000 };
const OLD_AFTER_MS = 60 * 60_000;
const TOO_MANY_OLD_EDITS = 30046;

interface Window {
  readonly endsAt: number;
  used: number;
}

export function tooManyRequests(seconds: number, { global = false, code = 0 } = {}): ApiResponse {
  return {
    status: 429,
    code,
    headers: {
      "Retry-After": String(Math.ceil(seconds)),
      "X-RateLimit-Scope": global ? "global" : "user",
      ...(global && { "X-RateLimit-Global": "true" }),
    },
    body: { message: "You are being rate limited.", retry_after: seconds, global, code },
  };
}

/** Fixed windows on the simulator's clock, which must be running if a client is to wait one out. */
export class RateLimits {
  readonly #enabled: boolean;
  readonly #windows = new LRUCache<string, Window>({ max: 10_000 });
  readonly #state: State;

  constructor(state: State, enabled: boolean) {
    this.#state = state;
    this.#enabled = enabled;
  }

  /** Answers 429, or serves the request; either way with its bucket's headers. */
  guard(request: ApiRequest, serve: () => ApiResponse): ApiResponse {
    if (!this.#enabled || request.route === "callback") return serve();
    const token = tokenOf(request);
    if (token !== undefined) return this.#within(TOKEN, token, serve);

    const globalWait = this.#spend(GLOBAL, "").wait;
    if (globalWait) return tooManyRequests(globalWait, { global: true });
    const channelId = request.params["channel_id"];
    if (channelId === undefined || request.method === "GET") return serve();

    return this.#within(CHANNEL, channelId, () => {
      const wait = this.#editsOldMessage(request, channelId) && this.#spend(OLD_EDITS, channelId).wait;
      return wait ? tooManyRequests(wait, { code: TOO_MANY_OLD_EDITS }) : serve();
    });
  }

  #editsOldMessage({ route, params }: ApiRequest, channelId: string): boolean {
    const { directory, clock } = this.#state;
    const message = directory.channel(channelId)?.messages.get(params["message_id"] ?? "");
    return (
      route === "channel-edit" && message !== undefined && clock.now() - message.createdAt > OLD_AFTER_MS
    );
  }

  #within(limit: Limit, key: string, serve: () => ApiResponse): ApiResponse {
    const { wait, remaining, resetAfter } = this.#spend(limit, key);
    const response = wait ? tooManyRequests(wait) : serve();
    const headers = {
      "X-RateLimit-Bucket": limit.bucket,
      "X-RateLimit-Limit": String(limit.requests),
      "X-RateLimit-Remaining": String(remaining),
      "X-RateLimit-Reset": (Date.now() / 1000 + resetAfter).toFixed(3),
      "X-RateLimit-Reset-After": resetAfter.toFixed(3),
      ...response.headers,
    };
    return { ...response, headers };
  }

  /** Times are in seconds. `wait` is 0 when the request fits. */
  #spend(limit: Limit, key: string): { wait: number; remaining: number; resetAfter: number } {
    const now = this.#state.clock.now();
    const id = `${limit.bucket}:${key}`;
    let window = this.#windows.get(id);
    if (!window || window.endsAt <= now)
      this.#windows.set(id, (window = { endsAt: now + limit.perMs, used: 0 }));
    const remaining = limit.requests - ++window.used;
    const resetAfter = (window.endsAt - now) / 1000;
    return { wait: remaining < 0 ? resetAfter : 0, remaining: Math.max(remaining, 0), resetAfter };
  }
}
