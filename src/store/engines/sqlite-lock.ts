import { existsSync, realpathSync } from "node:fs";
import { codeOf, connect, sqliteFailure } from "./sqlite-connection.ts";

export interface Lock {
  close(): Promise<void>;
}

/**
 * Claims an existing database for this process, unless another has it, by holding a transaction open on an
 * empty one beside it. The system drops that lock however the process ends, and a backup never meets it.
 */
export async function tryLock(path: string): Promise<Lock | undefined> {
  let lock;
  try {
    lock = await connect(lockPath(path));
    await lock.query("BEGIN EXCLUSIVE");
    return lock;
  } catch (error) {
    await lock?.close();
    if (codeOf(error) === "SQLITE_BUSY") return undefined;
    throw sqliteFailure(path, error);
  }
}

/** Creates nothing, so it can be asked of a backup on a read-only disk. */
export async function isLocked(path: string): Promise<boolean> {
  if (!existsSync(path) || !existsSync(lockPath(path))) return false;
  const lock = await tryLock(path);
  await lock?.close();
  return lock === undefined;
}

function lockPath(path: string): string {
  return `${realpathSync(path)}.lock`;
}
