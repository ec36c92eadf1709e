import { GatewayDispatchEvents } from "discord.js";
import { inviteUrl } from "../discord/rest/application.ts";
import {
  connectedShards,
  createClient,
  logIn,
  reportRateLimits,
  whenLost,
} from "../discord/gateway/connection.ts";
import { prepareApplication } from "./prepare.ts";
import { serve, type Service, type ServiceOptions } from "./serve.ts";
import type { Shards } from "../app/core/uptime.ts";

export interface BotOptions extends ServiceOptions {
  readonly guildId?: string | undefined;
  readonly apiUrl?: string | undefined;
  readonly shards?: Shards | undefined;
  /** If given, the bot waits however long another process keeps its shards, and calls this when it starts to. */
  readonly onStandBy?: (() => void) | undefined;
  /** Is given `stop` before the login, since the first shard is at work long before the last is ready. */
  readonly onStarting?: (stop: () => Promise<void>) => void;
}

export interface Bot extends Omit<Service, "receive"> {
  readonly name: string;
  readonly inviteUrl: string;
  /** Settles if Discord closes the gateway for good, as when the token is reset, or another process takes a shard. */
  readonly lost: Promise<Error>;
  isReady(): boolean;
}

/** Registers the command and logs in. It rejects with a `LoginError` or a `StorageError` when the host must change something. */
export async function startBot(options: BotOptions): Promise<Bot> {
  const { token, apiUrl, database, logger, shards = { count: 1, ids: [0] } } = options;
  const { onStandBy } = options;
  const claim = await database.claimShards?.({
    ...shards,
    onWait:
      onStandBy ?? (() => logger.warn("Another bot process is serving these shards. Waiting for it to stop")),
    patienceMs: onStandBy && Infinity,
  });
  const client = createClient(apiUrl, shards, logger);
  const lost = Promise.race([whenLost(client), ...(claim ? [claim.lost] : [])]);
  const [starting, running] = [new AbortController(), new AbortController()];
  const service = await serve(client, shards, options);
  client.ws.on(GatewayDispatchEvents.InteractionCreate, (interaction) => service.receive(interaction));

  async function stop(): Promise<void> {
    running.abort();
    await client.destroy();
    await service.stop();
    await claim?.release();
  }

  options.onStarting?.(stop);
  try {
    reportRateLimits(client, logger, starting.signal);
    if (shards.ids.includes(0))
      await prepareApplication(client.rest.setToken(token), options, running.signal);
    running.signal.throwIfAborted();
    const ready = await logIn(client, token, lost);
    await service.sweep();
    return {
      ...service,
      name: ready.user.username,
      inviteUrl: inviteUrl(ready.application.id),
      lost,
      isReady: () => connectedShards(client).length === shards.ids.length,
      stop,
    };
  } catch (error) {
    await stop();
    throw error;
  } finally {
    starting.abort();
  }
}
