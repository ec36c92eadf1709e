import { randomBytes } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import type { Pool, PoolClient } from "pg";
import { type ShardClaim, type ShardRequest, StorageError } from "../database.ts";
import { createPool, postgresFailure } from "./postgres-connection.ts";

/** A shard's lock has two keys: this number plus the shard count, and the shard's id. */
const BASE = 0x53_48_00_00;
/** The shard locks that any process holds on this database. */
export const SHARD_LOCKS = `
  SELECT FROM pg_locks WHERE locktype = 'advisory' AND objsubid = 2
    AND database = (SELECT oid FROM pg_database WHERE datname = current_database())
    AND classid BETWEEN ${BASE} AND ${BASE + 65_536}`;

/** Longer than a bot takes to stop, so that one may start while the one that it replaces is stopping. */
const PATIENCE_MS = 10_000;
const CHECK_EVERY_MS = 1000;
/** After this the server frees the shards of a machine that vanished without closing its connection. */
const SILENCE_MS = 30_000;

const TAKEN =
  "Another bot process is serving these shards, or has another GATEWAY_SHARDS. Stop it first, or give each process its own GATEWAY_SHARD_IDS.";

/**
 * Holds the shards' locks in a transaction that stays open, so they end with the process. Locks of a session
 * would not: PgBouncer lends a session for the length of a transaction. Having no snapshot, it delays no vacuum.
 */
export async function claimShards(url: string, request: ShardRequest): Promise<ShardClaim> {
  const { onWait, patienceMs = PATIENCE_MS } = request;
  const locks = new ShardLocks(createPool(url), request);
  const giveUpAt = performance.now() + patienceMs;
  try {
    for (let tries = 0; !(await locks.hold()); tries++) {
      if (performance.now() >= giveUpAt) throw new StorageError(TAKEN);
      if (tries === 0) onWait();
      // At random, since two that start together with different counts each give way to the other.
      await sleep(Math.random() * 500);
    }
  } catch (error) {
    await locks.close();
    throw postgresFailure(error);
  }

  const released = new AbortController();
  // A restart of the database frees the locks, so they are taken again, unless another process was quicker.
  async function keep(): Promise<void> {
    do await sleep(CHECK_EVERY_MS, undefined, { signal: released.signal });
    while (await locks.hold().catch(() => true));
  }
  const keeping = keep();
  return {
    lost: new Promise(
      (resolve) =>
        void keeping.then(
          () => resolve(new StorageError(TAKEN)),
          () => {},
        ),
    ),
    async release() {
      released.abort();
      await Promise.allSettled([keeping]);
      await locks.close();
    },
  };
}

class ShardLocks {
  readonly #pool: Pool;
  readonly #shards: ShardRequest;
  /** The key of one more lock, by which this process knows a broken connection of its own. */
  readonly #self = randomBytes(8).readBigInt64BE();
  #client: PoolClient | undefined;

  constructor(pool: Pool, shards: ShardRequest) {
    this.#pool = pool;
    this.#shards = shards;
  }

  /** Takes the locks, or checks that they are still held. False when another process is in the way. */
  async hold(): Promise<boolean> {
    try {
      if (this.#client) return Boolean(await this.#client.query("SELECT"));
      this.#client = await this.#pool.connect();
      if (await this.#take(this.#client)) return true;
    } catch (error) {
      this.#disconnect();
      throw error;
    }
    await this.#letGo();
    return false;
  }

  async close(): Promise<void> {
    await this.#letGo();
    if (!this.#pool.ending) await this.#pool.end();
  }

  async #take(client: PoolClient): Promise<boolean> {
    const { count, ids } = this.#shards;
    const holds = async (sql: string): Promise<boolean> =>
      (await client.query<{ yes: boolean }>(`SELECT ${sql} AS yes`)).rows[0]!.yes;

    await client.query(
      `BEGIN ISOLATION LEVEL READ COMMITTED; SET LOCAL idle_in_transaction_session_timeout = ${SILENCE_MS}`,
    );
    if (!(await holds(`pg_try_advisory_xact_lock(${this.#self})`)))
      throw new Error("the old connection lingers");
    const each = `pg_try_advisory_xact_lock(${BASE + count}, id)`;
    return (
      (await holds(`(SELECT bool_and(${each}) FROM unnest(ARRAY[${ids.join()}]) AS id)`)) &&
      holds(`NOT EXISTS (${SHARD_LOCKS} AND classid <> ${BASE + count})`)
    );
  }

  async #letGo(): Promise<void> {
    await this.#client?.query("ROLLBACK").catch(() => {});
    this.#disconnect();
  }

  #disconnect(): void {
    this.#client?.release(true);
    this.#client = undefined;
  }
}
