import { realpath } from "node:fs/promises";
import { StorageError } from "../database.ts";
import { codeOf, connect } from "./sqlite-connection.ts";

export interface Lock {
  close(): Promise<void>;
}

/**
 * Claims an existing database for this process, by holding a transaction open on an empty one beside it.
 * The operating system drops that lock however the process ends, and a backup never meets it.
 */
export async function lockDatabase(path: string): Promise<Lock> {
  let lock;
  try {
    lock = await connect(`${await realpath(path)}.lock`);
    await lock.query("BEGIN EXCLUSIVE");
    return lock;
  } catch (error) {
    await lock?.close();
    if (codeOf(error) !== "SQLITE_BUSY") throw error;
    throw new StorageError(
      `The database ${path} is in use by another bot process. Stop that one first: only PostgreSQL can be shared.`,
    );
  }
}
