import {
  existsSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { KeyvSqlite } from "@keyv/sqlite";
import { Keyv } from "keyv";
import { expect, onTestFinished, test, vi } from "vitest";
import { CachedDatabase } from "../../../src/store/engines/cache.ts";
import { connect } from "../../../src/store/engines/sqlite-connection.ts";
import { openFile, SqliteDatabase } from "../../../src/store/engines/sqlite.ts";
import { scratchFolder } from "../../support/folders.ts";
import { check, everything, insert, open, remove, replace } from "./rows.ts";

/** The engine as `openSqlite` builds it, with its connections in reach and another program's beside them. */
async function exposed() {
  const file = await openFile(`${scratchFolder()}/battleship.sqlite`);
  const database = new CachedDatabase(new SqliteDatabase(file));
  const stranger = await connect(file.path);
  onTestFinished(() => stranger.close().then(() => database.close()));
  return { ...file, database, stranger };
}

type Exposed = Awaited<ReturnType<typeof exposed>>;

test("the first start makes the folder, and a file that only the host can read", async () => {
  const path = `${scratchFolder()}/my data/deep/battleship.sqlite`;
  await open(`sqlite://${path}`);
  expect(statSync(path).mode & 0o777).toBe(0o600);
});

test("every commit is synced to a write-ahead log", async () => {
  const { writer } = await exposed();
  expect(await writer.query("PRAGMA journal_mode")).toEqual([{ journal_mode: "wal" }]);
  expect(await writer.query("PRAGMA synchronous")).toEqual([{ synchronous: 2 }]);
});

test("closing leaves everything in the one file", async () => {
  const path = `${scratchFolder()}/battleship.sqlite`;
  const database = await open(`sqlite://${path}`);
  await database.commit([insert("game", "1")]);
  expect(existsSync(`${path}-wal`)).toBe(true);
  await database.close();
  expect(existsSync(`${path}-wal`)).toBe(false);
});

test("Keyv reads what the bot wrote, and the bot replaces what Keyv wrote", async () => {
  const { path, database } = await exposed();
  const keyv = new Keyv({ store: new KeyvSqlite(`sqlite://${path}`), useKeyPrefix: false });
  await database.commit([insert("ada", ':{"won":1}')]);
  await keyv.set("ben", ':{"won":2}');

  expect(await keyv.get("ada")).toBe(':{"won":1}');
  expect(await database.commit([replace("ben", ':{"won":2}', "3")])).toBe(true);
  await keyv.disconnect();
});

test("reads made at once share one statement", async () => {
  const { database, reader, stranger } = await exposed();
  await stranger.set("ben", JSON.stringify({ value: "2" }));
  const query = vi.spyOn(reader, "query");

  expect(await Promise.all(["ada", "ben", "cleo"].map((key) => database.get(key)))).toEqual([
    undefined,
    "2",
    undefined,
  ]);
  expect(query).toHaveBeenCalledOnce();
});

test("a damaged row fails no read that is made beside it", async () => {
  const { database, reader } = await exposed();
  const { query } = reader;
  const damage = Object.assign(new Error("malformed"), { code: "SQLITE_CORRUPT" });
  reader.query = (sql, key) => (String(key).includes("torn") ? Promise.reject(damage) : query(sql, key));

  const [torn, whole] = await Promise.allSettled([database.get("torn"), database.get("whole")]);
  expect(torn).toMatchObject({ status: "rejected", reason: { message: expect.stringContaining("damaged") } });
  expect(whole).toEqual({ status: "fulfilled", value: undefined });
});

test("commits made at once share one statement, and each sees those before it", async () => {
  const { database, writer } = await exposed();
  const query = vi.spyOn(writer, "query");

  const made = await Promise.all([
    database.commit([insert("game", "1")]),
    database.commit([insert("game", "rival")]),
    database.commit([replace("game", "1", "2")]),
  ]);

  expect(made).toEqual([true, false, true]);
  expect(query).toHaveBeenCalledOnce();
  expect(await database.get("game")).toBe("2");
});

test("a check writes nothing", async () => {
  const { database, writer } = await exposed();
  await database.commit([insert("ada", "1")]);
  expect(await database.commit([check("ada", "1"), check("ben")])).toBe(true);
  expect(await writer.query("SELECT total_changes() AS rows")).toEqual([{ rows: 1 }]);
});

test("scans and counts search the key's index", async () => {
  const { database, reader, stranger } = await exposed();
  const query = vi.spyOn(reader, "query");
  await database.scan(everything, 1);
  await database.count(everything);

  const plans = await Promise.all(
    query.mock.calls.map(([sql, ...args]) => stranger.query(`EXPLAIN QUERY PLAN ${sql}`, ...args)),
  );
  const search = [{ detail: expect.stringMatching(/^SEARCH keyv USING .*INDEX/) }];
  expect(plans).toMatchObject([search, search]);
});

test.each([
  ["disk is full", "writer", "PRAGMA max_page_count = 1", "PRAGMA max_page_count = 1000"],
  ["read-only", "writer", "PRAGMA query_only = ON", "PRAGMA query_only = OFF"],
  ["locked", "stranger", "BEGIN EXCLUSIVE", "ROLLBACK"],
] satisfies [string, keyof Exposed, string, string][])(
  "a move is refused while the cause is '%s', and made once it has gone",
  async (cause, connection, fault, cure) => {
    const { database, ...connections } = await exposed();
    await database.commit([insert("game", "before")]);
    const move = [replace("game", "before", "ha1 ha3 vg2 ".repeat(2000)), insert("stats", "1")];

    await connections[connection].query(fault);
    const error = await database.commit(move).catch((error) => error);

    expect(error).toMatchObject({
      name: "StorageError",
      inDoubt: false,
      message: expect.stringContaining(cause),
    });
    expect(error.message).not.toContain("ha1");
    expect([await database.get("game"), await database.get("stats")]).toEqual(["before", undefined]);

    await connections[connection].query(cure);
    expect(await database.commit(move)).toBe(true);
  },
);

test("a failed read is not taken for a missing row, nor remembered", async () => {
  const { database, stranger } = await exposed();
  await stranger.set("game", '{"value":"1"}');
  await stranger.query("ALTER TABLE keyv RENAME TO away");
  await expect(database.get("game")).rejects.toMatchObject({ name: "StorageError" });

  await stranger.query("ALTER TABLE away RENAME TO keyv");
  expect(await database.get("game")).toBe("1");
});

test.each(['{"value":"{\\"tur', "null", "{}", ""])(
  "the damaged row %j is handed on, and kept",
  async (damaged) => {
    const { database, stranger } = await exposed();
    await stranger.set("game", damaged);

    expect(await database.get("game")).toBe(damaged);
    expect(await database.scan(everything, 1)).toEqual([{ key: "game", value: damaged }]);
    expect(await database.commit([insert("game", "new")])).toBe(false);
  },
);

test("a second bot is refused, by any path to the file, until the first has closed it", async () => {
  const folder = scratchFolder();
  const first = await open(`sqlite://${folder}/battleship.sqlite`);
  symlinkSync(`${folder}/battleship.sqlite`, `${folder}/link.sqlite`);

  await expect(open(`sqlite://${folder}/link.sqlite`)).rejects.toThrow("in use by another bot process");
  await first.commit([insert("game", "1")]);
  await first.close();
  expect(await (await open(`sqlite://${folder}/link.sqlite`)).get("game")).toBe("1");
});

test("a path that leads to no database is refused with the cause, and left as it was", async () => {
  const folder = scratchFolder();
  const notes = "These are my notes. ".repeat(20);
  writeFileSync(`${folder}/notes.txt`, notes);

  await expect(open(`sqlite://${folder}/notes.txt`)).rejects.toThrow("not a SQLite database");
  await expect(open(`sqlite://${folder}/notes.txt/battleship.sqlite`)).rejects.toThrow("in the way");
  await expect(open(`sqlite://${folder}`)).rejects.toThrow("it is a folder");
  expect(readFileSync(`${folder}/notes.txt`, "utf8")).toBe(notes);
});

test.each([
  ["recipes", "DELETE"],
  ["keyv", "WAL"],
])("another program's file, with the table %s, is refused untouched", async (table, mode) => {
  const folder = scratchFolder();
  const other = new KeyvSqlite({ uri: `sqlite://${folder}/other.sqlite`, table });
  await other.query(`PRAGMA journal_mode = ${mode}`);
  await other.set("tea", "hot").finally(() => other.close());
  const bytes = readFileSync(`${folder}/other.sqlite`);

  await expect(open(`sqlite://${folder}/other.sqlite`)).rejects.toThrow("not a Battleship database");
  expect(readdirSync(folder)).toEqual(["other.sqlite"]);
  expect(readFileSync(`${folder}/other.sqlite`).equals(bytes)).toBe(true);
});

test.each([
  ["its folder is deleted", (path: string) => rmSync(path.replace(/[^/]+$/, ""), { recursive: true })],
  ["its log is deleted", (path: string) => rmSync(`${path}-wal`)],
  ["another file takes its place", (path: string) => [rmSync(path), writeFileSync(path, "")]],
])("once %s, the database refuses moves and fails the health check", async (_, mishap) => {
  const { path, database } = await exposed();
  mishap(path);

  const refusal = { inDoubt: false, message: expect.stringContaining("deleted or moved") };
  await expect(database.commit([insert("game", "1")])).rejects.toMatchObject(refusal);
  await expect(database.count(everything)).rejects.toMatchObject(refusal);
  expect(await database.get("game")).toBeUndefined();
});

test("a file that is moved and put back takes moves again", async () => {
  const { path, database } = await exposed();
  renameSync(path, `${path}.old`);
  await expect(database.commit([insert("game", "1")])).rejects.toThrow("Put it back");
  renameSync(`${path}.old`, path);
  expect(await database.commit([insert("game", "1")])).toBe(true);
});

test("after a clean stop nothing deleted is left in the file's bytes, even by an older release", async () => {
  const path = `${scratchFolder()}/battleship.sqlite`;
  const database = await open(`sqlite://${path}`);
  const older = await connect(path);
  await older.set("old", "Ada".repeat(50_000));
  await older.delete("old").finally(() => older.close());
  await database.commit([insert("ada", "Ada"), insert("ben", "Ben")]);
  await database.commit([remove("ada", "Ada")]);
  await database.close();

  expect(["Ada", "Ben"].map((name) => readFileSync(path).includes(name))).toEqual([false, true]);
});
