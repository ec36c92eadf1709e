import { realpathSync, statSync } from "node:fs";
import { mkdir, writeFile } from "node:fs/promises";
import { dirname, resolve } from "node:path";
import type { KeyvSqlite } from "@keyv/sqlite";
import { Keyv } from "keyv";
import { type RowChange, type Database, type Range, type Row, StorageError } from "../database.ts";
import { Batcher } from "./batcher.ts";
import { CachedDatabase } from "./cache.ts";
import { unwrap, unwrapRow } from "./envelope.ts";
import { commitAll, prepareForCommits } from "./sqlite-commit.ts";
import { codeOf, connect, sqliteFailure } from "./sqlite-connection.ts";
import { type Lock, tryLock } from "./sqlite-lock.ts";
import { APPLICATION_ID, requireOwnFile } from "./sqlite-own-file.ts";
import { Purge } from "./sqlite-purge.ts";

/** A larger file could not be rewritten in the time that the bot has to stop. */
const MAX_VACUUM_BYTES = 200_000_000;

interface SqliteFile {
  readonly path: string;
  readonly writer: KeyvSqlite;
  /** A connection of its own, so that no read queues behind an fsync. */
  readonly reader: KeyvSqlite;
  /** Throws once the file is no longer the one at its path. SQLite would go on writing to a deleted one. */
  requireInPlace(): void;
  close(): Promise<void>;
}

export async function openSqlite(path: string, onWait?: () => void): Promise<Database> {
  return new CachedDatabase(new SqliteDatabase(await openFile(resolve(path), onWait)));
}

export async function openFile(path: string, onWait?: () => void): Promise<SqliteFile> {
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
    await requireOwnFile(path, { adoptIfEmpty: true });

    let lock = await tryLock(path);
    if (!lock && !onWait) {
      throw new StorageError(
        `The database ${path} is in use by another bot process. Stop that one first: only PostgreSQL can be shared.`,
      );
    }
    if (!lock) onWait?.();
    // Each try itself waits a moment for the lock.
    while (!lock) lock = await tryLock(path);
    opened.push(lock);

    const writer = await connect(path);
    opened.push(writer);
    await writer.query("PRAGMA journal_mode = WAL");
    // Being a write, this also finds a read-only file now rather than at the first move.
    await writer.query(`PRAGMA application_id = ${APPLICATION_ID}`);
    await writer.query("PRAGMA secure_delete = ON");
    await writer.query("CREATE TABLE IF NOT EXISTS purge (last_row INTEGER, request INTEGER)");
    await prepareForCommits(writer);

    const reader = await connect(path);
    opened.push(reader);
    return { path, writer, reader, requireInPlace: watchPlace(path), close };
  } catch (error) {
    await close();
    throw sqliteFailure(path, error);
  }
}

function watchPlace(path: string): () => void {
  const files = [path, `${realpathSync(path)}-wal`];
  const identify = (): string =>
    files.map((file) => statSync(file, { bigint: true, throwIfNoEntry: false })?.ino).join();
  const opened = identify();
  return () => {
    if (identify() === opened) return;
    throw new StorageError(
      `The database ${path} was deleted or moved while the bot ran, so moves are refused. Put it back, or stop the bot and restore a backup.`,
    );
  };
}

/** Unlike a purge, this also clears the index of stray keys, and gives unused room back to the disk. */
async function dropDeletedBytes(file: SqliteFile): Promise<void> {
  file.requireInPlace();
  if (statSync(file.path).size > MAX_VACUUM_BYTES) return;
  await file.writer.query("PRAGMA temp_store = FILE");
  await file.writer.query("VACUUM");
}

/** Keyv, and on its table the two things that Keyv lacks: a commit of several keys, and a scan of a range. */
export class SqliteDatabase implements Database {
  readonly #file: SqliteFile;
  readonly #reads: Batcher<string, string | undefined>;
  readonly #commits: Batcher<readonly RowChange[], boolean>;
  readonly #purge = new Purge((sql) => this.#write(() => this.#file.writer.query(sql)));
  #lastWrite: Promise<unknown> = Promise.resolve();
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
    this.#commits = new Batcher((commits) => this.#write(() => commitAll(file.writer, commits)));
    this.#purge.resume();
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

  commit(changes: readonly RowChange[]): Promise<boolean> {
    return this.#attempt("write", () => this.#commits.add(changes));
  }

  purge(): Promise<void> {
    return this.#attempt("read", () => this.#purge.request());
  }

  close(): Promise<void> {
    this.#closing ??= this.#attempt("read", async () => {
      await Promise.all([this.#reads.idle(), this.#commits.idle(), this.#purge.stop()]);
      // On a full disk this waits for the next stop.
      await dropDeletedBytes(this.#file).catch(() => {});
      await this.#file.close();
    });
    return this.#closing;
  }

  /** One at a time: a statement that waited inside the driver would hold up the main thread. */
  #write<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = this.#lastWrite.then(() => {
      this.#file.requireInPlace();
      return work();
    });
    this.#lastWrite = result.catch(() => {});
    return result;
  }

  #select<Result>(sql: string, ...parameters: unknown[]): Promise<Result[]> {
    return this.#attempt("read", () => {
      this.#file.requireInPlace();
      return this.#file.reader.query(sql, ...parameters);
    });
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
