import { type Client, Events } from "discord.js";
import type { Logger } from "pino";
import { commandDefinition, router } from "./commands/router.ts";
import { Api } from "./discord/api.ts";
import { connectedShards, createClient, inviteUrl, logIn, whenLost } from "./discord/connection.ts";
import { Delivery } from "./discord/delivery.ts";
import { type Answered, Dispatcher } from "./discord/dispatcher.ts";
import { Doors } from "./discord/doors.ts";
import { register } from "./discord/registration.ts";
import { Tasks } from "./discord/tasks.ts";
import { keepTime } from "./discord/timekeeper.ts";
import { DEFAULT_TUNING, type Tuning } from "./discord/tuning.ts";
import type { Random } from "./game/random.ts";
import { secureRandom } from "./sessions/entropy.ts";
import { openSessions, type Sessions } from "./sessions/sessions.ts";
import type { Shards } from "./sessions/uptime.ts";
import type { Database } from "./store/database.ts";

export interface BotOptions {
  readonly token: string;
  readonly guildId?: string | undefined;
  readonly apiUrl?: string | undefined;
  readonly shards?: Shards | undefined;
  /** The caller opens it, and closes it after `stop`. */
  readonly database: Database;
  readonly logger: Logger;
  readonly now?: () => number;
  readonly random?: Random;
  readonly tuning?: Partial<Tuning>;
  /** Told of each interaction once it has been answered. */
  readonly onAnswer?: ((answered: Answered) => void) | undefined;
}

export interface Bot {
  readonly name: string;
  readonly inviteUrl: string;
  /** Settles if Discord closes the gateway for good, as it does when the token is reset. */
  readonly lost: Promise<Error>;
  isReady(): boolean;
  /** Interactions being worked on. */
  pending(): number;
  /** Runs the clocks now, rather than at their next tick. */
  sweep(): Promise<void>;
  /** Resolves once no answer or refresh is under way. */
  idle(): Promise<void>;
  /** Logs out, and finishes the work in hand. */
  stop(): Promise<void>;
}

/** Logs in and registers the command. It rejects with a `LoginError` when the host must change something. */
export async function startBot(options: BotOptions): Promise<Bot> {
  const { token, guildId, apiUrl, database, logger, now = Date.now, random = secureRandom() } = options;
  const shards = options.shards ?? { count: 1, ids: [0] };
  const sessions = await openSessions(database, { now, random, shards });
  const client = createClient(apiUrl, shards, logger);
  const lost = whenLost(client);

  let bot: Bot | undefined;
  try {
    // Serving starts in the ready event itself, so that no interaction slips in before it.
    client.once(Events.ClientReady, (ready) => (bot = serve(ready, sessions, shards, lost, options)));
    const ready = await logIn(client, token, lost);
    if (shards.ids.includes(0) && (await register(ready, commandDefinition(), guildId))) {
      logger.info({ guildId }, "Registered /battleship");
    }
    await bot!.sweep();
    return bot!;
  } catch (error) {
    await (bot?.stop() ?? client.destroy());
    throw error;
  }
}

function serve(
  client: Client<true>,
  sessions: Sessions,
  shards: Shards,
  lost: Promise<Error>,
  options: BotOptions,
): Bot {
  const { token, apiUrl, logger, onAnswer } = options;
  const tuning = { ...DEFAULT_TUNING, ...options.tuning };
  const api = new Api(client.application.id, token, apiUrl);
  const tasks = new Tasks((err) => logger.warn({ err }, "Background work failed"));
  const services = { api, sessions, tasks, doors: new Doors(sessions.now, logger, tuning) };
  const delivery = new Delivery(services);
  const dispatcher = new Dispatcher({ ...services, delivery, router, logger, tuning, onAnswer });
  const timekeeper = keepTime(client, services, delivery, logger, tuning.sweepEvery);
  client.on(Events.InteractionCreate, (interaction) => dispatcher.receive(interaction));

  return {
    name: client.user.username,
    inviteUrl: inviteUrl(client),
    lost,
    isReady: () => connectedShards(client).length === shards.ids.length,
    pending: () => dispatcher.pending,
    sweep: () => timekeeper.sweep(),
    idle: () => tasks.idle(),
    async stop() {
      timekeeper.stop();
      await client.destroy();
      await tasks.idle();
      api.close();
    },
  };
}
