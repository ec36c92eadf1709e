import {
  type IShardingStrategy,
  managerToFetchingStrategyOptions,
  SimpleContextFetchingStrategy,
  type WebSocketManager,
  WebSocketShardEvents,
} from "@discordjs/ws";
import { type APIGatewaySessionStartLimit, type APIInteraction, GatewayDispatchEvents } from "discord.js";
import type { Logger } from "pino";
import { GatewayShard } from "./gateway-shard.ts";

/** Runs all shards in this thread, as the library's own strategy does, which takes no other class of shard. */
export function inThisThread(
  manager: WebSocketManager,
  shards: Map<number, GatewayShard>,
  logger: Logger,
  onInteraction: (interaction: APIInteraction) => void,
): IShardingStrategy {
  const askAllowance = async (): Promise<APIGatewaySessionStartLimit> =>
    (await manager.fetchGatewayInformation(true)).session_start_limit;

  async function forEach(work: (shard: GatewayShard) => Promise<void>): Promise<void> {
    await Promise.all([...shards.values()].map(work));
  }

  return {
    async spawn(ids) {
      const options = await managerToFetchingStrategyOptions(manager);
      for (const shardId of ids) {
        const shard = new GatewayShard(
          new SimpleContextFetchingStrategy(manager, options),
          shardId,
          logger,
          askAllowance,
        );
        shard.on(WebSocketShardEvents.Dispatch, ({ data }) => {
          // discord.js would build an object that nobody reads, and throw at a field that is missing.
          if (data.t === GatewayDispatchEvents.InteractionCreate) onInteraction(data.d);
          else manager.emit(WebSocketShardEvents.Dispatch, { shardId, data });
        });
        for (const event of Object.values(WebSocketShardEvents)) {
          if (event === WebSocketShardEvents.Dispatch) continue;
          shard.on<string>(event, (payload?: object) => manager.emit<string>(event, { shardId, ...payload }));
        }
        shards.set(shardId, shard);
      }
    },
    connect: () => forEach((shard) => shard.connect()),
    destroy: (options) => forEach((shard) => shard.destroy(options)),
    send: (id, payload) => shards.get(id)?.send(payload),
    fetchStatus: () => Promise.reject(new Error("discord.js keeps each shard's status itself")),
  };
}
