import { copyFile, mkdtemp, rm } from "node:fs/promises";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { type Game, games } from "../../src/store/records/games.ts";
import type { Database } from "../../src/store/database.ts";
import { openDatabase } from "../../src/store/open.ts";
import {
  type Career,
  careers,
  ladder,
  type Rating,
  ratings,
  rivalries,
} from "../../src/store/records/players.ts";
import type { Totals } from "../../src/game/views/standings.ts";
import { decode, type Table } from "../../src/store/table.ts";
import { type TournamentRecord, tournaments } from "../../src/store/records/tournaments.ts";

const ALL = Number.MAX_SAFE_INTEGER;

/** Each table's records, by their keys less the table's name. */
export interface Records {
  readonly games: Map<string, Game>;
  readonly tournaments: Map<string, TournamentRecord>;
  readonly careers: Map<string, Career>;
  readonly rivalries: Map<string, Totals>;
  readonly ratings: Map<string, Rating>;
  readonly ladder: Map<string, Rating>;
}

export async function readRecords(database: Database): Promise<Records> {
  async function read<Key extends string[], T>(table: Table<Key, T>): Promise<Map<string, T>> {
    const span = table.under();
    const rows = await database.scan(span, ALL);
    return new Map(
      rows.map(({ key, value }) => [table.partsOf(key).join(":"), decode({ key, codec: span.codec }, value)]),
    );
  }
  return {
    games: await read(games),
    tournaments: await read(tournaments),
    careers: await read(careers),
    rivalries: await read(rivalries),
    ratings: await read(ratings),
    ladder: await read(ladder),
  };
}

/** Reads a copy of a dead bot's files, which leaves their recovery to the next bot. */
export async function readRemains(path: string): Promise<Records> {
  const folder = await mkdtemp(`${path}-copy-`);
  const copy = join(folder, "copy.sqlite");
  try {
    await copyFile(path, copy);
    if (existsSync(`${path}-wal`)) await copyFile(`${path}-wal`, `${copy}-wal`);
    const database = await openDatabase(`sqlite://${copy}`);
    return await readRecords(database).finally(() => database.close());
  } finally {
    await rm(folder, { recursive: true });
  }
}
