import type { LevelWithSilent } from "pino";
import type { Environment } from "./host/environment.ts";
import { HostError } from "./host/host-error.ts";
import type { Shards } from "./sessions/uptime.ts";
import { StorageError } from "./store/database.ts";
import { parseAddress } from "./store/engines/address.ts";

export interface Config {
  /** Absent only outside production, where the playground starts instead. */
  readonly token: string | undefined;
  readonly guildId: string | undefined;
  readonly apiUrl: string | undefined;
  readonly databaseUrl: string;
  readonly shards: Shards | undefined;
  readonly health: { readonly host: string; readonly port: number } | undefined;
  readonly logLevel: LevelWithSilent;
}

const LOG_LEVELS = ["trace", "debug", "info", "warn", "error", "fatal", "silent"] as const;
const MAX_SHARDS = 65_536;

/** Throws `HostError` at the first bad setting. No message repeats a value, which may be a misplaced secret. */
export function readConfig(env: Environment): Config {
  const databaseUrl = readDatabaseUrl(env);
  const shards = readShards(env);
  if (shards && shards.ids.length < shards.count && parseAddress(databaseUrl).engine === "sqlite") {
    throw new HostError(
      "GATEWAY_SHARD_IDS leaves shards to other processes, which cannot share SQLite. Set DATABASE_URL to PostgreSQL.",
    );
  }
  return {
    guildId: readGuildId(env),
    apiUrl: readApiUrl(env),
    databaseUrl,
    shards,
    health: readHealth(env),
    logLevel: readLogLevel(env, "info"),
    token: readToken(env),
  };
}

export function readDatabaseUrl({ DATABASE_URL = "sqlite://data/battleship.sqlite" }: Environment): string {
  try {
    parseAddress(DATABASE_URL);
    return DATABASE_URL;
  } catch (error) {
    throw error instanceof StorageError
      ? new HostError(`DATABASE_URL is not usable. ${error.message}`)
      : error;
  }
}

export function readLogLevel({ LOG_LEVEL }: Environment, fallback: LevelWithSilent): LevelWithSilent {
  if (LOG_LEVEL === undefined) return fallback;
  const level = LOG_LEVELS.find((known) => known === LOG_LEVEL.toLowerCase());
  if (!level) throw new HostError(`LOG_LEVEL must be one of ${LOG_LEVELS.join(", ")}.`);
  return level;
}

export function parsePort(name: string, text: string): number {
  return parseWhole(name, text, 65_535);
}

function readToken({ DISCORD_TOKEN, NODE_ENV }: Environment): string | undefined {
  if (DISCORD_TOKEN === undefined) {
    if (NODE_ENV !== "production") return undefined;
    throw new HostError(
      "DISCORD_TOKEN is not set. Get one from your application's Bot page at https://discord.com/developers/applications.",
    );
  }
  const token = DISCORD_TOKEN.replace(/^Bot\s+/i, "");
  if (!/^[\w.-]+$/.test(token)) {
    throw new HostError(
      "DISCORD_TOKEN holds a space or another character that no token has. Copy it again from your application's Bot page.",
    );
  }
  return token;
}

function readGuildId({ DISCORD_GUILD_ID }: Environment): string | undefined {
  if (DISCORD_GUILD_ID === undefined || /^\d{17,20}$/.test(DISCORD_GUILD_ID)) return DISCORD_GUILD_ID;
  throw new HostError(
    "DISCORD_GUILD_ID must be a server's id, 17 to 20 digits. In Developer Mode, right-click the server to copy it.",
  );
}

function readApiUrl({ DISCORD_API_URL }: Environment): string | undefined {
  if (DISCORD_API_URL === undefined) return undefined;
  if (!/^https?:\/\/[^\s?#]+$/i.test(DISCORD_API_URL) || !URL.canParse(DISCORD_API_URL)) {
    throw new HostError(
      "DISCORD_API_URL must be an http or https address, such as http://127.0.0.1:4000/api.",
    );
  }
  // discord.js adds the slash and the version itself.
  return DISCORD_API_URL.replace(/(\/v\d+)?\/*$/, "");
}

function readHealth({ HEALTH_PORT, HEALTH_HOST = "127.0.0.1" }: Environment): Config["health"] {
  if (HEALTH_PORT === undefined) return undefined;
  return { host: HEALTH_HOST, port: parsePort("HEALTH_PORT", HEALTH_PORT) };
}

function readShards({
  GATEWAY_SHARDS,
  GATEWAY_SHARD_IDS,
  SHARD_COUNT,
  SHARDS,
}: Environment): Shards | undefined {
  if (GATEWAY_SHARDS === undefined) {
    if (GATEWAY_SHARD_IDS !== undefined) {
      throw new HostError("GATEWAY_SHARD_IDS needs GATEWAY_SHARDS, the number of shards in all.");
    }
    if ((SHARD_COUNT ?? SHARDS) !== undefined) {
      throw new HostError(
        "This bot does not read SHARD_COUNT or SHARDS. Use GATEWAY_SHARDS and GATEWAY_SHARD_IDS.",
      );
    }
    return undefined;
  }
  const count = parseWhole("GATEWAY_SHARDS", GATEWAY_SHARDS, MAX_SHARDS);
  const ranges = (GATEWAY_SHARD_IDS ?? `0-${count - 1}`).split(",");
  const ids = new Set(ranges.flatMap((range) => parseShardRange(range, count)));
  return { count, ids: [...ids].sort((a, b) => a - b) };
}

function parseShardRange(range: string, count: number): number[] {
  const [, from, to = from] = /^\s*(\d+)\s*(?:-\s*(\d+)\s*)?$/.exec(range) ?? [];
  const [first, last] = [Number(from), Number(to)];
  if (!(first <= last && last < count)) {
    throw new HostError(
      `GATEWAY_SHARD_IDS must list shards from 0 to ${count - 1}, written like 0,1 or 0-3.`,
    );
  }
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}

function parseWhole(name: string, text: string, max: number): number {
  const value = Number(text);
  if (/^\d+$/.test(text) && value >= 1 && value <= max) return value;
  throw new HostError(`${name} must be a whole number from 1 to ${max}.`);
}
