import { StorageError } from "../database.ts";
import { connect } from "./sqlite-connection.ts";

/** "SHIP", in the header field where SQLite lets a program sign its files. */
export const APPLICATION_ID = 0x53_48_49_50;

/** Refuses a file that is not the bot's. It is only attached, since Keyv adds a table to what it connects to. */
export async function requireOwnFile(path: string, { adoptIfEmpty = false } = {}): Promise<void> {
  const memory = await connect(":memory:");
  try {
    await memory.query("ATTACH ? AS file", path);
    const [{ application_id: id }] = await memory.query("PRAGMA file.application_id");
    if (id === APPLICATION_ID) return;
    const tables = await memory.query("SELECT 1 FROM file.sqlite_schema");
    if (!adoptIfEmpty || id !== 0 || tables.length > 0) {
      throw new StorageError(
        `${path} is not a Battleship database, and is left as it was. Name another file.`,
      );
    }
    await memory.query(`PRAGMA file.application_id = ${APPLICATION_ID}`);
  } finally {
    await memory.close();
  }
}
