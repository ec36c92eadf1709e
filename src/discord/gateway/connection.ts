import { once } from "node:events";
import {
  Client,
  DiscordAPIError,
  DiscordjsError,
  DiscordjsErrorCodes,
  Events,
  GatewayCloseCodes,
  GatewayDispatchEvents,
  Options,
  RESTEvents,
  type RestEvents,
} from "discord.js";
import type { Logger } from "pino";
import type { Shards } from "../../app/core/uptime.ts";
import type { GatewayShard } from "./gateway-shard.ts";
import { inThisThread } from "./sharding-strategy.ts";
import { LoginError } from "./login-error.ts";

export const REJECTED =
  "Discord rejected DISCORD_TOKEN. Copy a new token from the Bot page of your application at https://discord.com/developers/applications.";

const gateways = new WeakMap<Client, Map<number, GatewayShard>>();

export function createClient(apiUrl: string | undefined, shards: Shards, logger: Logger): Client {
  const gateway = new Map<number, GatewayShard>();
  const client: Client = new Client({
    intents: [],
    shardCount: shards.count,
    shards: shards.ids,
    rest: apiUrl === undefined ? {} : { api: apiUrl },
    ws: {
      buildStrategy: (manager) =>
        inThisThread(manager, gateway, logger, (interaction) =>
          client.ws.emit(GatewayDispatchEvents.InteractionCreate, interaction),
        ),
    },
    // Each interaction brings all that it needs.
    makeCache: Options.cacheWithLimits({ UserManager: 0, GuildMemberManager: 0, MessageManager: 0 }),
  });
  client.on(Events.Error, (err) => logger.error({ err }, "The Discord client failed"));
  client.on(Events.ShardError, (err, shard) => logger.warn({ err, shard }, "The gateway connection failed"));
  gateways.set(client, gateway);
  return client;
}

/** discord.js sits out a 429 in silence, for an hour if it is told to. This says so, until `signal` aborts. */
export function reportRateLimits({ rest }: Client, logger: Logger, signal: AbortSignal): void {
  const listener = (...[{ route }, { status, headers }]: RestEvents["response"]): void => {
    if (status !== 429) return;
    logger.warn(
      { route },
      `Waiting ${headers.get("retry-after") ?? "some"} s for Discord's rate limit. A restart will not shorten it, and other bots at this IP address may be the cause`,
    );
  };
  rest.on(RESTEvents.Response, listener);
  signal.addEventListener("abort", () => rest.off(RESTEvents.Response, listener));
}

/** Settles when Discord closes the gateway for a reason that reconnecting would not cure. */
export function whenLost(client: Client): Promise<LoginError> {
  return new Promise((resolve) => {
    client.once(Events.ShardDisconnect, ({ code }) => resolve(new LoginError(closeAdvice(code))));
  });
}

function closeAdvice(code: GatewayCloseCodes): string {
  switch (code) {
    case GatewayCloseCodes.AuthenticationFailed:
      return REJECTED;
    case GatewayCloseCodes.ShardingRequired:
      return "This bot is in too many servers for its shards. Raise GATEWAY_SHARDS.";
    case GatewayCloseCodes.InvalidShard:
      return "Discord refused these shards. Check GATEWAY_SHARDS and GATEWAY_SHARD_IDS.";
    default:
      return `Discord closed the gateway for good, with code ${code}.`;
  }
}

export async function logIn(client: Client, token: string, lost: Promise<Error>): Promise<Client<true>> {
  try {
    const ready = Promise.all([once(client, Events.ClientReady), client.login(token)]);
    await Promise.race([ready, lost.then((error) => Promise.reject(new LoginError(error.message)))]);
    return client as Client<true>;
  } catch (error) {
    if (error instanceof LoginError) throw error;
    if (error instanceof DiscordjsError && error.code === DiscordjsErrorCodes.TokenInvalid)
      throw new LoginError(REJECTED);
    // The gateway has an address once the REST API has answered.
    throw new LoginError(
      `Could not log in to Discord at ${client.ws.gateway ?? client.rest.options.api}: ${reasonOf(error)}`,
    );
  }
}

export function reasonOf(error: unknown): string {
  // discord.js says "No Description" of a refusal that is not Discord's own, such as a proxy's.
  if (error instanceof DiscordAPIError && !error.code) return `the answer was HTTP ${error.status}`;
  const { message, code } = error as NodeJS.ErrnoException;
  return (message || code || "no reason given").replaceAll("\n", " ");
}

/** Leaves out a shard whose heartbeat has gone unanswered, although its socket is still open. */
export function connectedShards(client: Client): number[] {
  return [...(gateways.get(client)?.values() ?? [])]
    .filter(({ isConnected }) => isConnected)
    .map(({ id }) => id);
}

/** The real time of a shard's last event or heartbeat acknowledgement, if it has had one. */
export function lastHeardAt(client: Client, shard: number): number | undefined {
  return gateways.get(client)?.get(shard)?.heardAt;
}
