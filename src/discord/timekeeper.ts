import { type Client, Events, RequestMethod, Routes } from "discord.js";
import { Scheduler } from "../app/jobs/scheduler.ts";
import { connectedShards, lastHeardAt } from "./gateway/connection.ts";
import type { Publisher } from "./messages/publisher.ts";
import type { Services } from "./services.ts";

// A tick this late means that the process stood still, as on a sleeping laptop.
const STALL = 5000;

const DUTIES = ["alarms", "timers"] as const;
type Duty = (typeof DUTIES)[number];

/** Runs the scheduler while players can reach the bot, and stops every clock while they cannot. */
export class Timekeeper {
  /** Whether Discord takes no requests, although the gateway may be up. */
  isCutOff = false;
  readonly #client: Client;
  readonly #services: Services;
  readonly #publisher: Publisher;
  readonly #scheduler: Scheduler;
  readonly #timers: NodeJS.Timeout[];
  #tickedAt = Date.now();
  /** The duties that are at work, and so need no new start. */
  readonly #busy = new Set<Duty>();
  #probe: Promise<void> | undefined;

  constructor(client: Client, services: Services, publisher: Publisher) {
    const { app, tasks, tuning } = services;
    this.#client = client;
    this.#services = services;
    this.#publisher = publisher;
    this.#scheduler = new Scheduler(app, {
      publish: (changes) => publisher.publish(changes),
      room: () => publisher.room(),
      report: (error) => this.#report(error),
    });
    client.on(Events.ShardReconnecting, (shard) => this.#lose(shard));
    this.#timers = [
      setInterval(() => {
        this.noticeStall();
        for (const duty of DUTIES) if (!this.#busy.has(duty)) tasks.start(this.#run(duty));
      }, tuning.sweepEvery),
      setInterval(() => tasks.start(this.#checkDiscord().then(() => publisher.retry())), tuning.retryEvery),
    ];
  }

  /** Also called for each interaction, since one may be the first thing that a woken process does. */
  noticeStall(): void {
    const { app, tuning } = this.#services;
    if (Date.now() - this.#tickedAt > tuning.sweepEvery + STALL) app.uptime.interrupt();
    this.#tickedAt = Date.now();
  }

  /** All that the timers do, at once. */
  async sweep(): Promise<void> {
    await this.#checkDiscord();
    for (const duty of DUTIES) await this.#run(duty);
    this.#publisher.retry();
  }

  stop(): void {
    for (const timer of this.#timers) clearInterval(timer);
    this.#scheduler.stop();
  }

  #run(duty: Duty): Promise<void> {
    this.#busy.add(duty);
    return this.#services.app.queues
      .run(duty, () =>
        duty === "alarms" ? this.#scheduler.runAlarms(this.#reachableShards()) : this.#scheduler.runTimers(),
      )
      .catch((error: unknown) => this.#report(error))
      .finally(() => this.#busy.delete(duty));
  }

  #reachableShards(): number[] {
    const connected = connectedShards(this.#client);
    for (const shard of this.#client.ws.shards.keys()) if (!connected.includes(shard)) this.#lose(shard);
    return this.isCutOff ? [] : connected;
  }

  /** A connection may have been dead ever since its last word. */
  #lose(shard: number): void {
    const { app } = this.#services;
    const silence = Date.now() - (lastHeardAt(this.#client, shard) ?? Date.now());
    app.uptime.interrupt([shard], app.now() - silence);
  }

  /** One failing message is no outage, so after a failure Discord is asked something that it always answers. */
  #checkDiscord(): Promise<void> {
    const { app, rest, logger } = this.#services;
    const check = async (): Promise<void> => {
      const request = { method: RequestMethod.Get, fullRoute: Routes.user() };
      let err: unknown;
      if (rest.failingSince !== undefined)
        await rest.send("bot", request, 2000).catch((error: unknown) => (err = error));
      const since = rest.failingSince;
      if (since !== undefined) app.uptime.interrupt(undefined, since);
      if (since !== undefined && !this.isCutOff)
        logger.error({ err }, "Discord takes no requests, so the games' clocks are stopped");
      if (since === undefined && this.isCutOff) logger.info("Discord takes requests again");
      this.isCutOff = since !== undefined;
    };
    return (this.#probe ??= check().finally(() => (this.#probe = undefined)));
  }

  #report(err: unknown): void {
    this.#services.logger.error({ err }, "A clock could not be run");
  }
}
