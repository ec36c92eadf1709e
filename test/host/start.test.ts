import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { PermissionFlagsBits as Can } from "discord-api-types/v10";
import { expect, test } from "vitest";
import { runBin, startBin } from "../support/bin.ts";
import { scratchFolder } from "../support/folders.ts";
import { freePort } from "../support/ports.ts";
import { carryOn, openFire, startHosting } from "./hosting.ts";

/** One line on standard error, and nothing else. */
const refusal = (words: string) => ({
  code: 1,
  stdout: "",
  stderr: expect.stringMatching(new RegExp(`^.*${words}.*\n$`)),
});

test("--help and --version work whatever the settings", async () => {
  const { version } = JSON.parse(readFileSync(new URL("../../package.json", import.meta.url), "utf8"));
  const env = { LOG_LEVEL: "loud" };
  expect(await runBin(["--version"], { env })).toEqual({ code: 0, stdout: `${version}\n`, stderr: "" });
  expect(await runBin(["--help"], { env })).toMatchObject({
    code: 0,
    stdout: expect.stringContaining("backup FILE"),
  });
});

test.each([
  ["no token in production", { DISCORD_TOKEN: "", NODE_ENV: "production" }, "DISCORD_TOKEN is not set"],
  [
    "a misplaced token in production",
    { DISCORD_TOKEN: "", BOT_TOKEN: "x", NODE_ENV: "production" },
    "BOT_TOKEN is set",
  ],
  ["a rejected token", { DISCORD_TOKEN: "not.the.token" }, "Discord rejected DISCORD_TOKEN"],
  ["a bad setting", { HEALTH_PORT: "eighty" }, "HEALTH_PORT must be"],
  ["a driver that does not load", { NODE_OPTIONS: "--no-addons" }, 'run: node ".*scripts/sqlite-driver.js"'],
  ["a folder for a database", { DATABASE_URL: "sqlite://." }, "it is a folder"],
])("%s gives one message", async (_, env, words) => {
  const { run } = await startHosting();
  expect(await run([], env)).toEqual(refusal(words));
});

test("a Discord or a PostgreSQL that does not answer gives one message", async () => {
  const { run } = await startHosting();
  const nowhere = `127.0.0.1:${await freePort()}`;
  expect(await run([], { DISCORD_API_URL: `http://${nowhere}/api` })).toEqual(refusal("Could not log in"));
  expect(await run([], { DATABASE_URL: `postgres://bot@${nowhere}/games` })).toEqual(refusal("ECONNREFUSED"));
});

test("a .env saved on Windows starts the bot, which prints its invite link and its warnings", async () => {
  const { discord, cwd, ada, botUser } = await startHosting();
  const settings = `\ufeffLOG_LEVEL=warn\r\n  \r\nDISCORD_TOKEN = "Bot ${discord.token}" \r\nHEALTH_PORT=`;
  writeFileSync(`${cwd}/.env`, settings, "utf16le");

  const bot = startBin([], {
    cwd,
    env: {
      DISCORD_API_URL: discord.apiUrl,
      SHARD_COUNT: "",
      SHARDS: "",
      HTTPS_PROXY: `http://127.0.0.1:${await freePort()}`,
    },
  });
  const [link] = await bot.printed(/https:\/\/discord\.com\/oauth2\/authorize\S+(?=\n)/);

  expect(Object.fromEntries(new URL(link).searchParams)).toEqual({
    client_id: botUser.id,
    scope: "bot applications.commands",
    permissions: String(
      Can.ViewChannel |
        Can.SendMessages |
        Can.SendMessagesInThreads |
        Can.CreatePublicThreads |
        Can.ReadMessageHistory |
        Can.AttachFiles,
    ),
  });
  expect((await ada.run("solo")).buttons).toContain("Ready");
  expect(readdirSync(`${cwd}/data`)).toContain("battleship.sqlite");
  await bot.printed(/HTTPS_PROXY is not used/);
  await bot.printed(new RegExp(`The database ${cwd}/data/battleship.sqlite is new and empty`));
});

test("a second bot on the same file is refused before it logs in", async () => {
  const { discord, ada, start, run } = await startHosting();
  await start();
  const logins = discord.calls.gateway;

  expect(await run([])).toEqual(refusal("in use by another bot process"));
  expect(discord.calls.gateway).toBe(logins);
  expect((await ada.run("solo")).buttons).toContain("Ready");
});

test("with PORT a second bot stands by, healthy, and takes over the game when the first stops", async () => {
  const { discord, ada, start, launch } = await startHosting();
  const first = await start();
  await openFire(ada);
  const PORT = String(await freePort());
  const health = () =>
    fetch(`http://127.0.0.1:${PORT}/health`).then(async (it) => `${it.status} ${await it.text()}`);

  const second = launch({ PORT, HEALTH_HOST: "127.0.0.1" });
  await second.printed(/Standing by/);
  expect([await health(), discord.gateway.counts.identifies]).toEqual(["200 standing by\n", 1]);

  expect((await first.stop()).code).toBe(0);
  await second.online();
  expect(await health()).toBe("200 ready\n");
  expect(await carryOn(ada)).toMatch(/You \w+ at H8/);
});

test("a second bot with a wrong token does not stand by, or the working one would be stopped for it", async () => {
  const { start, run } = await startHosting();
  await start();
  const env = { HEALTH_PORT: String(await freePort()), DISCORD_TOKEN: "mistyped" };
  expect(await run([], env)).toEqual(refusal("rejected DISCORD_TOKEN"));
});

test("a bot that stands by stops when it is told to", async () => {
  const { start, launch } = await startHosting();
  await start();
  const second = launch({ HEALTH_PORT: String(await freePort()) });
  await second.printed(/Standing by/);
  expect((await second.stop()).code).toBe(0);
});

test("without a token, three lines say how to get one, and the playground opens", async () => {
  const port = String(await freePort());
  const playground = startBin(["--port", port]);
  await playground.printed(/Ctrl-C/);

  const [advice, opening] = playground.output.stdout.split("\n\n");
  expect(advice?.split("\n")).toHaveLength(3);
  expect(opening).toContain(`http://127.0.0.1:${port}`);
  expect(await (await fetch(`http://127.0.0.1:${port}`)).text()).toContain("<html");
  expect(await runBin(["playground", "--port", port])).toEqual(refusal("Choose another with --port"));
});

test("the playground leaves the host's bot and database alone, and nothing behind", async () => {
  const { discord, cwd } = await startHosting();
  const TMPDIR = scratchFolder();
  const env = {
    DISCORD_TOKEN: discord.token,
    DISCORD_API_URL: discord.apiUrl,
    NODE_ENV: "production",
    TMPDIR,
  };
  const folders = () => readdirSync(TMPDIR).filter((name) => name.startsWith("battleship"));

  const playground = startBin(["playground", "--port", String(await freePort())], { cwd, env });
  await playground.printed(/Ctrl-C/);
  expect(folders()).toHaveLength(1);

  expect(await playground.stop("SIGINT")).toMatchObject({ code: 0, stderr: "" });
  expect([discord.log, readdirSync(cwd), folders()]).toEqual([[], [], []]);
});
