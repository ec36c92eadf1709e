import { existsSync, readFileSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { seededRandom } from "../../../src/game/random.ts";
import { connect } from "../../../src/store/engines/sqlite-connection.ts";
import { openFile, SqliteDatabase } from "../../../src/store/engines/sqlite.ts";
import { scratchFolder } from "../../support/folders.ts";
import { everything } from "./rows.ts";

const PATIENTLY = { timeout: 60_000, interval: 20 };
const NAME = "Zebediah";

/** Rows that grow and shrink, as games do, so that SQLite moves them about. Then those with the name are deleted. */
async function afterErasure(seed: number, size: number) {
  const path = `${scratchFolder()}/battleship.sqlite`;
  const file = await openFile(path);
  const database = new SqliteDatabase(file);
  onTestFinished(() => database.close());
  const random = seededRandom(seed);
  const rows = new Map<string, string>();
  const set = (entries: [string, string | undefined][]) =>
    database.commit(
      [...new Map(entries)].map(([key, after]) => {
        const before = rows.get(key);
        if (after === undefined) rows.delete(key);
        else rows.set(key, after);
        return { key, before, after };
      }),
    );
  const below = (limit: number) => Math.floor(random() * limit);
  for (let round = 0; round < 8; round++) {
    const numbers = Array.from({ length: size }, () => below(size));
    await set(numbers.map((n) => [`game:${n}`, `${n % 3 ? "Ada" : NAME}${"x".repeat(below(900))}`]));
  }
  await set([...rows].filter(([, value]) => value.includes(NAME)).map(([key]) => [key, undefined]));

  const hasName = (name = path) => existsSync(name) && readFileSync(name).includes(NAME);
  const stored = async (from = database) =>
    new Map((await from.scan(everything, size)).map(({ key, value }) => [key, value]));
  const isDone = async ({ reader } = file) => (await reader.query("SELECT 1 FROM purge")).length === 0;
  return {
    path,
    file,
    database,
    rows,
    set,
    stored,
    isDone,
    hasName,
    isLeft: () => hasName() || hasName(`${path}-wal`),
  };
}

const SEED = Number(process.env["SEED"] ?? 1);

test.each([6, 40, 1500])(
  "a purge of %i rows leaves no deleted byte in the file or its log, and loses no write",
  async (size) => {
    const { database, rows, set, stored, isDone, isLeft } = await afterErasure(SEED, size);
    expect(isLeft()).toBe(true);

    await database.purge();
    for (let move = 0; move < 5; move++) expect(await set([["game:1", `move ${move}`]])).toBe(true);
    await expect.poll(() => isDone(), PATIENTLY).toBe(true);
    expect(isLeft()).toBe(false);
    expect(await stored()).toEqual(rows);
  },
);

test("a purge that was cut short goes on at the next start", async () => {
  const { path, file, rows, stored, isDone, hasName, isLeft } = await afterErasure(1, 1500);
  await file.writer.query("INSERT INTO purge SELECT max(rowid) + 200, 1 FROM keyv");
  await file.close();
  // Emptying the log alone is not enough.
  expect(hasName()).toBe(true);

  const again = await openFile(path);
  const database = new SqliteDatabase(again);
  onTestFinished(() => database.close());
  await expect.poll(() => isDone(again), PATIENTLY).toBe(true);
  expect([isLeft(), await stored(database)]).toEqual([false, rows]);
});

test("a purge outwaits a backup that is reading the log", async () => {
  const { path, database, isDone, isLeft } = await afterErasure(1, 6);
  const backup = await connect(path);
  await backup.query("BEGIN");
  await backup.query("SELECT count(*) FROM keyv");
  await database.purge();
  await new Promise((resolve) => setTimeout(resolve, 1500));
  expect(await isDone()).toBe(false);

  await backup.close();
  await expect.poll(() => isDone(), PATIENTLY).toBe(true);
  expect(isLeft()).toBe(false);
});
