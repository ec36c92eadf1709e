import type { IncomingMessage, ServerResponse } from "node:http";
import { actionSchema, perform } from "./actions.ts";
import { readAsset } from "./assets.ts";
import { messageView } from "./message-view.ts";
import type { PageEvent, Receipt } from "./page/protocol.ts";
import { sceneView } from "./scene-view.ts";
import { channelsOf } from "./scene.ts";
import type { Scene } from "./scene.ts";
import { isForLoopback, readBody } from "./simulator/loopback.ts";
import type { Message } from "./simulator/model.ts";

const MAX_ACTION_BYTES = 16_384;

const HEADERS = new Map([
  [
    "Content-Security-Policy",
    "default-src 'self'; img-src 'self' data:; base-uri 'none'; frame-ancestors 'none'",
  ],
  ["Cross-Origin-Resource-Policy", "same-origin"],
  ["X-Content-Type-Options", "nosniff"],
  ["Cache-Control", "no-store"],
]);

/** Serves the page's files, streams the channels to it, and takes its actions. */
export class PageServer {
  readonly #scene: Scene;
  readonly #streams = new Set<ServerResponse>();
  /** Counts the changes so far. Events carry it as their id. */
  #revision = 0;

  constructor(scene: Scene) {
    this.#scene = scene;
    scene.discord.commands.on("change", () => this.#broadcast(this.#everything()));
    scene.discord.messages.on("change", (message) => this.#broadcast([eventFor(message)]));
  }

  async serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const [path = ""] = (request.url ?? "").split("?");
    response.setHeaders(HEADERS);
    try {
      if (!isAllowed(request, path)) return reply(response, 403, "The playground serves its own page only");
      if (request.method === "POST" && path === "/act") return await this.#act(request, response);
      if (request.method === "GET" && path === "/events") return this.#stream(response);
      const asset = request.method === "GET" ? await readAsset(path) : undefined;
      // Or every redrawn grid would fetch its emoji again, and flicker.
      if (asset?.isFixed) response.setHeader("Cache-Control", "max-age=86400");
      return asset ? reply(response, 200, asset.content, asset.type) : reply(response, 404, "Not found");
    } catch (error) {
      reply(response, 500, String(error));
    }
  }

  async #act(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const parsed = actionSchema.safeParse(parseJson((await readBody(request, MAX_ACTION_BYTES))?.toString()));
    if (!parsed.success) return reply(response, 400, "That is not an action, or it is too long");
    const outcome = await perform(this.#scene, parsed.data);
    if (parsed.data.action.type === "language") this.#broadcast(this.#everything());
    reply(
      response,
      200,
      JSON.stringify({ outcome, revision: this.#revision } satisfies Receipt),
      "application/json",
    );
  }

  #stream(response: ServerResponse): void {
    const events = this.#everything();
    response.writeHead(200, { "Content-Type": "text/event-stream" });
    response.on("close", () => this.#streams.delete(response));
    this.#streams.add(response);
    response.write(encode(events, this.#revision));
  }

  #broadcast(events: readonly PageEvent[]): void {
    const text = encode(events, ++this.#revision);
    for (const stream of this.#streams) stream.write(text);
  }

  #everything(): PageEvent[] {
    const messages = channelsOf(this.#scene).flatMap((channel) => [...channel.messages.values()]);
    return [{ type: "scene", scene: sceneView(this.#scene) }, ...messages.map(eventFor)];
  }
}

/** Another site may link to the page, but may not read from it or act through it. */
function isAllowed(request: IncomingMessage, path: string): boolean {
  const { host, origin, "sec-fetch-site": site = "none" } = request.headers;
  if (!isForLoopback(request)) return false;
  if (origin !== undefined) return origin === `http://${host}`;
  return request.method === "GET" && (path === "/" || site === "same-origin" || site === "none");
}

function eventFor(message: Message): PageEvent {
  const isShown = message.channel.messages.has(message.id) && !message.dismissed;
  return isShown ? { type: "message", message: messageView(message) } : { type: "removal", id: message.id };
}

function encode(events: readonly PageEvent[], revision: number): string {
  return events.map((event) => `id: ${revision}\ndata: ${JSON.stringify(event)}\n\n`).join("");
}

function reply(
  response: ServerResponse,
  status: number,
  content: string | Buffer,
  type = "text/plain",
): void {
  response.writeHead(status, { "Content-Type": `${type}; charset=utf-8` }).end(content);
}

function parseJson(text = ""): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
