import { existsSync, realpathSync } from "node:fs";
import { open } from "node:fs/promises";

/** "SHIP", in the header field where SQLite lets a program mark its files. */
export const APPLICATION_ID = 0x53_48_49_50;
const OFFSET = 68;

/** Looks for the mark without connecting. A file with a write-ahead log passes, since its mark may be in that. */
export async function mayBeOurs(path: string): Promise<boolean> {
  if (existsSync(`${realpathSync(path)}-wal`)) return true;
  const file = await open(path);
  const { buffer } = await file.read(Buffer.alloc(4), 0, 4, OFFSET).finally(() => file.close());
  return buffer.readUInt32BE() === APPLICATION_ID;
}
