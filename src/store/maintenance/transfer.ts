import { isDeepStrictEqual } from "node:util";
import { type Database, EVERYTHING, keyAfter, StorageError } from "../database.ts";
import type { Snapshot } from "./snapshot.ts";

export type OnProgress = (stage: "copied" | "verified", rows: number, total: number) => void;

/** Fills an empty database from a snapshot, then reads every row back. */
export async function transfer(source: Snapshot, target: Database, onProgress?: OnProgress): Promise<void> {
  if ((await target.scan(EVERYTHING, 1)).length > 0) {
    throw new StorageError("The target already holds data. Copy into an empty database.");
  }
  try {
    await write(source, target, onProgress);
    await verify(source, target, onProgress);
  } catch (error) {
    if (!(error instanceof StorageError)) throw error;
    throw new StorageError(
      `${error.message} The copy is incomplete and must not be used; the source is unchanged.`,
    );
  }
}

async function write(source: Snapshot, target: Database, onProgress?: OnProgress): Promise<void> {
  let done = 0;
  for await (const rows of source.pages()) {
    const made = await target.commit(
      rows.map(({ key, value }) => ({ key, before: undefined, after: value })),
    );
    if (!made) throw new StorageError("Something else is writing to the target.");
    done += rows.length;
    onProgress?.("copied", done, source.size);
  }
}

/** Page by page, since counting a large PostgreSQL table would outlast the time that a statement is given. */
async function verify(source: Snapshot, target: Database, onProgress?: OnProgress): Promise<void> {
  const differs = new StorageError("The target differs from the source.");
  let rest = EVERYTHING;
  let done = 0;
  for await (const rows of source.pages()) {
    if (!isDeepStrictEqual(await target.scan(rest, rows.length), rows)) throw differs;
    rest = { ...rest, from: keyAfter(rows.at(-1)!.key) };
    done += rows.length;
    onProgress?.("verified", done, source.size);
  }
  if ((await target.scan(rest, 1)).length > 0) throw differs;
}
