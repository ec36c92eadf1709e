import type { Database } from "./database.ts";
import { parseAddress } from "./engines/address.ts";

/**
 * Opens the database at a `sqlite://` or `postgres://` URL, creating what is missing. Rejects with `StorageError`.
 * Given `onWait`, it waits for a SQLite file that another process has.
 */
export async function openDatabase(url: string, onWait?: () => void): Promise<Database> {
  const address = parseAddress(url);
  // Each driver is loaded only by the host who uses it.
  if (address.engine === "postgres") {
    const { openPostgres } = await import("./engines/postgres.ts");
    return openPostgres(address.url);
  }
  const { openSqlite } = await import("./engines/sqlite.ts");
  return openSqlite(address.path, onWait);
}
