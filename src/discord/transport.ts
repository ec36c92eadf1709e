import { STATUS_CODES } from "node:http";
import type { ResponseLike, RESTOptions } from "discord.js";
import { Agent, type Dispatcher } from "undici";

// As long as discord.js waits.
const TIMEOUT = 15_000;

const agent = new Agent({ headersTimeout: TIMEOUT, bodyTimeout: TIMEOUT });

/**
 * Sends a request for discord.js's REST, which still does the retries and the rate limits. Its own way
 * builds a stream and a `Headers` for every reply, though most of the bot's are empty.
 */
export const makeRequest: RESTOptions["makeRequest"] = (url, { method, headers, body }) =>
  new Promise((resolve, reject) => {
    const { origin, pathname, search } = new URL(url);
    const request = { origin, path: pathname + search, method, headers, body } as Dispatcher.DispatchOptions;
    const reply: Reply = { status: 0, headers: [], chunks: [] };
    agent.dispatch(request, {
      onConnect: () => undefined,
      onHeaders(status, raw) {
        reply.status = status;
        reply.headers = raw.map((part) => part.toString("latin1"));
        return true;
      },
      onData: (chunk) => reply.chunks.push(chunk) > 0,
      onComplete: () => resolve(responseOf(reply)),
      onError: reject,
    });
  });

interface Reply {
  status: number;
  /** Names and values, in turn. */
  headers: string[];
  readonly chunks: Buffer[];
}

function responseOf({ status, headers, chunks }: Reply): ResponseLike {
  const values = new Map<string, string | undefined>();
  for (let at = 0; at < headers.length; at += 2) values.set(headers[at]!.toLowerCase(), headers[at + 1]);
  const lookup: Pick<ResponseLike["headers"], "get" | "has"> = {
    get: (name) => values.get(name.toLowerCase()) ?? null,
    has: (name) => values.has(name.toLowerCase()),
  };
  const text = async (): Promise<string> => Buffer.concat(chunks).toString();
  return {
    status,
    statusText: STATUS_CODES[status] ?? "",
    ok: status >= 200 && status < 300,
    // These two are all that REST asks of them.
    headers: lookup as ResponseLike["headers"],
    body: null,
    bodyUsed: false,
    text,
    json: async () => JSON.parse(await text()) as unknown,
    arrayBuffer: async () => new Uint8Array(Buffer.concat(chunks)).buffer,
  };
}
