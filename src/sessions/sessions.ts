import type { Random } from "../game/random.ts";
import type { Player } from "../game/terms.ts";
import type { Times } from "../game/time.ts";
import { type Database, StorageError } from "../store/database.ts";
import type { Venue } from "../store/game-records.ts";
import { Store } from "../store/store.ts";
import type { RecordError } from "../store/table.ts";
import type { Transaction } from "../store/transaction.ts";
import type { Change } from "./changes.ts";
import { Limits } from "./limits.ts";
import { Queues } from "./queues.ts";
import { type Shards, Uptime } from "./uptime.ts";

/** Who acts, and where. It comes from the interaction, never from a component id. */
export interface Actor {
  readonly player: Player;
  readonly venue: Venue;
  /** The language of their Discord app. */
  readonly locale: string;
  /** In a locked thread only moderators can press a button. */
  readonly isInLockedThread?: boolean;
  /** Whether the server shows what a personal app posts for them to them alone. */
  readonly isMuted?: boolean;
  /** The channel's newest public message. */
  readonly lastMessageId?: string | undefined;
}

interface SessionOptions {
  readonly now: () => number;
  readonly random: Random;
  /** Told of an unreadable record that an action could do without. */
  readonly report: (error: RecordError) => void;
}

/** What every action needs. The actions themselves are plain functions, a family to a file. */
export interface Sessions extends SessionOptions {
  readonly store: Store;
  readonly uptime: Uptime;
  readonly limits: Limits;
  readonly queues: Queues;
  /** Changes whose commit may or may not have landed. The sweep finds out. */
  readonly inDoubt: Set<Change>;
}

export async function openSessions(
  database: Database,
  { shards, ...options }: SessionOptions & { shards: Shards },
): Promise<Sessions> {
  const store = new Store(database);
  const uptime = await Uptime.load(store, shards);
  return { ...options, store, uptime, limits: new Limits(), queues: new Queues(), inDoubt: new Set() };
}

/** One attempt at an action. It reads and writes through `records`, and lists what others must see in `changes`. */
export interface ActionContext extends Pick<Sessions, "store" | "random" | "uptime" | "report"> {
  readonly records: Transaction;
  readonly now: number;
  readonly changes: Change[];
}

/** The time, and the outages of the shard that serves this game. */
export function timesOf(
  { now, uptime }: Pick<ActionContext, "now" | "uptime">,
  { venue }: { venue: Venue },
): Times {
  return { now, outages: uptime.outages(venue.guildId, now) };
}

/** An action's result, with the changes that it saved. Whoever gets these must publish them. */
export type Saved<T = void> = T & { readonly changes: readonly Change[] };

/**
 * Load, decide, save. Actions with one `key` take turns; the transaction settles any other race. Views are made
 * inside `body`, so that no read can fail between a save and its answer.
 */
export function transact<T extends object | void>(
  sessions: Sessions,
  key: string,
  body: (context: ActionContext) => Promise<T>,
): Promise<Saved<T>> {
  const { store, random, uptime, report } = sessions;
  return sessions.queues.run(key, async () => {
    let changes: Change[] = [];
    try {
      return await store.transact(async (records) => {
        changes = [];
        const result = await body({ store, random, uptime, report, records, now: sessions.now(), changes });
        return Object.assign({ changes }, result);
      });
    } catch (error) {
      if (error instanceof StorageError && error.inDoubt)
        for (const each of changes) sessions.inDoubt.add(each);
      throw error;
    }
  });
}

/** For an action that only reads, and so has no changes to publish. */
export async function lookUp<T>(
  sessions: Sessions,
  key: string,
  body: (context: ActionContext) => Promise<T>,
): Promise<T> {
  return (await transact(sessions, key, async (context) => ({ value: await body(context) }))).value;
}
