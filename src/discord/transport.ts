import { Agent, type Dispatcher } from "undici";

// As long as discord.js waits.
const TIMEOUT = 15_000;
// Longer than a player thinks, so that a quiet bot does not pay for a new TLS connection at each tap.
const KEEP_ALIVE = 30_000;

const agent = new Agent({ keepAliveTimeout: KEEP_ALIVE, headersTimeout: TIMEOUT, bodyTimeout: TIMEOUT });

/** Most replies are empty, or never read, so nothing is decoded until it is asked for. */
export class Reply {
  readonly status: number;
  /** Names and values, in turn. */
  readonly #headers: readonly Buffer[];
  readonly #chunks: readonly Buffer[];

  constructor(status: number, headers: readonly Buffer[], chunks: readonly Buffer[]) {
    this.status = status;
    this.#headers = headers;
    this.#chunks = chunks;
  }

  /** `name` is in lower case. */
  header(name: string): string | undefined {
    const at = this.#headers.findIndex(
      (part, index) =>
        index % 2 === 0 && part.length === name.length && part.toString().toLowerCase() === name,
    );
    return at < 0 ? undefined : this.#headers[at + 1]?.toString();
  }

  json(): unknown {
    return JSON.parse(Buffer.concat(this.#chunks).toString());
  }
}

/** One HTTP request. Unlike undici's own `request`, it builds no stream for the reply. */
export function send(request: Dispatcher.DispatchOptions): Promise<Reply> {
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    let reply: Reply;
    agent.dispatch(request, {
      onConnect: () => undefined,
      onHeaders(status, headers) {
        reply = new Reply(status, headers, chunks);
        return true;
      },
      onData: (chunk) => chunks.push(chunk) > 0,
      onComplete: () => resolve(reply),
      onError: reject,
    });
  });
}
