import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { setImmediate } from "node:timers/promises";
import { GatewayCloseCodes } from "discord-api-types/v10";
import { pino } from "pino";
import { expect, onTestFinished, test, vi } from "vitest";
import {
  connectedShards,
  createClient,
  lastHeardAt,
  logIn,
  whenLost,
} from "../../src/discord/gateway/connection.ts";
import { GatewayShard } from "../../src/discord/gateway/gateway-shard.ts";
import { waitBeforeLogin } from "../../src/discord/gateway/logins.ts";
import { type SimulatorOptions, startSimulator } from "../../src/playground/simulator/simulator.ts";
import { panelOf, refresh, startDuel } from "../support/play.ts";
import { startTrial } from "../support/trials.ts";
import { DAY, HOUR, MINUTE, startWorld } from "../support/world.ts";

const PATIENTLY = { timeout: 30_000 };

async function connect(options?: SimulatorOptions) {
  const discord = await startSimulator(options);
  const logs: string[] = [];
  const logger = pino({}, { write: (line) => void logs.push(JSON.parse(line).msg) });
  const client = createClient(discord.apiUrl, { count: 1, ids: [0] }, logger);
  onTestFinished(() => client.destroy().then(() => discord.close()));
  return {
    gateway: discord.gateway,
    client,
    logs,
    start: () => logIn(client, discord.token, whenLost(client)),
  };
}

test("a shard is served while the next still waits its turn to log in", async () => {
  const world = await startWorld();
  const { gateway } = world.discord;
  await world.stop();
  const starting = world.start({ shards: { count: 2, ids: [0, 1] } });
  await expect.poll(() => gateway.counts.identifies, PATIENTLY).toBe(2);

  const room = gateway.shards()[0] === 0 ? world.channel : world.addGuild();
  expect((await world.ada.in(room).run("solo")).buttons).toContain("Ready");
  expect(gateway.shards()).toHaveLength(1);
  // This spares the wait for the second.
  gateway.resetToken();
  await expect(starting).rejects.toThrow("rejected DISCORD_TOKEN");
});

test("a login that is rate limited says how long it waits", async () => {
  const world = await startWorld();
  world.discord.faults.inject({ on: "gateway", status: 429, retryAfter: 0.1 });
  await world.restart();

  expect(world.logs).toContainEqual(
    expect.objectContaining({
      level: 40,
      msg: expect.stringContaining("Waiting 0.1 s for Discord's rate limit"),
    }),
  );
});

test("a gateway that drops every connection is tried less and less often, and the host is told", async () => {
  const { gateway, client, logs, start } = await connect();
  const shards = vi.spyOn(GatewayShard.prototype, "connect").mock.contexts as GatewayShard[];
  gateway.outage();
  void start().catch(() => {});

  await expect
    .poll(() => logs, PATIENTLY)
    .toEqual([
      "The gateway connection closed",
      "Waiting for Discord's gateway: next try in 1 s",
      "Waiting for Discord's gateway: next try in 2 s",
    ]);
  expect([connectedShards(client), gateway.counts.connections]).toEqual([[], 3]);
  // One passes errors on, and two wait for the first login. No attempt has left its own behind.
  expect(shards[0]!.listenerCount("error")).toBe(3);
});

test("a gateway that fails is named, and not the REST API", async () => {
  const { gateway, start } = await connect();
  const proxy = createServer((_, response) => response.writeHead(502).end());
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void proxy.close());
  const url = `ws://127.0.0.1:${(proxy.address() as AddressInfo).port}`;
  Object.assign(gateway, { url });

  await expect(start()).rejects.toThrow(`at ${url}/: Unexpected server response: 502`);
});

test.each([1, 16, 100])("%i shards that restart without end never use up a day's logins", (shards) => {
  let [remaining, left] = [1000, DAY];
  for (;;) {
    left -= waitBeforeLogin({ total: 1000, remaining, reset_after: left, max_concurrency: 1 }, shards) + 100;
    if (left <= 0) break;
    remaining -= shards;
  }
  expect(remaining).toBeGreaterThanOrEqual(10);
  // Nor do they wait for nothing.
  expect(remaining).toBeLessThan(10 + 2 * shards);
});

test.each(["a start", "a reconnect"])(
  "%s waits for the next day, not to spend the last login",
  async (when) => {
    const { gateway, client, logs, start } = await connect();
    if (when === "a reconnect") await start();
    const before = gateway.counts.identifies;
    Object.assign(gateway.logins, { remaining: 1, resetsAt: Date.now() + HOUR });
    if (when === "a reconnect") gateway.drop(GatewayCloseCodes.InvalidSeq);
    else void start().catch(() => {});

    await expect
      .poll(() => logs.at(-1), PATIENTLY)
      .toMatch(/^Only 1 of Discord's 1000 logins.* waits 3[56]\d\d s/);
    expect([gateway.counts.identifies, connectedShards(client)]).toEqual([before, []]);
  },
);

test("a login that has waited its turn goes ahead, and a resume never waits", async () => {
  const { gateway, client, logs, start } = await connect();
  Object.assign(gateway.logins, { remaining: 400, resetsAt: Date.now() + MINUTE });
  await start();
  expect(logs).toEqual([expect.stringContaining("Only 400")]);

  Object.assign(gateway.logins, { remaining: 1, resetsAt: Date.now() + HOUR });
  gateway.drop();
  await expect.poll(() => gateway.counts.resumes, PATIENTLY).toBe(1);
  await expect.poll(() => connectedShards(client), PATIENTLY).toEqual([0]);
});

test("a silent gateway is left out once a heartbeat goes unanswered, and dated from its last word", async () => {
  const { gateway, client, logs, start } = await connect({ heartbeatMs: 500 });
  await start();
  const readyAt = lastHeardAt(client, 0)!;
  await expect.poll(() => lastHeardAt(client, 0), PATIENTLY).toBeGreaterThan(readyAt);
  const heardAt = lastHeardAt(client, 0);

  // The heartbeats keep real time, and the wait for the next one's answer is skipped.
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  onTestFinished(() => void vi.useRealTimers());
  const end = gateway.silence();
  while (vi.getTimerCount() === 0) await setImmediate();
  expect(connectedShards(client)).toEqual([0]);
  vi.advanceTimersByTime(5000).useRealTimers();

  expect(logs).toEqual([expect.stringContaining("gone silent")]);
  expect([connectedShards(client), lastHeardAt(client, 0)]).toEqual([[], heardAt]);
  end();
  await expect.poll(() => connectedShards(client), PATIENTLY).toEqual([0]);
  expect(gateway.counts).toMatchObject({ identifies: 1, resumes: 1 });
});

test("the time in which the gateway was silent, unnoticed, counts against nobody", async () => {
  const { ada, ben, discord, bot, advance } = await startTrial();
  const [, waiting] = await startDuel(ada, ben);

  const end = discord.gateway.silence();
  await advance(40_000);
  vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + 40_000, shouldAdvanceTime: true });
  onTestFinished(() => void vi.useRealTimers());
  end();
  await expect.poll(() => discord.gateway.counts.resumes === 1 && bot.isReady(), PATIENTLY).toBe(true);
  await advance(0);

  await advance(5 * MINUTE - 1);
  expect((await refresh(waiting)).buttons).not.toContain("Claim win");
  await advance(1);
  expect(panelOf(waiting).buttons).toContain("Claim win");
});
