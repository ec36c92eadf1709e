import type { Client, Interaction } from "discord.js";
import type { Logger } from "pino";
import { router } from "./commands/router.ts";
import { Api } from "./discord/api.ts";
import { Delivery } from "./discord/delivery.ts";
import { type Answered, Dispatcher } from "./discord/dispatcher.ts";
import { Doors } from "./discord/doors.ts";
import { Tasks } from "./discord/tasks.ts";
import { keepTime } from "./discord/timekeeper.ts";
import { DEFAULT_TUNING, type Tuning } from "./discord/tuning.ts";
import type { Random } from "./game/random.ts";
import { secureRandom } from "./sessions/entropy.ts";
import { openSessions } from "./sessions/sessions.ts";
import type { Shards } from "./sessions/uptime.ts";
import type { Database } from "./store/database.ts";

export interface ServiceOptions {
  readonly token: string;
  /** The caller opens it, and closes it after `stop`. */
  readonly database: Database;
  readonly logger: Logger;
  readonly now?: () => number;
  readonly random?: Random;
  readonly tuning?: Partial<Tuning>;
  /** Told of each interaction once it has been answered. */
  readonly onAnswer?: ((answered: Answered) => void) | undefined;
}

/** Everything between an interaction and its answer, and the games' clocks. */
export interface Service {
  receive(interaction: Interaction): void;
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
  const sessions = await openSessions(database, { now, random, shards });
  const tuning = { ...DEFAULT_TUNING, ...options.tuning };
  const api = new Api(() => client.application!.id, token, client.rest.options.api);
  const tasks = new Tasks((err) => logger.warn({ err }, "Background work failed"));
  const services = { api, sessions, tasks, doors: new Doors(sessions.now, logger, tuning) };
  const delivery = new Delivery(services);
  const dispatcher = new Dispatcher({ ...services, delivery, router, logger, tuning, onAnswer });
  const timekeeper = keepTime(client, services, delivery, logger, tuning.sweepEvery);

  return {
    receive: (interaction) => dispatcher.receive(interaction),
    pending: () => dispatcher.pending,
    outage: () => undefined,
    sweep: () => timekeeper.sweep(),
    idle: () => tasks.idle(),
    async stop() {
      timekeeper.stop();
      await tasks.idle();
      api.close();
    },
  };
}
