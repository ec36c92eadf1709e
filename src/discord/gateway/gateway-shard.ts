import { setTimeout as sleep } from "node:timers/promises";
import {
  type IContextFetchingStrategy,
  WebSocketShard,
  type WebSocketShardDestroyOptions,
  WebSocketShardDestroyRecovery,
  WebSocketShardEvents,
  WebSocketShardStatus,
} from "@discordjs/ws";
import {
  type APIGatewaySessionStartLimit as Allowance,
  GatewayOpcodes,
  type GatewaySendPayload,
} from "discord.js";
import type { Logger } from "pino";
import { waitBeforeLogin } from "./logins.ts";

/** The library waits a whole heartbeat for an acknowledgement, some 41 seconds, and then for a goodbye. */
const ACK_WITHIN_MS = 5000;
/** The waits before each new try, to which the library adds half a second. The last is repeated. */
const BACKOFF_SECONDS = [0, 1, 2, 4, 8, 15, 30];

/** discord.js's connection for one shard, which also notices silence, backs off and rations its logins. */
export class GatewayShard extends WebSocketShard {
  heardAt: number | undefined;
  readonly #logger: Logger;
  readonly #context: IContextFetchingStrategy;
  readonly #askAllowance: () => Promise<Allowance>;
  readonly #stopped = new AbortController();
  /** Discord's last word on the day's logins, less those made since. */
  #allowance: Allowance;
  #ackTimer: NodeJS.Timeout | undefined;
  #isSilent = false;
  #isBackingOff = false;
  #failures = 0;

  constructor(
    context: IContextFetchingStrategy,
    id: number,
    logger: Logger,
    askAllowance: () => Promise<Allowance>,
  ) {
    super(context, id);
    this.#context = context;
    this.#askAllowance = askAllowance;
    this.#allowance = context.options.gatewayInformation.session_start_limit;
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

  override async connect(): Promise<void> {
    await this.#waitToLogIn();
    this.#stopped.signal.throwIfAborted();
    return super.connect();
  }

  override send(payload: GatewaySendPayload): Promise<void> {
    if (payload.op === GatewayOpcodes.Identify)
      this.#allowance = {
        ...this.#allowance,
        remaining: this.#allowance.remaining - this.#context.options.shardCount,
      };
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
      // The library ends its waits for a greeting at once. After ours they would be out of its reach, and leak.
      for (const wait of this["timeoutAbortControllers"].values()) wait.abort();
      await this.#sleep(seconds * 1000);
      const willResume =
        options.recover === WebSocketShardDestroyRecovery.Resume &&
        (await this.#context.retrieveSessionInfo(this.id));
      if (!willResume) {
        this.#allowance = await this.#askAllowance().catch(() => this.#allowance);
        await this.#waitToLogIn();
      }
      this.#isBackingOff = false;
      if (this.#stopped.signal.aborted) return;
    } else this.#stopped.abort();
    this.#expectNoAck();
    return super.destroy(options);
  }

  /** Before the socket is opened, since Discord closes one that is slow to log in. */
  async #waitToLogIn(): Promise<void> {
    const ms = waitBeforeLogin(this.#allowance, this.#context.options.shardCount);
    if (ms === 0) return;
    this.#logger.warn(
      `Only ${this.#allowance.remaining} of Discord's ${this.#allowance.total} logins a day are left, so the next waits ${Math.ceil(ms / 1000)} s. Something has been restarting or disconnecting the bot`,
    );
    await this.#sleep(ms);
  }

  #sleep(ms: number): Promise<void> {
    return sleep(ms, undefined, { signal: this.#stopped.signal }).catch(() => {});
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
