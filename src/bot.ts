import { GatewayDispatchEvents } from "discord.js";
import { commandDefinition } from "./commands/router.ts";
import { connectedShards, createClient, inviteUrl, logIn, whenLost } from "./discord/connection.ts";
import { register } from "./discord/registration.ts";
import { serve, type Service, type ServiceOptions } from "./serve.ts";
import type { Shards } from "./sessions/uptime.ts";

export interface BotOptions extends ServiceOptions {
  readonly guildId?: string | undefined;
  readonly apiUrl?: string | undefined;
  readonly shards?: Shards | undefined;
}

export interface Bot extends Omit<Service, "receive"> {
  readonly name: string;
  readonly inviteUrl: string;
  /** Settles if Discord closes the gateway for good, as it does when the token is reset. */
  readonly lost: Promise<Error>;
  isReady(): boolean;
}

/** Logs in and registers the command. It rejects with a `LoginError` when the host must change something. */
export async function startBot(options: BotOptions): Promise<Bot> {
  const { token, guildId, apiUrl, logger, shards = { count: 1, ids: [0] } } = options;
  const client = createClient(apiUrl, shards, logger);
  const lost = whenLost(client);
  const service = await serve(client, shards, options);
  client.ws.on(GatewayDispatchEvents.InteractionCreate, (interaction) => service.receive(interaction));

  async function stop(): Promise<void> {
    await client.destroy();
    await service.stop();
  }

  try {
    const ready = await logIn(client, token, lost);
    if (shards.ids.includes(0) && (await register(ready, commandDefinition(), guildId))) {
      logger.info({ guildId }, "Registered /battleship");
    }
    await service.sweep();
    return {
      ...service,
      name: ready.user.username,
      inviteUrl: inviteUrl(ready),
      lost,
      isReady: () => connectedShards(client).length === shards.ids.length,
      stop,
    };
  } catch (error) {
    await stop();
    throw error;
  }
}
