import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import { DiscordAPIError, HTTPError } from "discord.js";
import { expect, onTestFinished, test, vi } from "vitest";
import { Api } from "../../src/discord/api.ts";
import { TokenClient, type TokenRequest } from "../../src/discord/token-client.ts";
import { closeServer, listenOnLoopback } from "../../src/playground/simulator/loopback.ts";

type Step = (response: ServerResponse) => unknown;

const status =
  (code: number, headers = {}, body = ""): Step =>
  (response) =>
    response.writeHead(code, headers).end(body);
const hangUp: Step = (response) => response.destroy();

const EDIT: TokenRequest = { method: "PATCH", route: "/webhooks/1/secret-token", body: { fleet: "hb2" } };

/** A server that takes these steps in turn, and then answers 204. */
async function clientOf(...steps: Step[]) {
  const seen: { request: IncomingMessage; at: number }[] = [];
  const server = createServer((request, response) => {
    seen.push({ request: request.resume(), at: performance.now() });
    void once(request, "end").then(() => (steps.shift() ?? status(204))(response));
  });
  const api = `http://${await listenOnLoopback(server, 0)}/proxy/api`;
  onTestFinished(() => closeServer(server));
  return { client: new TokenClient({ api, version: "10", userAgentAppendix: "test" }), seen, url: api };
}

test("a request goes under the API's own path, as JSON, from a bot, without the bot's token", async () => {
  const { client, seen } = await clientOf(status(200, {}, '{"id":"7"}'));
  expect((await client.webhook("a", EDIT)).json()).toEqual({ id: "7" });
  const { method, url, headers } = seen[0]!.request;
  expect([method, url]).toEqual(["PATCH", "/proxy/api/v10/webhooks/1/secret-token"]);
  expect(headers).toMatchObject({
    "content-type": "application/json",
    "user-agent": expect.stringMatching(/^DiscordBot \(.+\) test$/),
  });
  expect(headers.authorization).toBeUndefined();
});

test.each([
  ["a server error", status(502)],
  ["a closed connection", hangUp],
])("%s is tried three more times, unless a repeat would do harm", async (_, fault) => {
  const { client, seen } = await clientOf(...Array.from({ length: 8 }, () => fault));
  await expect(client.webhook("a", { ...EDIT, once: true })).rejects.toThrow(Error);
  expect(seen).toHaveLength(1);
  await expect(client.webhook("a", EDIT)).rejects.toThrow(Error);
  expect(seen).toHaveLength(5);
  expect((await client.webhook("a", EDIT)).status).toBe(204);
});

test("a 429 is waited out, even for a request that is never repeated", async () => {
  const { client, seen } = await clientOf(status(429, { "Retry-After": "0.2" }));
  await client.webhook("a", { ...EDIT, once: true });
  expect(seen[1]!.at - seen[0]!.at).toBeGreaterThan(200);
});

test("a token whose bucket is empty waits for it to fill, and holds up no other", async () => {
  const empty = status(204, { "X-RateLimit-Remaining": "0", "X-RateLimit-Reset-After": "0.5" });
  const { client, seen } = await clientOf(empty);
  const [first, second] = [client.webhook("a", EDIT), client.webhook("a", EDIT)];
  await first;
  await Promise.all([second, client.webhook("b", { method: "DELETE", route: "/other" })]);
  expect(seen.map(({ request }) => request.method)).toEqual(["PATCH", "DELETE", "PATCH"]);
  expect(seen[2]!.at - seen[0]!.at).toBeGreaterThan(500);
});

test("an error that empties a bucket is not retried until it fills", async () => {
  const { client, seen } = await clientOf(
    status(502, { "X-RateLimit-Remaining": "0", "X-RateLimit-Reset-After": "0.2" }),
  );
  await client.webhook("a", EDIT);
  expect(seen[1]!.at - seen[0]!.at).toBeGreaterThan(200);
});

test("a global 429 holds back every token, but no first answer", async () => {
  const { client, seen } = await clientOf(status(429, { "Retry-After": "1", "X-RateLimit-Global": "true" }));
  const first = client.webhook("a", EDIT);
  await vi.waitUntil(() => seen.length > 0);
  // Its reply comes after the 429, so by then that has been read.
  await client.callback("/callback", {});
  await Promise.all([first, client.webhook("b", EDIT), client.callback("/callback", {})]);

  expect(seen.map(({ request }) => request.method)).toEqual(["PATCH", "POST", "POST", "PATCH", "PATCH"]);
  expect(seen[3]!.at - seen[0]!.at).toBeGreaterThan(1000);
});

test("an answer that comes back without its message gives none, so that the caller can fetch it", async () => {
  const { url } = await clientOf();
  const api = new Api("1", "bot-token", url);
  onTestFinished(() => api.close());
  expect(await api.answerAndRead("2", { token: "a", expiresAt: 0 }, { type: 5 })).toBeUndefined();
});

test("a refusal is discord.js's own error, and holds neither token nor fleet", async () => {
  const { client, seen } = await clientOf(status(404, {}, '{"code":10008,"message":"Unknown Message"}'));
  const error: unknown = await client.webhook("a", EDIT).catch((thrown: unknown) => thrown);
  expect(error).toBeInstanceOf(DiscordAPIError);
  expect(error).toMatchObject({ code: 10_008, status: 404, message: "Unknown Message" });
  expect(JSON.stringify(error)).not.toMatch(/secret-token|hb2/);
  expect(seen).toHaveLength(1);
});

test.each(["<html>Blocked</html>", "null"])("a proxy's 403 of %s is still a refusal", async (page) => {
  const { client } = await clientOf(status(403, {}, page));
  const error: unknown = await client.webhook("a", EDIT).catch((thrown: unknown) => thrown);
  expect(error).toBeInstanceOf(DiscordAPIError);
  expect(error).toMatchObject({ status: 403, message: "Forbidden" });
});

test("a server error that lasts is not a refusal, since the request may have got through", async () => {
  const { client } = await clientOf(status(500, {}, '{"code":0,"message":"500"}'));
  await expect(client.webhook("a", { ...EDIT, once: true })).rejects.toBeInstanceOf(HTTPError);
});
