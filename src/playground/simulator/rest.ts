import type { IncomingMessage, ServerResponse } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { applicationRoutes } from "./application-routes.ts";
import { callbackRoute } from "./callback-route.ts";
import { channelRoutes } from "./channel-routes.ts";
import { ApiError } from "./errors.ts";
import { Faults, underFault } from "./faults.ts";
import type { Fault } from "./faults.ts";
import { guildRoutes } from "./guild-routes.ts";
import { isFromProgram, readBody } from "./loopback.ts";
import type { Message } from "./model.ts";
import { RateLimits } from "./rate-limits.ts";
import { MAX_BODY_BYTES, parseBody } from "./request-body.ts";
import { tokenOf } from "./route.ts";
import type { ApiRequest, ApiResponse, Route, RouteName, State } from "./route.ts";
import { tokenRoutes } from "./token-routes.ts";

export interface LoggedRequest extends ApiRequest {
  /** 0 if the request was lost on the way. */
  readonly status: number;
  readonly code: number | undefined;
  /** The message as this request left it, if it wrote one. Its `viewer` says who could read it. */
  readonly message: Message | undefined;
  /** Real time, in milliseconds. */
  readonly at: number;
}

export interface RestOptions {
  readonly history: boolean;
  readonly rateLimits: boolean;
  readonly latencyMs: number;
  readonly validate: ((request: ApiRequest) => readonly string[]) | undefined;
}

/** The HTTP side. A request passes routing, the spec, faults, authorisation and rate limits on its way to a route. */
export class Rest {
  readonly log: LoggedRequest[] = [];
  /** Requests by route, kept even without the log. */
  readonly calls: Partial<Record<RouteName, number>> = {};
  readonly faults = new Faults();
  readonly #rateLimits: RateLimits;
  readonly #routes: readonly (Route & { readonly pattern: RegExp })[];
  readonly #state: State;
  readonly #options: RestOptions;

  constructor(state: State, options: RestOptions) {
    this.#state = state;
    this.#options = options;
    this.#rateLimits = new RateLimits(state, options.rateLimits);
    const routes = [
      callbackRoute(state),
      ...tokenRoutes(state),
      ...channelRoutes(state),
      ...guildRoutes(state),
      ...applicationRoutes(state),
    ];
    this.#routes = routes.map((route) => ({
      ...route,
      pattern: new RegExp(`^/api/v10${route.template.replaceAll(/\{(\w+)\}/g, "(?<$1>[^/]+)")}$`),
    }));
  }

  async serve(incoming: IncomingMessage, outgoing: ServerResponse): Promise<void> {
    try {
      if (!isFromProgram(incoming)) throw new ApiError("browser");
      const bytes = await readBody(incoming, MAX_BODY_BYTES);
      // A bot that dies halfway through a request has broken no rule.
      if (!incoming.complete) return;
      const [route, request] = await this.#match(incoming, bytes);
      for (const problem of this.#options.validate?.(request) ?? [])
        this.#state.report("spec", `${request.route}: ${problem}`);
      const fault = this.#strike(request);
      const { latencyMs } = this.#options;
      if (latencyMs > 0) await sleep(latencyMs / 2);
      if (fault?.delay !== undefined)
        await (typeof fault.delay === "number" ? sleep(fault.delay) : fault.delay);

      const response = underFault(fault, () => this.#answer(route, request, incoming.headers.authorization));
      this.#record(request, response);
      if (latencyMs > 0) await sleep(latencyMs / 2);
      if (!fault?.lose) respond(outgoing, response);
      else if (fault.reset) incoming.socket.resetAndDestroy();
      else incoming.socket.destroy();
    } catch (error) {
      if (!(error instanceof ApiError))
        this.#state.report("unsupported", `The simulator failed: ${String(error)}`);
      respond(outgoing, refusal(error instanceof ApiError ? error : new ApiError("serverError")));
    }
  }

  async #match(
    { method = "", url = "", headers }: IncomingMessage,
    bytes: Buffer | undefined,
  ): Promise<[Route, ApiRequest]> {
    const [path = "", query] = url.replace("%40", "@").split("?");
    for (const route of this.#routes) {
      const match = route.method === method ? route.pattern.exec(path) : null;
      if (!match) continue;
      const { name, template } = route;
      const params = match.groups ?? {};
      const content = await parseBody(bytes, headers["content-type"], this.#state.report);
      return [
        route,
        { route: name, method, template, path, params, query: new URLSearchParams(query), ...content },
      ];
    }
    this.#state.report("unsupported", `${method} ${path} is not simulated`);
    throw new ApiError("unknownRoute");
  }

  #strike(request: ApiRequest): Fault | undefined {
    const fault = this.faults.strike(request);
    const interaction = fault && this.#state.interactions.find(tokenOf(request) ?? "");
    if (request.route === "callback")
      interaction?.excuses.push(fault?.lose === "response" || fault?.applied ? "double-ack" : "unanswered");
    return fault;
  }

  #answer(route: Route, request: ApiRequest, authorization: string | undefined): ApiResponse {
    const { gateway } = this.#state;
    if (tokenOf(request) === undefined && authorization !== `Bot ${gateway.token}`) {
      return refusal(new ApiError("unauthorized"));
    }
    return this.#rateLimits.guard(request, () => {
      try {
        return route.handle(request);
      } catch (error) {
        if (error instanceof ApiError) return refusal(error);
        throw error;
      }
    });
  }

  #record(request: ApiRequest, response: ApiResponse): void {
    this.calls[request.route] = (this.calls[request.route] ?? 0) + 1;
    if (!this.#options.history) return;
    const { code, message } = response;
    this.log.push({ ...request, status: statusOf(response), code, message, at: Date.now() });
  }
}

function refusal({ status, code, message }: ApiError): ApiResponse {
  return { status, code, body: { message, code } };
}

function statusOf({ status, body }: ApiResponse): number {
  return status ?? (body ? 200 : 204);
}

function respond(outgoing: ServerResponse, response: ApiResponse): void {
  const json = response.body && JSON.stringify(response.body);
  const content = json && { "Content-Type": "application/json", "Content-Length": Buffer.byteLength(json) };
  outgoing.writeHead(statusOf(response), { ...response.headers, ...(content || undefined) }).end(json);
}
