import { existsSync } from "node:fs";
import { mkdir, mkdtemp, rename, rm, writeFile } from "node:fs/promises";
import { dirname, join, resolve } from "node:path";
import { StorageError } from "../database.ts";
import { parseAddress } from "../engines/address.ts";
import { connect, sqliteFailure } from "../engines/sqlite-connection.ts";
import { openSqlite } from "../engines/sqlite.ts";
import { type Snapshot, takeSnapshot } from "./snapshot.ts";
import { transfer } from "./transfer.ts";

/** Saves either kind of database, in use or not, as a new SQLite file. Resolves to the number of rows. */
export async function backUp(url: string, file: string): Promise<number> {
  const path = resolve(file);
  if (existsSync(path)) throw new StorageError(`${path} already exists. Give the backup a new name.`);

  const snapshot = await takeSnapshot(parseAddress(url));
  try {
    await save(snapshot, path);
    return snapshot.size;
  } catch (error) {
    throw sqliteFailure(path, error);
  } finally {
    await snapshot.close();
  }
}

/** The file gets its name only when it is whole, so an interrupted backup never passes for a good one. */
async function save(snapshot: Snapshot, path: string): Promise<void> {
  await mkdir(dirname(path), { recursive: true });
  const folder = await mkdtemp(`${path}.unfinished-`);
  try {
    const draft = join(folder, "backup.sqlite");
    const target = await openSqlite(draft);
    await transfer(snapshot, target).finally(() => target.close());
    // Only a file without a write-ahead log can be read from a read-only disk.
    const connection = await connect(draft);
    await connection.query("PRAGMA journal_mode = DELETE").finally(() => connection.close());
    // Renaming replaces silently. Claiming the name first fails if it was taken meanwhile.
    await writeFile(path, "", { flag: "wx" });
    await rename(draft, path);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
