import type { Pool, QueryResultRow } from "pg";
import {
  type RowChange,
  type Database,
  type Range,
  type Row,
  type ShardClaim,
  type ShardRequest,
  StorageError,
} from "../database.ts";
import { unwrap, unwrapRow, wrap } from "./envelope.ts";
import { createPool, postgresFailure, wasRefused } from "./postgres-connection.ts";
import { SCHEMA } from "./postgres-schema.ts";
import { claimShards } from "./postgres-shards.ts";

export async function openPostgres(url: string): Promise<Database> {
  const pool = createPool(url);
  try {
    const { rows } = await pool.query<{ server_encoding: string }>("SHOW server_encoding");
    const encoding = rows[0]?.server_encoding;
    // SQL_ASCII stores any bytes as they come. Every other encoding would refuse some player's name.
    if (encoding !== "UTF8" && encoding !== "SQL_ASCII") {
      throw new StorageError(`The PostgreSQL database is encoded in ${encoding}. Create one in UTF8.`);
    }
    await pool.query(SCHEMA);
    return new PostgresDatabase(url, pool);
  } catch (error) {
    await pool.end();
    throw postgresFailure(error);
  }
}

/** Nothing is cached here: other processes write to the same rows. */
class PostgresDatabase implements Database {
  readonly #url: string;
  readonly #pool: Pool;
  readonly #claims: ShardClaim[] = [];
  readonly #running = new Set<Promise<unknown>>();
  #closing: Promise<void> | undefined;

  constructor(url: string, pool: Pool) {
    this.#url = url;
    this.#pool = pool;
  }

  async get(key: string): Promise<string | undefined> {
    const [row] = await this.#query<Row>("read", "SELECT value FROM battleship WHERE key = $1", [key]);
    return row && unwrap(row.value);
  }

  async scan({ from, to }: Range, limit: number, offset = 0): Promise<Row[]> {
    const sql =
      "SELECT key, value FROM battleship WHERE key >= $1 AND key < $2 ORDER BY key LIMIT $3 OFFSET $4";
    const rows = await this.#query<Row>("read", sql, [from, to, limit, offset]);
    return rows.map(unwrapRow);
  }

  async count({ from, to }: Range): Promise<number> {
    const sql = "SELECT count(*) FROM battleship WHERE key >= $1 AND key < $2";
    const [row] = await this.#query<{ count: string }>("read", sql, [from, to]);
    return Number(row?.count);
  }

  async commit(changes: readonly RowChange[]): Promise<boolean> {
    const [row] = await this.#query<{ made: boolean }>(
      "write",
      "SELECT battleship_commit($1, $2, $3) AS made",
      [
        changes.map(({ key }) => key),
        changes.map(({ before }) => wrap(before)),
        changes.map(({ after }) => wrap(after)),
      ],
    );
    return row?.made === true;
  }

  async claimShards(request: ShardRequest): Promise<ShardClaim> {
    const claim = await claimShards(this.#url, request);
    this.#claims.push(claim);
    return claim;
  }

  close(): Promise<void> {
    // An ending pool abandons the queries still waiting for a connection.
    this.#closing ??= Promise.allSettled(this.#running).then(async () => {
      for (const claim of this.#claims) await claim.release();
      await this.#pool.end();
    });
    return this.#closing;
  }

  #query<Result extends QueryResultRow>(
    kind: "read" | "write",
    sql: string,
    values: unknown[],
  ): Promise<Result[]> {
    if (this.#closing) return Promise.reject(new StorageError("The database is closed."));
    const query = this.#send<Result>(kind, sql, values).finally(() => this.#running.delete(query));
    this.#running.add(query);
    return query;
  }

  async #send<Result extends QueryResultRow>(
    kind: "read" | "write",
    sql: string,
    values: unknown[],
  ): Promise<Result[]> {
    let client;
    try {
      client = await this.#pool.connect();
      const { rows } = await client.query<Result>(sql, values);
      client.release();
      return rows;
    } catch (error) {
      // The connection is discarded even after a refusal: it may lead to a server that has become a standby.
      client?.release(true);
      throw postgresFailure(error, kind === "write" && client !== undefined && !wasRefused(error));
    }
  }
}
