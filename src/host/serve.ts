import type { APIInteraction, Client } from "discord.js";
import type { Logger } from "pino";
import { Api } from "../discord/rest/api.ts";
import { type Answered, Dispatcher } from "../discord/interactions/dispatcher.ts";
import { Publisher } from "../discord/messages/publisher.ts";
import { Rest } from "../discord/rest/rest.ts";
import { RouteLimits } from "../discord/rest/route-limits.ts";
import { Tasks } from "../discord/tasks.ts";
import { Timekeeper } from "../discord/timekeeper.ts";
import { DEFAULT_TUNING, type Tuning } from "../discord/tuning.ts";
import { Uploads } from "../discord/rest/uploads.ts";
import type { Random } from "../game/random.ts";
import { Rasteriser } from "../render/pictures/rasteriser.ts";
import { secureRandom } from "../app/core/entropy.ts";
import { openApp } from "../app/open.ts";
import type { Shards } from "../app/core/uptime.ts";
import type { Database } from "../store/database.ts";

export interface ServiceOptions {
  readonly token: string;
  /** The caller opens it, and closes it after `stop`. */
  readonly database: Database;
  readonly logger: Logger;
  readonly now?: () => number;
  readonly random?: Random;
  readonly tuning?: Partial<Tuning>;
  /** For several bots in one process to share. The caller closes it. */
  readonly rasteriser?: Rasteriser;
  /** Told of each interaction once it has been answered. */
  readonly onAnswer?: ((answered: Answered) => void) | undefined;
}

/** Everything between an interaction and its answer, and the games' clocks. */
export interface Service {
  receive(interaction: APIInteraction): void;
  /** Interactions being worked on. */
  pending(): number;
  /** Why players cannot play although the gateway is connected, if they cannot. */
  outage(): string | undefined;
  /** Runs the clocks now, rather than at their next tick. */
  sweep(): Promise<void>;
  /** Resolves once no answer or refresh is under way. */
  idle(): Promise<void>;
  /** Stops the clocks, and finishes the work in hand. */
  stop(): Promise<void>;
}

/** The client need not have logged in yet. */
export async function serve(client: Client, shards: Shards, options: ServiceOptions): Promise<Service> {
  const { token, database, logger, onAnswer, now = Date.now, random = secureRandom() } = options;
  const report = (err: Error): void =>
    logger.error({ err }, "A record is unreadable, and has been passed over");
  const app = await openApp(database, { now, random, shards, report });
  const tuning = { ...DEFAULT_TUNING, ...options.tuning };
  const rest = new Rest(token, client.rest.options, now);
  const tasks = new Tasks((err) => logger.warn({ err }, "Background work failed"));
  const rasteriser = options.rasteriser ?? new Rasteriser();
  const services = {
    rest,
    api: new Api(rest, new Uploads(rasteriser, tuning.drawWithin, now, logger), logger),
    limits: new RouteLimits(now, logger, tuning),
    app,
    tasks,
    logger,
    tuning,
  };
  const publisher = new Publisher(services);
  const dispatcher = new Dispatcher(services, publisher, onAnswer);
  const timekeeper = new Timekeeper(client, services, publisher);

  return {
    receive(interaction) {
      timekeeper.noticeStall();
      dispatcher.receive(interaction);
    },
    pending: () => dispatcher.pending,
    outage() {
      if (app.store.isFailingToWrite) return "the database takes no writes";
      return timekeeper.isCutOff ? "Discord takes no requests" : undefined;
    },
    sweep: () => timekeeper.sweep(),
    idle: () => tasks.idle(),
    async stop() {
      timekeeper.stop();
      await tasks.idle();
      publisher.remindBeforeStop();
      await tasks.idle();
      rest.close();
      if (!options.rasteriser) await rasteriser.close();
    },
  };
}
