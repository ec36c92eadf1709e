import { KEEP_IDLE, type Outage } from "../../game/time.ts";
import { uptimes } from "../../store/records/games.ts";
import type { Store } from "../../store/store.ts";

export interface Shards {
  readonly count: number;
  /** Those that this process serves. */
  readonly ids: readonly number[];
}

interface ShardLog {
  readonly beatAt: number;
  readonly outages: Outage[];
}

// After a crash, players are also excused the time since the last beat.
const BEAT_EVERY = 15_000;
const MAX_OUTAGES = 100;

/** Remembers when the bot was down, so that the time counts against nobody. */
export class Uptime {
  /** The time of its first beat. */
  startedAt = Infinity;
  readonly #store: Store;
  readonly #shardCount: number;
  readonly #logs: Map<number, ShardLog>;
  /** Shards that have been down since their last beat, or since this earlier time. At start, all have. */
  readonly #down = new Map<number, { readonly since: number }>();

  private constructor(store: Store, shardCount: number, logs: Map<number, ShardLog>) {
    this.#store = store;
    this.#shardCount = shardCount;
    this.#logs = logs;
    this.interrupt();
  }

  static async load(store: Store, shards: Shards): Promise<Uptime> {
    const logs = new Map<number, ShardLog>();
    for (const id of shards.ids) {
      // Nobody knows how long a new shard's games went unserved under the old count, so their clocks start afresh.
      logs.set(id, (await store.get(uptimes.at(nameOf(id, shards.count)))) ?? { beatAt: 0, outages: [] });
    }
    return new Uptime(store, shards.count, logs);
  }

  /** Whether this server's players can reach this process, which then keeps their clocks. */
  isServing(guildId: string | undefined): boolean {
    const shard = this.#shardOf(guildId);
    return this.#logs.has(shard) && !this.#down.has(shard);
  }

  interrupt(shards: Iterable<number> = this.#logs.keys(), since = Infinity): void {
    for (const shard of shards)
      this.#down.set(shard, { since: Math.min(since, this.#down.get(shard)?.since ?? Infinity) });
  }

  /** Records that these shards are up, which ends any outage of theirs, and that the others are down. True if one has ended. */
  async beat(now: number, shards: readonly number[]): Promise<boolean> {
    this.startedAt = Math.min(this.startedAt, now);
    this.interrupt([...this.#logs.keys()].filter((shard) => !shards.includes(shard)));
    const due = shards
      .filter((shard) => {
        const age = now - (this.#logs.get(shard)?.beatAt ?? 0);
        return this.#down.has(shard) || age < 0 || age >= BEAT_EVERY;
      })
      .map((shard) => ({ shard, log: { beatAt: now, outages: trimmed(this.#outages(shard, now), now) } }));
    const wasDown = new Map(this.#down);
    try {
      await this.#store.transact(async (records) => {
        for (const { shard, log } of due) records.put(uptimes.at(nameOf(shard, this.#shardCount)), log);
      });
    } catch (error) {
      // Nobody can move while nothing can be saved.
      this.interrupt();
      throw error;
    }
    for (const { shard, log } of due) {
      this.#logs.set(shard, log);
      // An interruption that came during the save is news to this beat.
      if (this.#down.get(shard) === wasDown.get(shard)) this.#down.delete(shard);
    }
    return shards.some((shard) => wasDown.has(shard));
  }

  /** The latest time at which any shard was known to be up. */
  get lastBeat(): number {
    return Math.max(...[...this.#logs.values()].map(({ beatAt }) => beatAt));
  }

  /** When this server's players could not reach the bot, the outage that is going on included. */
  outages(guildId: string | undefined, now: number): Outage[] {
    return this.#outages(this.#shardOf(guildId), now);
  }

  #outages(shard: number, now: number): Outage[] {
    const log = this.#logs.get(shard);
    if (!log) return [];
    const since = this.#down.get(shard)?.since;
    const from = Math.max(Math.min(since ?? now, log.beatAt), log.outages.at(-1)?.to ?? 0);
    const all = since === undefined ? log.outages : [...log.outages, { from, to: now }];
    // The host's clock may have been set back since they were recorded.
    if (all.every((outage) => outage.from <= outage.to && outage.to <= now)) return all;
    return all
      .filter((outage) => outage.from < now)
      .map((outage) => ({ ...outage, to: Math.min(outage.to, now) }));
  }

  // Discord's own formula. It sends what happens outside servers to shard 0.
  #shardOf(guildId: string | undefined): number {
    return guildId ? Number((BigInt(guildId) >> 22n) % BigInt(this.#shardCount)) : 0;
  }
}

/** Under another count the same number serves other servers. */
function nameOf(shard: number, count: number): string {
  return `${shard}/${count}`;
}

/** Drops what no clock can still span; past the limit, the shortest outage matters least. */
function trimmed(outages: Outage[], now: number): Outage[] {
  const length = ({ from, to }: Outage): number => to - from;
  let uptime = 0;
  const kept = outages
    .toReversed()
    .filter((outage, index, newer) => (uptime += (newer[index - 1]?.from ?? now) - outage.to) < KEEP_IDLE)
    .toReversed();
  if (kept.length <= MAX_OUTAGES) return kept;
  const shortest = kept.reduce((least, outage) => (length(outage) < length(least) ? outage : least));
  return kept.filter((outage) => outage !== shortest);
}
