import { StorageError } from "../database.ts";
import { type Address, parseAddress } from "../engines/address.ts";
import { createPool, postgresFailure } from "../engines/postgres-connection.ts";
import { SHARD_LOCKS } from "../engines/postgres-shards.ts";
import { isLocked } from "../engines/sqlite-lock.ts";
import { openDatabase } from "../open.ts";
import { takeSnapshot } from "./snapshot.ts";
import { type OnProgress, transfer } from "./transfer.ts";

/** Moves an installation into an empty database of either kind. Resolves to the number of rows. */
export async function copyDatabase(fromUrl: string, toUrl: string, onProgress?: OnProgress): Promise<number> {
  const from = parseAddress(fromUrl);
  if (await isInUse(from)) {
    throw new StorageError(
      "A bot is using the source. Stop it first, or its next moves would be left behind.",
    );
  }
  if (await isInUse(parseAddress(toUrl))) throw new StorageError("A bot is using the target. Stop it first.");

  const source = await takeSnapshot(from);
  try {
    const target = await openDatabase(toUrl);
    await transfer(source, target, onProgress).finally(() => target.close());
    return source.size;
  } finally {
    await source.close();
  }
}

async function isInUse(address: Address): Promise<boolean> {
  if (address.engine === "sqlite") return isLocked(address.path);

  const pool = createPool(address.url);
  try {
    return (await pool.query(SHARD_LOCKS)).rows.length > 0;
  } catch (error) {
    throw postgresFailure(error);
  } finally {
    await pool.end();
  }
}
