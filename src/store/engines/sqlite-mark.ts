import { open, realpath } from "node:fs/promises";
import { codeOf } from "./sqlite-connection.ts";

/** "SHIP", in the header field where SQLite lets a program mark its files. */
export const APPLICATION_ID = 0x53_48_49_50;
const IN_FILE = 68;
/** The mark is a bot's first write, so it is in the log's first page, after the log's header and the page's. */
const IN_LOG = 32 + 24 + IN_FILE;

/** Reads the bytes, since connecting would add a table to another program's file. */
export async function bearsMark(path: string): Promise<boolean> {
  // The log comes first: a checkpoint may move the mark from there to the file at any moment.
  return (await isMarkAt(`${await realpath(path)}-wal`, IN_LOG)) || isMarkAt(path, IN_FILE);
}

async function isMarkAt(path: string, offset: number): Promise<boolean> {
  try {
    const file = await open(path);
    const { buffer } = await file.read(Buffer.alloc(4), 0, 4, offset).finally(() => file.close());
    return buffer.readUInt32BE() === APPLICATION_ID;
  } catch (error) {
    if (codeOf(error) === "ENOENT") return false;
    throw error;
  }
}
