import type { LevelWithSilent } from "pino";
import { z } from "zod";
import type { Environment } from "./environment.ts";
import { HostError } from "./host-error.ts";
import type { Shards } from "../app/core/uptime.ts";
import { parseAddress } from "../store/engines/address.ts";

export interface Listener {
  /** The setting that asked for it. */
  readonly setting: string;
  /** Every address, if absent. */
  readonly host: string | undefined;
  readonly port: number;
}

export interface Config {
  readonly token: string | undefined;
  readonly guildId: string | undefined;
  readonly apiUrl: string | undefined;
  readonly databaseUrl: string;
  readonly shards: Shards | undefined;
  readonly health: Listener | undefined;
  readonly platformHealth: Listener | undefined;
  /** The name of a proxy setting that is present. The bot cannot honour one. */
  readonly unusedProxy: string | undefined;
  readonly logLevel: LevelWithSilent;
}

const LOG_LEVELS = ["trace", "debug", "info", "warn", "error", "fatal", "silent"] as const;

function whole(max: number): z.ZodType<number, string> {
  const error = `must be a whole number from 1 to ${max}.`;
  return z
    .string()
    .regex(/^\d+$/, error)
    .transform(Number)
    .pipe(z.number(error).min(1, error).max(max, error));
}

const port = whole(65_535);

/** Each message follows the setting's name. None repeats a value, which may be a misplaced secret. */
const settings = z.object({
  DISCORD_TOKEN: z
    .string()
    .overwrite((token) => token.replace(/^Bot\s+/i, ""))
    .regex(
      /^[\w.-]+$/,
      "holds a space or another character that no token has. Copy it again from your application's Bot page.",
    )
    .optional(),
  DISCORD_GUILD_ID: z
    .string()
    .regex(
      /^\d{17,20}$/,
      "must be a server's id, 17 to 20 digits. In Developer Mode, right-click the server to copy it.",
    )
    .optional(),
  DISCORD_API_URL: z
    .string()
    .refine(
      (url) => /^https?:\/\/[^\s?#]+$/i.test(url) && URL.canParse(url),
      "must be an http or https address, such as http://127.0.0.1:4000/api.",
    )
    // discord.js adds the slash and the version itself.
    .overwrite((url) => url.replace(/(\/v\d+)?\/*$/, ""))
    .optional(),
  DATABASE_URL: z
    .string()
    .superRefine((url, context) => {
      try {
        parseAddress(url);
      } catch (error) {
        context.addIssue(`is not usable. ${(error as Error).message}`);
      }
    })
    .default("sqlite://data/battleship.sqlite"),
  GATEWAY_SHARDS: whole(65_536).optional(),
  HEALTH_PORT: port.optional(),
  HEALTH_HOST: z.string().optional(),
  PORT: port.optional(),
  LOG_LEVEL: z
    .string()
    .toLowerCase()
    .pipe(z.enum(LOG_LEVELS, `must be one of ${LOG_LEVELS.join(", ")}.`))
    .optional(),
});

function read<Schema extends z.ZodType>(schema: Schema, env: Environment): z.output<Schema> {
  const { success, data, error } = schema.safeParse(env);
  if (success) return data;
  const { path, message } = error.issues[0]!;
  throw new HostError(`${path.join()} ${message}`);
}

/** Throws `HostError` at the first bad setting. */
export function readConfig(env: Environment): Config {
  const given = read(settings, env);
  const shards = readShards(given.GATEWAY_SHARDS, env);
  if (shards && shards.ids.length < shards.count && parseAddress(given.DATABASE_URL).engine === "sqlite") {
    throw new HostError(
      "GATEWAY_SHARD_IDS leaves shards to other processes, which cannot share SQLite. Set DATABASE_URL to PostgreSQL.",
    );
  }
  const { HEALTH_PORT, HEALTH_HOST: host, PORT } = given;
  return {
    token: given.DISCORD_TOKEN,
    guildId: given.DISCORD_GUILD_ID,
    apiUrl: given.DISCORD_API_URL,
    databaseUrl: given.DATABASE_URL,
    shards,
    health: HEALTH_PORT
      ? { setting: "HEALTH_PORT", host: host ?? "127.0.0.1", port: HEALTH_PORT }
      : undefined,
    platformHealth: PORT && PORT !== HEALTH_PORT ? { setting: "PORT", host, port: PORT } : undefined,
    unusedProxy: Object.keys(env).find((name) => /^(https|all)_proxy$/i.test(name)),
    logLevel: given.LOG_LEVEL ?? "info",
  };
}

export function readDatabaseUrl(env: Environment): string {
  return read(settings.pick({ DATABASE_URL: true }), env).DATABASE_URL;
}

export function readLogLevel(env: Environment): LevelWithSilent | undefined {
  return read(settings.pick({ LOG_LEVEL: true }), env).LOG_LEVEL;
}

export function parsePortOption(text: string): number {
  return read(z.object({ "--port": port }), { "--port": text })["--port"];
}

function readShards(count: number | undefined, env: Environment): Shards | undefined {
  const { GATEWAY_SHARD_IDS, SHARD_COUNT, SHARDS } = env;
  if (count === undefined) {
    if (GATEWAY_SHARD_IDS)
      throw new HostError("GATEWAY_SHARD_IDS needs GATEWAY_SHARDS, the number of shards in all.");
    if (!SHARD_COUNT && !SHARDS) return undefined;
    throw new HostError(
      "This bot does not read SHARD_COUNT or SHARDS. Use GATEWAY_SHARDS and GATEWAY_SHARD_IDS.",
    );
  }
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
