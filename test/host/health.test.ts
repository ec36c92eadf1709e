import { expect, onTestFinished, test, vi } from "vitest";
import { serveHealth } from "../../src/host/health.ts";
import { createMetrics } from "../../src/host/metrics.ts";
import { StorageError } from "../../src/store/database.ts";
import { freePort } from "../support/ports.ts";
import { startTrial } from "../support/trials.ts";
import { MINUTE } from "../support/world.ts";

async function serve() {
  const bot = {
    isStandingBy: () => false,
    isReady: vi.fn(() => true),
    outage: vi.fn((): string | undefined => undefined),
    pending: () => 7,
  };
  const health = createMetrics(bot);
  const options = {
    setting: "HEALTH_PORT",
    registry: health.registry,
    host: "127.0.0.1",
    port: await freePort(),
    bot,
    database: { count: vi.fn(async () => 0) },
  };
  onTestFinished(await serveHealth(options));
  const get = async (path: string) => {
    const response = await fetch(`http://127.0.0.1:${options.port}${path}`);
    return `${response.status} ${await response.text()}`;
  };
  return { options, health, get };
}

test("the bot is ready only while both Discord and the database answer", async () => {
  const { options, get } = await serve();
  options.bot.isReady.mockReturnValueOnce(false);
  expect(await get("/health")).toBe("503 not connected to Discord\n");
  options.database.count.mockRejectedValueOnce(new Error("Gone"));
  expect(await get("/health")).toBe("503 the database does not answer\n");
  options.bot.outage.mockReturnValueOnce("requests to Discord are failing");
  expect(await get("/health")).toBe("503 requests to Discord are failing\n");
  expect(await get("/health?from=monitor")).toBe("200 ready\n");
  expect(await get("/")).toBe("200 ready\n");
  expect(await get("/other")).toMatch(/^404/);
});

test("metrics count answers by action and outcome", async () => {
  const { health, get } = await serve();
  health.onAnswer({ action: "fire", outcome: "ok", seconds: 0.02 });
  health.onAnswer({ action: "fire", outcome: "ok", seconds: 0.3 });
  health.onAnswer({ action: "fire", outcome: "busy", seconds: 0.001 });

  expect((await get("/metrics")).split("\n")).toEqual(
    expect.arrayContaining([
      'battleship_answer_seconds_bucket{le="0.025",action="fire",outcome="ok"} 1',
      'battleship_answer_seconds_count{action="fire",outcome="ok"} 2',
      'battleship_answer_seconds_count{action="fire",outcome="busy"} 1',
      "battleship_pending_interactions 7",
      "battleship_connected 1",
      expect.stringMatching(/^process_resident_memory_bytes \d+/),
    ]),
  );
});

test("a taken port is named", async () => {
  const { options } = await serve();
  await expect(serveHealth(options)).rejects.toThrow(`HEALTH_PORT ${options.port} is taken`);
});

test("a disk that takes no writes is an outage, until it takes one again", async () => {
  const { ada, bot, disk, advance } = await startTrial();
  disk.beforeCommit = () => Promise.reject(new StorageError("The disk is full"));
  await ada.run("solo");
  await ada.run("help");
  expect(bot.outage()).toBe("the database takes no writes");

  disk.beforeCommit = undefined;
  await advance(MINUTE);
  expect(bot.outage()).toBeUndefined();
});
