import { setTimeout as sleep } from "node:timers/promises";
import {
  type IContextFetchingStrategy,
  WebSocketShard,
  type WebSocketShardDestroyOptions,
  WebSocketShardEvents,
  WebSocketShardStatus,
} from "@discordjs/ws";
import { GatewayOpcodes, type GatewaySendPayload } from "discord.js";
import type { Logger } from "pino";

/** The library waits a whole heartbeat for an acknowledgement, some 41 seconds, and then for a goodbye. */
const ACK_WITHIN_MS = 5000;
/** The waits before each new try, to which the library adds half a second. The last is repeated. */
const BACKOFF_SECONDS = [0, 1, 2, 4, 8, 15, 30];

/** discord.js's connection for one shard, which also notices silence and backs off between attempts. */
export class GatewayShard extends WebSocketShard {
  heardAt: number | undefined;
  readonly #logger: Logger;
  #ackTimer: NodeJS.Timeout | undefined;
  #isSilent = false;
  #isBackingOff = false;
  #failures = 0;

  constructor(context: IContextFetchingStrategy, id: number, logger: Logger) {
    super(context, id);
    this.#logger = logger.child({ shard: id });
    this.on(WebSocketShardEvents.Dispatch, () => this.#hear());
    this.on(WebSocketShardEvents.HeartbeatComplete, () => {
      // Not at READY, since a gateway may drop every connection just after it.
      this.#failures = 0;
      this.#hear();
    });
  }

  get isConnected(): boolean {
    return this.status === WebSocketShardStatus.Ready && !this.#isSilent && !this.#isBackingOff;
  }

  override send(payload: GatewaySendPayload): Promise<void> {
    if (payload.op === GatewayOpcodes.Heartbeat) {
      this.#ackTimer ??= setTimeout(() => {
        this.#isSilent = true;
        this.#logger.warn("The gateway has gone silent. The bot will reconnect if it stays so");
      }, ACK_WITHIN_MS).unref();
    }
    return super.send(payload);
  }

  /** With `recover`, this is how the library reconnects. */
  override async destroy(options: WebSocketShardDestroyOptions = {}): Promise<void> {
    if (options.recover !== undefined) {
      if (this.#isBackingOff) return;
      const seconds = BACKOFF_SECONDS[Math.min(this.#failures++, BACKOFF_SECONDS.length - 1)]!;
      const { code, reason } = options;
      if (seconds === 0) this.#logger.info({ code, reason }, "The gateway connection closed");
      else this.#logger.warn({ code, reason }, `Waiting for Discord's gateway: next try in ${seconds} s`);
      this.#isBackingOff = true;
      await sleep(seconds * 1000);
      this.#isBackingOff = false;
    }
    this.#expectNoAck();
    return super.destroy(options);
  }

  #hear(): void {
    if (this.#isSilent) this.#logger.info("The gateway is answering again");
    this.#isSilent = false;
    this.heardAt = Date.now();
    this.#expectNoAck();
  }

  #expectNoAck(): void {
    clearTimeout(this.#ackTimer);
    this.#ackTimer = undefined;
  }
}
