import { once } from "node:events";
import { request } from "node:http";
import { expect, onTestFinished, test } from "vitest";
import { startPlayground } from "../../src/playground/playground.ts";

async function start(port?: number) {
  const playground = await startPlayground({ port });
  onTestFinished(() => playground.close());
  return playground;
}

async function statusOf(url: string, path: string, headers = {}, body?: string) {
  const sent = request(url, { path, method: body === undefined ? "GET" : "POST", headers }).end(body);
  const [response] = await once(sent, "response");
  response.destroy();
  return response.statusCode;
}

test("it serves the page under a content security policy, and no other file", async () => {
  const { url } = await start(0);

  expect((await fetch(url)).headers.get("content-security-policy")).toContain("default-src 'self'");
  expect(await statusOf(url, "/main.js")).toBe(200);
  expect(await statusOf(url, "/emoji/1f30a.svg")).toBe(200);
  for (const path of [
    "/missing.js",
    "/../playground.ts",
    "/..%2Fplayground.ts",
    "/tsconfig.json",
    "/emoji/00.svg",
  ]) {
    expect(await statusOf(url, path)).toBe(404);
  }
});

test("another origin or host name is refused, though it may link to the page", async () => {
  const { url } = await start(0);
  const action = JSON.stringify({ person: "1", channel: "1", action: { type: "dismiss", message: "1" } });

  expect(await statusOf(url, "/act", { origin: url }, action)).toBe(200);
  expect(await statusOf(url, "/act", {}, action)).toBe(403);
  expect(await statusOf(url, "/act", { origin: "http://127.0.0.1:1" }, action)).toBe(403);
  expect(await statusOf(url, "/act", { origin: "http://other.test", host: "other.test" }, action)).toBe(403);
  expect(await statusOf(url, "/events", { "sec-fetch-site": "same-site" })).toBe(403);
  expect(await statusOf(url, "/", { "sec-fetch-site": "cross-site" })).toBe(200);
});

test("a malformed or oversized action is refused", async () => {
  const { url } = await start(0);
  const huge = JSON.stringify({
    person: "1".repeat(20_000),
    channel: "1",
    action: { type: "dismiss", message: "1" },
  });

  for (const body of ["{", "{}", huge]) expect(await statusOf(url, "/act", { origin: url }, body)).toBe(400);
});

test("the default port gives way to a free one, but a chosen port does not", async () => {
  const [first, second] = [await start(), await start()];

  expect(second.url).not.toBe(first.url);
  await expect(start(Number(new URL(first.url).port))).rejects.toMatchObject({ code: "EADDRINUSE" });
});
