import { tooManyRequests } from "./rate-limits.ts";
import type { ApiRequest, ApiResponse, RouteName } from "./route.ts";

export interface Fault {
  /** Which requests it strikes; all of them by default. */
  readonly on?: RouteName | readonly RouteName[] | ((request: ApiRequest) => boolean);
  /** How many it strikes; one by default. */
  readonly times?: number;
  /** Holds the request back for so many milliseconds, or until the promise resolves. */
  readonly delay?: number | Promise<unknown>;
  /** Refuses the request with this HTTP status, and `code` as Discord's error code. */
  readonly status?: number;
  readonly code?: number;
  /** Applies the request before answering with `status`, as a proxy that has given up waiting does. */
  readonly applied?: boolean;
  /** Seconds that a 429 asks the bot to wait. */
  readonly retryAfter?: number;
  /** Closes the connection before the request is applied, or after. */
  readonly lose?: "request" | "response";
  /** Makes the loss a connection reset, which discord.js retries. */
  readonly reset?: boolean;
}

export interface InjectedFault extends Fault {
  hits: number;
}

/** Trouble that a test has asked for. The oldest matching fault strikes first. */
export class Faults {
  readonly #active = new Set<InjectedFault>();

  inject(fault: Fault): InjectedFault {
    const injected = { ...fault, hits: 0 };
    this.#active.add(injected);
    return injected;
  }

  clear(): void {
    this.#active.clear();
  }

  strike(request: ApiRequest): Fault | undefined {
    for (const fault of this.#active) {
      const { on = request.route, times = 1 } = fault;
      if (!(typeof on === "function" ? on(request) : [on].flat().includes(request.route))) continue;
      if (++fault.hits >= times) this.#active.delete(fault);
      return fault;
    }
    return undefined;
  }
}

/** What becomes of a request, which `serve` applies, when a fault strikes it or none does. */
export function underFault(fault: Fault | undefined, serve: () => ApiResponse): ApiResponse {
  if (fault?.lose === "request") return { status: 0 };
  const refusal = fault && refusalOf(fault);
  if (!refusal) return serve();
  return fault.applied ? { ...refusal, message: serve().message } : refusal;
}

function refusalOf({ status, code = 0, retryAfter = 0.05 }: Fault): ApiResponse | undefined {
  if (status === undefined) return undefined;
  if (status !== 429) return { status, code, body: { message: "Injected fault", code } };
  const response = tooManyRequests(retryAfter, { code });
  // Not rounded up to a whole second as Discord's is, which keeps tests quick.
  return { ...response, headers: { ...response.headers, "Retry-After": String(retryAfter) } };
}
