import { onTestFinished } from "vitest";
import { openDatabase } from "../../../src/store/open.ts";

export const everything = { from: "", to: "\x7f" };

export const insert = (key: string, after: string) => ({ key, before: undefined, after });
export const replace = (key: string, before: string, after: string) => ({ key, before, after });
export const remove = (key: string, before: string) => ({ key, before, after: undefined });
export const check = (key: string, value?: string) => ({ key, before: value, after: value });

/** Opens a database as a bot does, with its shards. */
export async function openAsBot(
  url: string,
  shards = { count: 1, ids: [0] },
  patienceMs = 0,
  onWait = () => {},
) {
  const database = await open(url);
  return { database, claim: await database.claimShards?.({ ...shards, patienceMs, onWait }) };
}

/** Opens a database that is closed when the test ends. */
export async function open(url: string) {
  const database = await openDatabase(url);
  onTestFinished(() => database.close());
  return database;
}
