import { setImmediate } from "node:timers/promises";
import { pino } from "pino";
import { expect, onTestFinished, test, vi } from "vitest";
import {
  connectedShards,
  createClient,
  lastHeardAt,
  logIn,
  whenLost,
} from "../../src/discord/gateway/connection.ts";
import { type SimulatorOptions, startSimulator } from "../../src/playground/simulator/simulator.ts";
import { panelOf, refresh, startDuel } from "../support/play.ts";
import { startTrial } from "../support/trials.ts";
import { MINUTE, startWorld } from "../support/world.ts";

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
  gateway.outage();
  void start();

  await expect
    .poll(() => logs, PATIENTLY)
    .toEqual([
      "The gateway connection closed",
      "Waiting for Discord's gateway: next try in 1 s",
      "Waiting for Discord's gateway: next try in 2 s",
    ]);
  expect([connectedShards(client), gateway.counts.connections]).toEqual([[], 3]);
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
