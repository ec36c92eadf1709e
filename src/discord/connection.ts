import { once } from "node:events";
import {
  Client,
  DiscordjsError,
  DiscordjsErrorCodes,
  Events,
  GatewayCloseCodes,
  OAuth2Scopes,
  Options,
  PermissionFlagsBits,
  Status,
} from "discord.js";
import type { Logger } from "pino";
import type { Shards } from "../sessions/uptime.ts";
import { LoginError } from "./login-error.ts";

const REJECTED =
  "Discord rejected DISCORD_TOKEN. Copy a new token from the Bot page of your application at https://discord.com/developers/applications.";

/** For reminders, and for a board whose tokens have run out. Play itself needs none. */
const PERMISSIONS = [
  PermissionFlagsBits.ViewChannel,
  PermissionFlagsBits.SendMessages,
  PermissionFlagsBits.SendMessagesInThreads,
];

export function createClient(apiUrl: string | undefined, shards: Shards, logger: Logger): Client {
  const client = new Client({
    intents: [],
    shardCount: shards.count,
    shards: shards.ids,
    rest: apiUrl === undefined ? {} : { api: apiUrl },
    // Each interaction brings all that it needs.
    makeCache: Options.cacheWithLimits({ UserManager: 0, GuildMemberManager: 0, MessageManager: 0 }),
  });
  client.on(Events.Error, (err) => logger.error({ err }, "The Discord client failed"));
  client.on(Events.ShardError, (err, shard) => logger.warn({ err, shard }, "The gateway connection failed"));
  client.on(Events.ShardReconnecting, (shard) => {
    // It fires on logging out too.
    if (client.isReady()) logger.info({ shard }, "The gateway connection closed");
  });
  return client;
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

export async function logIn(client: Client, token: string, lost: Promise<LoginError>): Promise<Client<true>> {
  try {
    const ready = Promise.all([once(client, Events.ClientReady), client.login(token)]);
    await Promise.race([ready, lost.then((error) => Promise.reject(error))]);
    return client as Client<true>;
  } catch (error) {
    if (error instanceof LoginError) throw error;
    if (error instanceof DiscordjsError && error.code === DiscordjsErrorCodes.TokenInvalid)
      throw new LoginError(REJECTED);
    throw new LoginError(`Could not log in to Discord at ${client.rest.options.api}: ${reasonOf(error)}`);
  }
}

export function reasonOf(error: unknown): string {
  const { message, code } = error as NodeJS.ErrnoException;
  return (message || code || "no reason given").replaceAll("\n", " ");
}

export function connectedShards(client: Client): number[] {
  return client.ws.shards.filter(({ status }) => status === Status.Ready).map(({ id }) => id);
}

/** Not discord.js's own link, which would point at a proxy set in DISCORD_API_URL. */
export function inviteUrl(client: Client<true>): string {
  const query = new URLSearchParams({
    client_id: client.application.id,
    scope: [OAuth2Scopes.Bot, OAuth2Scopes.ApplicationsCommands].join(" "),
    permissions: String(PERMISSIONS.reduce((all, one) => all | one)),
  });
  return `https://discord.com/oauth2/authorize?${query.toString()}`;
}
