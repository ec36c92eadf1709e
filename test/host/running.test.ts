import { existsSync, rmSync } from "node:fs";
import { expect, test } from "vitest";
import type { Simulator } from "../../src/playground/simulator/simulator.ts";
import type { RouteName } from "../../src/playground/simulator/route.ts";
import { startBin } from "../support/bin.ts";
import { freePort } from "../support/ports.ts";
import { carryOn, openFire, startHosting } from "./hosting.ts";

const PATIENTLY = { timeout: 60_000 };

/** Keeps the next request on a route waiting until it is released. */
function hold(discord: Simulator, on: RouteName) {
  let release!: () => void;
  const fault = discord.faults.inject({ on, delay: new Promise<void>((resolve) => (release = resolve)) });
  return { release, reached: () => expect.poll(() => fault.hits, PATIENTLY).toBe(1) };
}

test.each(["1", "9"])(
  "SIGTERM finishes the work in hand, then closes the database, with one shard of %s logged in",
  async (GATEWAY_SHARDS) => {
    const { discord, cwd, ada, ben, launch } = await startHosting();
    const bot = launch({ GATEWAY_SHARDS });
    await expect.poll(() => discord.gateway.shards(), PATIENTLY).toContain(0);
    await ada.run("challenge", { opponent: ben });

    const answer = hold(discord, "callback");
    const accepting = ben.click("Accept");
    await answer.reached();
    void bot.stop();
    await bot.printed(/Stopping/);
    void bot.stop("SIGINT");
    answer.release();

    await accepting;
    expect((await bot.exited).code).toBe(0);
    // His panel is a follow-up, which the bot can send only after the answer.
    expect(ben.screen.buttons).toContain("Ready");
    expect(existsSync(`${cwd}/data/battleship.sqlite-wal`)).toBe(false);
  },
);

test("SIGTERM does not wait for ever on Discord", async () => {
  const { discord, ada, ben, start } = await startHosting();
  const bot = await start();
  const followUp = hold(discord, "follow-up");
  await ada.run("challenge", { opponent: ben });
  await followUp.reached();

  expect(await bot.stop()).toMatchObject({ code: 1, stderr: expect.stringContaining("Gave up waiting") });
});

test("SIGTERM ends a login that hangs", async () => {
  const { discord, launch } = await startHosting();
  const login = hold(discord, "gateway");
  const bot = launch();
  await login.reached();

  expect(await bot.stop()).toMatchObject({ code: 0, stdout: "" });
});

test("SIGTERM to the shell that `npm start` runs it in stops the bot too", async () => {
  const { login } = await startHosting();
  const env = { ...login, npm_lifecycle_event: "start" };
  const bot = startBin([], { env, through: ["/bin/sh", "-c", '"$@"; exit', "sh"] });
  await bot.online();

  expect((await bot.stop()).stderr).toMatch(/npm has exited[^]*Stopped/);
});

test("kill -9 frees the database, and loses no move", async () => {
  const { cwd, ada, start } = await startHosting();
  const bot = await start();
  await openFire(ada);
  await bot.stop("SIGKILL");

  await (await start()).printed(new RegExp(`The database is ${cwd}/data/battleship.sqlite`));
  expect(await carryOn(ada)).toMatch(/You \w+ at H8/);
});

test.runIf(existsSync("/dev/full"))(
  "with its log on a full disk the bot plays on, and stops cleanly",
  async () => {
    const { ada, login } = await startHosting();
    const bot = startBin([], { env: login, through: ["/bin/sh", "-c", 'exec "$@" 2>/dev/full', "sh"] });
    await bot.online();

    expect((await ada.run("solo")).buttons).toContain("Ready");
    expect((await bot.stop()).code).toBe(0);
  },
);

test("a token reset stops the bot with advice", async () => {
  const { discord, start } = await startHosting();
  const bot = await start();
  discord.gateway.resetToken();

  expect(await bot.exited).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("rejected DISCORD_TOKEN"),
  });
});

test("HEALTH_PORT tells when the bot is ready and what it has answered, and PORT only the first", async () => {
  const { discord, cwd, ada, launch } = await startHosting();
  const [port, platformPort] = await Promise.all([freePort(), freePort()]);
  const get = (path: string, at = port) => fetch(`http://127.0.0.1:${at}${path}`);

  const login = hold(discord, "gateway");
  const bot = launch({ HEALTH_PORT: String(port), PORT: String(platformPort), HEALTH_HOST: "127.0.0.1" });
  await login.reached();
  expect((await get("/health")).status).toBe(503);

  login.release();
  await bot.online();
  expect((await get("/health")).status).toBe(200);
  expect((await get("/", platformPort)).status).toBe(200);
  expect((await get("/metrics", platformPort)).status).toBe(404);

  await ada.run("solo");
  const metrics = async () => (await get("/metrics")).text();
  await expect
    .poll(metrics, PATIENTLY)
    .toMatch(/^battleship_answer_seconds_count\{action="solo",outcome="ok"\} 1$/m);

  rmSync(`${cwd}/data`, { recursive: true });
  expect((await get("/health")).status).toBe(503);
  expect((await ada.click("Ready")).text).not.toContain("Your turn");
  await bot.printed(/deleted or moved while the bot ran/);
});

test("the fullest log of a refused panel holds no token and no fleet", async () => {
  const { discord, ada, start } = await startHosting();
  const bot = await start({ LOG_LEVEL: "trace" });
  await ada.run("solo");
  const panel = await ada.run("place", { ships: "ha1 ha3 vg2" });

  discord.faults.inject({ on: "callback", status: 400, code: 50035 });
  void ada.run("show").catch(() => {});
  await bot.printed(/"code":50035/);
  const { stdout, stderr } = await bot.stop();

  const tokens = discord.log.flatMap(({ params }) => params["interaction_token"] ?? []);
  const gridRows = panel.text.split("\n").filter((line) => /^\d\ufe0f\u20e3/.test(line));
  expect([tokens.length > 0, gridRows.length >= 8]).toEqual([true, true]);
  for (const secret of [discord.token, ...tokens, ...gridRows, "ha1", '"direction"', "components"]) {
    expect(stdout + stderr).not.toContain(secret);
  }
  for (const line of stderr.trim().split("\n")) expect(JSON.parse(line)).toHaveProperty("level");
});
