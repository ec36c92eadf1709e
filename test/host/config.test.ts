import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { readConfig } from "../../src/host/config.ts";
import { HELP } from "../../src/host/arguments.ts";

const POSTGRES = "postgres://bot:hunter2@127.0.0.1/battleship";

test("the token is the only setting needed", () => {
  expect(readConfig({ DISCORD_TOKEN: "abc.def-1.g_h" })).toEqual({
    token: "abc.def-1.g_h",
    databaseUrl: "sqlite://data/battleship.sqlite",
    logLevel: "info",
  });
});

test.each([
  [{}, { token: undefined }],
  [{ DISCORD_TOKEN: "Bot  abc.def" }, { token: "abc.def" }],
  [{ DISCORD_TOKEN: "Bottle.def" }, { token: "Bottle.def" }],
  [{ DISCORD_GUILD_ID: "123456789012345678" }, { guildId: "123456789012345678" }],
  [{ DISCORD_API_URL: "http://127.0.0.1:4000/api/" }, { apiUrl: "http://127.0.0.1:4000/api" }],
  [{ DISCORD_API_URL: "http://127.0.0.1:4000/api/v10" }, { apiUrl: "http://127.0.0.1:4000/api" }],
  [
    { DATABASE_URL: "postgresql://bot@/games?host=/run/db" },
    { databaseUrl: "postgresql://bot@/games?host=/run/db" },
  ],
  [{ LOG_LEVEL: "DEBUG" }, { logLevel: "debug" }],
  [{ HEALTH_PORT: "8080" }, { health: { host: "127.0.0.1", port: 8080 } }],
  [{ HEALTH_PORT: "8080", HEALTH_HOST: "::" }, { health: { host: "::", port: 8080 } }],
  [{ PORT: "10000" }, { health: undefined, platformHealth: { host: undefined, port: 10_000 } }],
  [
    { PORT: "8080", HEALTH_PORT: "8080" },
    { health: { port: 8080 }, platformHealth: undefined },
  ],
  [{ https_proxy: "http://proxy.example" }, { unusedProxy: "https_proxy" }],
  [{ GATEWAY_SHARDS: "3" }, { shards: { count: 3, ids: [0, 1, 2] } }],
  [{ GATEWAY_SHARDS: "2", GATEWAY_SHARD_IDS: "1,0" }, { shards: { count: 2, ids: [0, 1] } }],
  [
    { GATEWAY_SHARDS: "12", GATEWAY_SHARD_IDS: "10, 2-4, 3", DATABASE_URL: POSTGRES },
    { shards: { count: 12, ids: [2, 3, 4, 10] } },
  ],
])("%j is read as %j", (env, config) => {
  expect(readConfig(env)).toMatchObject(config);
});

test.each([
  [{ DISCORD_TOKEN: "hunter2 hunter2" }, "DISCORD_TOKEN holds a space"],
  [{ DISCORD_TOKEN: "<hunter2>" }, "DISCORD_TOKEN holds"],
  [{ DISCORD_GUILD_ID: "hunter2" }, "DISCORD_GUILD_ID must be"],
  [{ DISCORD_GUILD_ID: "1.2345E+17" }, "DISCORD_GUILD_ID must be"],
  [{ DISCORD_API_URL: "localhost:4000/api" }, "DISCORD_API_URL must be"],
  [{ DISCORD_API_URL: "http://127.0.0.1:port" }, "DISCORD_API_URL must be"],
  [{ DATABASE_URL: "mysql://bot:hunter2@127.0.0.1/games" }, "DATABASE_URL is not usable"],
  [{ DATABASE_URL: "data/battleship.sqlite" }, "looks like sqlite://"],
  [{ DATABASE_URL: "sqlite://" }, "looks like sqlite://"],
  [{ DATABASE_URL: "sqlite://:memory:" }, "needs a file"],
  [{ DATABASE_URL: "postgres://bot:hunter2#1@127.0.0.1/games" }, "percent-encode"],
  [{ DATABASE_URL: "postgres://bot:hunter2" }, "percent-encode"],
  [{ LOG_LEVEL: "loud" }, "LOG_LEVEL must be one of"],
  [{ HEALTH_PORT: "65536" }, "HEALTH_PORT must be"],
  [{ HEALTH_PORT: "0x50" }, "HEALTH_PORT must be"],
  [{ PORT: "web" }, "PORT must be"],
  [{ GATEWAY_SHARDS: "0" }, "GATEWAY_SHARDS must be"],
  [{ GATEWAY_SHARDS: "1.5" }, "GATEWAY_SHARDS must be"],
  [{ GATEWAY_SHARD_IDS: "0" }, "needs GATEWAY_SHARDS"],
  [{ GATEWAY_SHARDS: "2", GATEWAY_SHARD_IDS: "1,2" }, "from 0 to 1"],
  [{ GATEWAY_SHARDS: "4", GATEWAY_SHARD_IDS: "3-1" }, "from 0 to 3"],
  [{ GATEWAY_SHARDS: "4", GATEWAY_SHARD_IDS: "first" }, "from 0 to 3"],
  [{ GATEWAY_SHARDS: "2", GATEWAY_SHARD_IDS: "0" }, "cannot share SQLite"],
  [{ SHARD_COUNT: "2" }, "Use GATEWAY_SHARDS"],
  [{ SHARDS: "[0]" }, "Use GATEWAY_SHARDS"],
])("%j is refused: %s", (env, message) => {
  expect(() => readConfig(env)).toThrow(message);
  expect(() => readConfig(env)).toThrow(
    expect.objectContaining({ name: "HostError", message: expect.not.stringContaining("hunter2") }),
  );
});

test("the help, the example file and the manual name the same settings", () => {
  const named = (text: string, pattern: RegExp) => [...text.matchAll(pattern)].map(([, name]) => name);
  const read = (path: string) => readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");
  const settings = named(HELP, /^ {2}([A-Z_]+) /gm);

  expect(settings).toContain("DISCORD_TOKEN");
  expect(named(read(".env.example"), /^(?:# )?([A-Z_]+)=/gm)).toEqual(settings);
  expect(named(read("docs/hosting.md"), /^\| `([A-Z_]+)` /gm)).toEqual(settings);
});
