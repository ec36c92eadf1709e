import { existsSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { type Row, StorageError } from "../database.ts";
import type { Address } from "../engines/address.ts";
import { unwrapRow } from "../engines/envelope.ts";
import { createPool, postgresFailure } from "../engines/postgres-connection.ts";
import { connect, sqliteFailure } from "../engines/sqlite-connection.ts";
import { requireOwnFile } from "../engines/sqlite-own-file.ts";

/** A database as it stood at one moment, whatever a bot writes to it meanwhile. */
export interface Snapshot {
  readonly size: number;
  /** Every row, in key order. */
  pages(): AsyncGenerator<Row[]>;
  close(): Promise<void>;
}

/** A connection that nobody shares, so a transaction is safe on it. */
interface OwnConnection {
  readonly table: string;
  readonly begin: string;
  query<Result>(sql: string, ...values: string[]): Promise<Result[]>;
  close(): Promise<void>;
}

/** A page is written as one commit, and PostgreSQL takes a lock for each of its rows. */
const PAGE_SIZE = 500;
/** Counting millions of rows takes longer than a move may. */
const PATIENCE_MS = 10 * 60_000;

export async function takeSnapshot(address: Address): Promise<Snapshot> {
  const reader = await (address.engine === "sqlite"
    ? readSqlite(resolve(address.path))
    : readPostgres(address.url));
  const page = (where: string, ...values: string[]): Promise<Row[]> =>
    reader.query(
      `SELECT key, value FROM ${reader.table} ${where} ORDER BY key LIMIT ${PAGE_SIZE}`,
      ...values,
    );

  async function* pages(): AsyncGenerator<Row[]> {
    let rows = await page("");
    for (let last = rows.at(-1); last; last = rows.at(-1)) {
      yield rows.map(unwrapRow);
      rows = await page("WHERE key > $1", last.key);
    }
  }

  try {
    await reader.query(reader.begin);
    const [row] = await reader.query<{ size: unknown }>(`SELECT count(*) AS size FROM ${reader.table}`);
    return { size: Number(row?.size), pages, close: () => reader.close() };
  } catch (error) {
    await reader.close();
    throw error;
  }
}

async function readSqlite(path: string): Promise<OwnConnection> {
  // Connecting would create it, and a mistyped path would then yield an empty backup.
  if (!existsSync(path) || !statSync(path).isFile())
    throw new StorageError(`There is no database at ${path}.`);
  const fail = (error: unknown): never => {
    throw sqliteFailure(path, error);
  };
  await requireOwnFile(path).catch(fail);
  const connection = await connect(path).catch(fail);
  return {
    table: "keyv",
    begin: "BEGIN",
    query: (sql, ...values) => connection.query(sql, ...values).catch(fail),
    close: () => connection.close(),
  };
}

async function readPostgres(url: string): Promise<OwnConnection> {
  const fail = (error: unknown): never => {
    throw postgresFailure(error);
  };
  const pool = createPool(url, PATIENCE_MS);
  const client = await pool.connect().catch(fail);
  return {
    table: "battleship",
    begin: `BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY; SET LOCAL statement_timeout = ${PATIENCE_MS}`,
    query: (sql, ...values) => client.query(sql, values).then(({ rows }) => rows, fail),
    close: () => {
      client.release(true);
      return pool.end();
    },
  };
}
