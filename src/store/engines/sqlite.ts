import { statSync } from "node:fs";
import { mkdir, writeFile } from "node:fs/promises";
import { dirname, resolve } from "node:path";
import type { KeyvSqlite } from "@keyv/sqlite";
import { Keyv } from "keyv";
import { type Change, type Database, type Range, type Row, StorageError } from "../database.ts";
import { Batcher } from "./batcher.ts";
import { CachedDatabase } from "./cache.ts";
import { unwrap, unwrapRow } from "./envelope.ts";
import { commitAll, prepareForCommits } from "./sqlite-commit.ts";
import { codeOf, connect, sqliteFailure } from "./sqlite-connection.ts";
import { type Lock, tryLock } from "./sqlite-lock.ts";
import { APPLICATION_ID, requireMark } from "./sqlite-mark.ts";

export interface SqliteFile {
  readonly path: string;
  readonly writer: KeyvSqlite;
  /** A connection of its own, so that no read queues behind an fsync. */
  readonly reader: KeyvSqlite;
  close(): Promise<void>;
}

export async function openSqlite(path: string): Promise<Database> {
  return new CachedDatabase(new SqliteDatabase(await openFile(resolve(path))));
}

export async function openFile(path: string): Promise<SqliteFile> {
  const opened: Lock[] = [];
  const close = async (): Promise<void> => {
    for (const part of opened.splice(0).reverse()) await part.close();
  };
  try {
    await mkdir(dirname(path), { recursive: true });
    const existing = statSync(path, { throwIfNoEntry: false });
    if (existing?.isDirectory()) throw new StorageError(`Cannot use the database ${path}: it is a folder.`);
    // It holds hidden fleets and user ids, so it is the host's alone. SQLite's side files inherit the mode.
    if (!existing) await writeFile(path, "", { flag: "a", mode: 0o600 });
    await requireMark(path, { markIfEmpty: true });

    const lock = await tryLock(path);
    if (!lock) {
      throw new StorageError(
        `The database ${path} is in use by another bot process. Stop that one first: only PostgreSQL can be shared.`,
      );
    }
    opened.push(lock);

    const writer = await connect(path);
    opened.push(writer);
    await writer.query("PRAGMA journal_mode = WAL");
    // Being a write, this also finds a read-only file now rather than at the first move.
    await writer.query(`PRAGMA application_id = ${APPLICATION_ID}`);
    await prepareForCommits(writer);

    const reader = await connect(path);
    opened.push(reader);
    return { path, writer, reader, close };
  } catch (error) {
    await close();
    throw sqliteFailure(path, error);
  }
}

/** Keyv, and on its table the two things that Keyv lacks: a commit of several keys, and a scan of a range. */
export class SqliteDatabase implements Database {
  readonly #file: SqliteFile;
  readonly #reads: Batcher<string, string | undefined>;
  readonly #commits: Batcher<readonly Change[], boolean>;
  #closing: Promise<void> | undefined;

  constructor(file: SqliteFile) {
    this.#file = file;
    const keyv = new Keyv<string>({
      store: file.reader,
      useKeyPrefix: false,
      // By default Keyv reports a failed read, or a damaged envelope, as a missing row.
      throwOnErrors: true,
      deserialize: <Value>(stored: string) => ({ value: unwrap(stored) as Value }),
    });
    // A query for each key would fill the thread pool, and commits would queue behind them.
    this.#reads = new Batcher<string, string | undefined>((keys) =>
      keyv.getMany(keys).catch((error: unknown) => {
        if (codeOf(error) !== "SQLITE_CORRUPT") throw error;
        // A damaged page should fail only the rows that are on it.
        return keys.map((key) => keyv.get(key));
      }),
    );
    this.#commits = new Batcher((commits) => commitAll(file.writer, commits));
  }

  get(key: string): Promise<string | undefined> {
    return this.#attempt("read", () => this.#reads.add(key));
  }

  async scan({ from, to }: Range, limit: number, offset = 0): Promise<Row[]> {
    const sql = "SELECT key, value FROM keyv WHERE key >= ? AND key < ? ORDER BY key LIMIT ? OFFSET ?";
    const rows = await this.#select<Row>(sql, from, to, limit, offset);
    return rows.map(unwrapRow);
  }

  async count({ from, to }: Range): Promise<number> {
    const sql = "SELECT count(*) AS count FROM keyv WHERE key >= ? AND key < ?";
    const [row] = await this.#select<{ count: number }>(sql, from, to);
    return row?.count ?? 0;
  }

  commit(changes: readonly Change[]): Promise<boolean> {
    return this.#attempt("write", () => this.#commits.add(changes));
  }

  close(): Promise<void> {
    this.#closing ??= this.#attempt("read", async () => {
      await Promise.all([this.#reads.idle(), this.#commits.idle()]);
      await this.#file.close();
    });
    return this.#closing;
  }

  #select<Result>(sql: string, ...parameters: unknown[]): Promise<Result[]> {
    return this.#attempt("read", () => this.#file.reader.query(sql, ...parameters));
  }

  async #attempt<Result>(kind: "read" | "write", work: () => Promise<Result>): Promise<Result> {
    if (this.#closing) throw new StorageError("The database is closed.");
    try {
      return await work();
    } catch (error) {
      // After a failed fsync nobody knows what reached the disk.
      throw sqliteFailure(this.#file.path, error, kind === "write" && codeOf(error) === "SQLITE_IOERR");
    }
  }
}
