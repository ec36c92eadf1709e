import { existsSync, realpathSync } from "node:fs";
import { open } from "node:fs/promises";
import type { KeyvSqlite } from "@keyv/sqlite";
import { connect } from "./sqlite-connection.ts";

/** "SHIP", in the header field where SQLite lets a program mark its files. */
export const APPLICATION_ID = 0x53_48_49_50;
const OFFSET = 68;

/** Connects to a file only if it bears the mark, since connecting adds a table to one that lacks it. */
export async function connectIfOurs(path: string): Promise<KeyvSqlite | undefined> {
  // The mark may still be in the write-ahead log, which only a connection can read.
  if (!existsSync(`${realpathSync(path)}-wal`) && (await markInHeader(path)) !== APPLICATION_ID)
    return undefined;
  const connection = await connect(path);
  const [header]: { application_id: number }[] = await connection.query("PRAGMA application_id");
  if (header?.application_id === APPLICATION_ID) return connection;
  await connection.close();
  return undefined;
}

async function markInHeader(path: string): Promise<number> {
  const file = await open(path);
  const { buffer } = await file.read(Buffer.alloc(4), 0, 4, OFFSET).finally(() => file.close());
  return buffer.readUInt32BE();
}
