import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import type { KeyvSqlite } from "@keyv/sqlite";
import { StorageError } from "../database.ts";

/** Short, since a player is waiting: only a stranger to the bot ever holds the lock. */
const BUSY_TIMEOUT_MS = 500;

const DRIVER_SCRIPT = fileURLToPath(new URL("../../../scripts/sqlite-driver.js", import.meta.url));
const NO_DRIVER = `SQLite's driver is missing, or was built for another machine. To mend it, run: node "${DRIVER_SCRIPT}"`;

const IN_THE_WAY =
  "a file is in the way, with the name of one of its folders; rename that file, or choose another place";

const CAUSES: Readonly<Record<string, string>> = {
  SQLITE_BUSY: "another program has locked it",
  SQLITE_FULL: "the disk is full",
  SQLITE_READONLY: "it is read-only",
  SQLITE_CORRUPT: "it is damaged; restore a backup",
  SQLITE_NOTADB: "it is not a SQLite database",
  SQLITE_CANTOPEN: "this user must be able to write to both it and its folder",
  SQLITE_IOERR: "the disk reported an error",
  EACCES: "this user may not write there",
  EROFS: "the disk is read-only",
  ENOSPC: "the disk is full",
  EEXIST: IN_THE_WAY,
  ENOTDIR: IN_THE_WAY,
  ENAMETOOLONG: "its name is too long",
};

/** Not `import()`, after which Node.js 20 reports a driver's failure a second time, with its stack. */
function loadAdapter(): typeof KeyvSqlite {
  try {
    return createRequire(import.meta.url)("@keyv/sqlite").KeyvSqlite;
  } catch {
    throw new StorageError(NO_DRIVER);
  }
}

export async function connect(path: string): Promise<KeyvSqlite> {
  const Adapter = loadAdapter();
  const connection = new Adapter({ uri: `sqlite://${path}`, busyTimeout: BUSY_TIMEOUT_MS });
  // The adapter opens in the background, and a failure that no query awaits would end the process.
  await connection.query("PRAGMA synchronous = FULL");
  return connection;
}

export function codeOf(error: unknown): string {
  return error instanceof Error && "code" in error ? String(error.code) : "unknown error";
}

/** Built from the error's code alone, because SQLite's own message can quote a row. */
export function sqliteFailure(path: string, error: unknown, inDoubt = false): StorageError {
  if (error instanceof StorageError) return error;
  const code = codeOf(error);
  const cause = CAUSES[code] ?? "SQLite failed";
  return new StorageError(`Cannot use the database ${path}: ${cause} (${code}).`, { inDoubt });
}
