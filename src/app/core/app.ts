import type { Random } from "../../game/random.ts";
import type { Player } from "../../game/terms.ts";
import type { Times } from "../../game/time.ts";
import { StorageError } from "../../store/database.ts";
import type { Game, Venue } from "../../store/records/games.ts";
import type { Store } from "../../store/store.ts";
import type { RecordError } from "../../store/table.ts";
import type { Reader, Transaction } from "../../store/transaction.ts";
import type { Change } from "./changes.ts";
import type { Limits } from "./limits.ts";
import type { Queues } from "./queues.ts";
import type { Uptime } from "./uptime.ts";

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

export interface AppOptions {
  readonly now: () => number;
  readonly random: Random;
  /** Told of an unreadable record that an action could do without. */
  readonly report: (error: RecordError) => void;
}

/** Gives the game back, with anything that its ending should tell of the step. */
export type EndingStep = (context: ActionContext, game: Game) => Promise<Game>;

/** What every action needs. The actions themselves are plain functions, a family to a file. */
export interface App extends AppOptions {
  readonly store: Store;
  readonly uptime: Uptime;
  readonly limits: Limits;
  readonly queues: Queues;
  /** Run in order, in the write that ends a game, so that each counts it exactly once. */
  readonly endingSteps: readonly EndingStep[];
  /** By their subject's id, changes whose commit may or may not have landed. */
  readonly inDoubt: Map<string, Change>;
}

/** One attempt at an action. It reads and writes through `records`, and lists what others must see in `changes`. */
export interface ActionContext extends Pick<App, "store" | "random" | "uptime" | "report" | "endingSteps"> {
  readonly records: Transaction;
  readonly now: number;
  readonly changes: Change[];
  /** Waits for a second key's turn, and keeps it until the commit. For a record that many actions write at once. */
  takeTurn(key: string): Promise<void>;
}

/** The time, and the outages of the shard that serves this game. */
export function timesOf(
  { now, uptime }: Pick<ActionContext, "now" | "uptime">,
  { venue }: { venue: Venue },
): Times {
  return { now, outages: uptime.outages(venue.guildId, now), startedAt: uptime.startedAt };
}

/** All that it takes to read the records as they now stand. An action's context is one. */
export interface ReadContext extends Pick<ActionContext, "store" | "now" | "uptime" | "report"> {
  readonly records: Reader;
}

/** For reads that need no transaction, since nothing is decided by them. */
export function reading(app: App): ReadContext {
  return { ...app, records: app.store, now: app.now() };
}

/** An action's result, with the changes that it saved. Whoever gets these must publish them. */
export type Saved<T = void> = T & { readonly changes: readonly Change[] };

/**
 * Load, decide, save. Actions with one `key` take turns; the transaction settles any other race. Views are made
 * inside `body`, so that no read can fail between a save and its answer.
 */
export function transact<T extends object | void>(
  app: App,
  key: string,
  body: (context: ActionContext) => Promise<T>,
): Promise<Saved<T>> {
  return app.queues.run(key, async () => {
    let changes: Change[] = [];
    const turns = new Map<string, () => void>();
    const takeTurn = async (other: string): Promise<void> => {
      if (other !== key && !turns.has(other)) turns.set(other, await app.queues.take(other));
    };
    try {
      return await app.store.transact(async (records) => {
        changes = [];
        const result = await body({ ...app, records, now: app.now(), changes, takeTurn });
        return Object.assign({}, result, { changes });
      });
    } catch (error) {
      if (error instanceof StorageError && error.inDoubt)
        for (const each of changes) app.inDoubt.set(each.subject.id, each);
      throw error;
    } finally {
      for (const release of turns.values()) release();
    }
  });
}

/** For an action that only reads, and so has no changes to publish. */
export async function lookUp<T>(
  app: App,
  key: string,
  body: (context: ActionContext) => Promise<T>,
): Promise<T> {
  return (await transact(app, key, async (context) => ({ value: await body(context) }))).value;
}
