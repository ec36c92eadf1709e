import { once } from "node:events";
import type { IncomingMessage, Server } from "node:http";
import type { AddressInfo } from "node:net";

const LOOPBACK_HOST = /^(?:127\.0\.0\.1|localhost)(?::\d+)?$/;

/** Listens where only this machine can connect, and resolves to the host and port. Port 0 picks a free one. */
export async function listenOnLoopback(server: Server, port: number): Promise<string> {
  await once(server.listen(port, "127.0.0.1"), "listening");
  return `127.0.0.1:${(server.address() as AddressInfo).port}`;
}

export async function closeServer(server: Server): Promise<void> {
  const closed = new Promise((resolve) => server.close(resolve));
  server.closeAllConnections();
  await closed;
}

/** A site can point its own name at 127.0.0.1, but the Host header gives it away. */
export function isForLoopback({ headers }: IncomingMessage): boolean {
  return LOOPBACK_HOST.test(headers.host ?? "");
}

/** Browsers mark their requests with headers that a page cannot remove. */
export function isFromProgram(request: IncomingMessage): boolean {
  const { origin, "sec-fetch-site": site } = request.headers;
  return isForLoopback(request) && origin === undefined && site === undefined;
}

/** The body, or undefined if it is longer than the limit or was cut off. */
export function readBody(request: IncomingMessage, maxBytes: number): Promise<Buffer | undefined> {
  return new Promise((resolve) => {
    const chunks: Buffer[] = [];
    let bytes = 0;
    request.on("data", (chunk: Buffer) => {
      bytes += chunk.length;
      if (bytes <= maxBytes) chunks.push(chunk);
    });
    request.on("end", () => resolve(bytes <= maxBytes ? Buffer.concat(chunks) : undefined));
    request.on("error", () => resolve(undefined));
  });
}
