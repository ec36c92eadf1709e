import { EventEmitter } from "node:events";
import type { Random } from "../game/random.ts";
import type { Player } from "../game/terms.ts";
import type { Database } from "../store/database.ts";
import type { Venue } from "../store/game-records.ts";
import { preferences } from "../store/player-records.ts";
import { Store } from "../store/store.ts";
import type { Transaction } from "../store/transaction.ts";
import type { DuelEvent } from "./events.ts";
import { Limits } from "./limits.ts";
import { Queues } from "./queues.ts";
import { type Shards, Uptime } from "./uptime.ts";

/** Who acts, and where. It comes from the interaction, never from a component id. */
export interface Actor {
  readonly player: Player;
  readonly venue: Venue;
}

/** What every action needs. The actions themselves are plain functions, a family to a file. */
export interface Sessions {
  readonly store: Store;
  readonly now: () => number;
  readonly random: Random;
  readonly uptime: Uptime;
  readonly limits: Limits;
  readonly queues: Queues;
  /** Fired once a change is saved. `cause` is absent when the clock, or the bot itself, made it. */
  readonly events: EventEmitter<{ duel: [event: DuelEvent, cause: Actor | undefined] }>;
}

export async function openSessions(
  database: Database,
  options: { now: () => number; random: Random; shards: Shards },
): Promise<Sessions> {
  const { now, random, shards } = options;
  const store = new Store(database);
  const uptime = await Uptime.load(store, shards);
  return {
    store,
    now,
    random,
    uptime,
    limits: new Limits(),
    queues: new Queues(),
    events: new EventEmitter(),
  };
}

/** One attempt at an action: it reads and writes through `records`, and speaks through `events`. */
export interface Work extends Pick<Sessions, "store" | "random" | "uptime"> {
  readonly records: Transaction;
  readonly now: number;
  readonly events: DuelEvent[];
}

/**
 * Load, decide, save, then announce. Actions with one `key` take turns; the transaction settles any
 * other race. Views are made inside `body`, so that nothing can fail between a save and its answer.
 */
export function perform<T>(
  sessions: Sessions,
  key: string,
  cause: Actor | undefined,
  body: (work: Work) => Promise<T>,
): Promise<T> {
  const { store, random, uptime } = sessions;
  return sessions.queues.run(key, async () => {
    const { result, events } = await store.transact(async (records) => {
      const work: Work = { store, random, uptime, records, now: sessions.now(), events: [] };
      // Nearly every view needs these. Asked for now, they come with the first read rather than after the last.
      if (cause) records.unchecked.get(preferences.at(cause.player.id)).catch(() => undefined);
      return { result: await body(work), events: work.events };
    });
    for (const event of events) sessions.events.emit("duel", event, cause);
    return result;
  });
}
