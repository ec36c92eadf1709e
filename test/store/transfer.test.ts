import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { KeyvSqlite } from "@keyv/sqlite";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { parseAddress } from "../../src/store/engines/address.ts";
import { APPLICATION_ID } from "../../src/store/engines/sqlite-own-file.ts";
import { backUp } from "../../src/store/maintenance/backup.ts";
import { copyDatabase } from "../../src/store/maintenance/copy.ts";
import { takeSnapshot } from "../../src/store/maintenance/snapshot.ts";
import { transfer } from "../../src/store/maintenance/transfer.ts";
import { scratchFolder } from "../support/folders.ts";
import { describeWithPostgres } from "../support/postgres.ts";
import { everything, insert, open, openAsBot, replace } from "./engines/rows.ts";

const ROWS = Array.from({ length: 1200 }, (_, index) => ({
  key: `game:${1000 + index}`,
  value: `:"🚢" ${index}`,
}));

const newSqlite = async () => `sqlite://${scratchFolder()}/battleship.sqlite`;

async function filled(url: string) {
  const database = await open(url);
  await database.commit(ROWS.map(({ key, value }) => insert(key, value)));
  await database.close();
  return url;
}

const rowsOf = async (url: string) => (await open(url)).scan(everything, 10_000);

describe("SQLite", () => {
  transfers(newSqlite);
});

describeWithPostgres("PostgreSQL", (postgres) => {
  transfers(() => postgres.createDatabase());

  test("a running bot is noticed under any application name", async () => {
    const url = new URL(await postgres.createDatabase());
    url.searchParams.set("application_name", "production");
    await openAsBot(url.href);
    await expect(copyDatabase(url.href, await newSqlite())).rejects.toThrow("A bot is using the source");
  });
});

function transfers(newUrl: () => Promise<string>) {
  test("an installation is copied there and back, with progress", async () => {
    const [there, back] = [await newUrl(), await newSqlite()];
    const progress = vi.fn();

    expect(await copyDatabase(await filled(await newSqlite()), there, progress)).toBe(1200);
    await copyDatabase(there, back);

    expect(await rowsOf(back)).toEqual(ROWS);
    expect(progress.mock.calls).toEqual(
      ["copied", "verified"].flatMap((stage) => [500, 1000, 1200].map((rows) => [stage, rows, 1200])),
    );
  });

  test("a copy refuses a target that holds data, and a database in use", async () => {
    const [idle, other] = [await filled(await newSqlite()), await filled(await newUrl())];
    await expect(copyDatabase(idle, other)).rejects.toThrow("already holds data");

    await openAsBot(other);
    await expect(copyDatabase(other, await newSqlite())).rejects.toThrow("A bot is using the source");
    await expect(copyDatabase(idle, other)).rejects.toThrow("A bot is using the target");
  });

  test("a backup taken among commits holds each whole or not at all", async () => {
    const url = await filled(await newUrl());
    const database = await open(url);
    // The first row and the last, which a backup reads pages apart.
    await database.commit([insert("a", "0"), insert("z", "0")]);

    const folder = scratchFolder();
    let done = false;
    const backup = backUp(url, `${folder}/new/backup.sqlite`).finally(() => (done = true));
    for (let turn = 0; !done; turn++) {
      await database.commit(["a", "z"].map((key) => replace(key, String(turn), String(turn + 1))));
    }

    expect(await backup).toBe(1202);
    expect(readdirSync(`${folder}/new`)).toEqual(["backup.sqlite"]);
    const saved = await rowsOf(`sqlite://${folder}/new/backup.sqlite`);
    expect(saved.slice(1, -1)).toEqual(ROWS);
    expect(saved[0]?.value).toBe(saved.at(-1)?.value);
  });
}

test("a backup replaces no file, and invents no database", async () => {
  const folder = scratchFolder();
  writeFileSync(`${folder}/old.sqlite`, "yesterday");

  await expect(backUp(await filled(await newSqlite()), `${folder}/old.sqlite`)).rejects.toThrow(
    "already exists",
  );
  await expect(backUp(`sqlite://${folder}/typo.sqlite`, `${folder}/new.sqlite`)).rejects.toThrow(
    "no database at",
  );
  expect(readdirSync(folder)).toEqual(["old.sqlite"]);
  expect(readFileSync(`${folder}/old.sqlite`, "utf8")).toBe("yesterday");
});

test("an empty file, or another program's, is refused as a source and left as it was", async () => {
  const folder = scratchFolder();
  writeFileSync(`${folder}/empty.sqlite`, "");
  const other = new KeyvSqlite({ uri: `sqlite://${folder}/other.sqlite`, table: "recipes" });
  await other.set("tea", "hot").finally(() => other.close());

  for (const file of [`${folder}/empty.sqlite`, `${folder}/other.sqlite`]) {
    const bytes = readFileSync(file);
    await expect(copyDatabase(`sqlite://${file}`, await newSqlite())).rejects.toThrow(
      "not a Battleship database",
    );
    await expect(backUp(`sqlite://${file}`, `${folder}/new.sqlite`)).rejects.toThrow(
      "not a Battleship database",
    );
    expect(readFileSync(file).equals(bytes)).toBe(true);
  }
});

test("another program's database is refused while that program runs, and gains no table", async () => {
  const folder = scratchFolder();
  const other = new KeyvSqlite({ uri: `sqlite://${folder}/other.sqlite`, table: "recipes" });
  onTestFinished(() => other.close());
  await other.query("PRAGMA journal_mode = WAL");
  await other.set("tea", "hot");

  await expect(backUp(`sqlite://${folder}/other.sqlite`, `${folder}/new.sqlite`)).rejects.toThrow(
    "not a Battleship database",
  );
  expect(await other.query("SELECT name FROM sqlite_master WHERE type = 'table'")).toEqual([
    { name: "recipes" },
  ]);
});

test("a first release's new database is backed up while its mark is still only in the log", async () => {
  const folder = scratchFolder();
  const running = new KeyvSqlite(`sqlite://${folder}/battleship.sqlite`);
  onTestFinished(() => running.close());
  await running.query("PRAGMA journal_mode = WAL");
  await running.query(`PRAGMA application_id = ${APPLICATION_ID}`);
  await running.set("game", '{"value":"1"}');
  expect(readFileSync(`${folder}/battleship.sqlite`).includes("SHIP")).toBe(false);

  await backUp(`sqlite://${folder}/battleship.sqlite`, `${folder}/backup.sqlite`);
  expect(await (await open(`sqlite://${folder}/backup.sqlite`)).get("game")).toBe("1");
});

test("restoring leaves the backup as it was", async () => {
  const folder = scratchFolder();
  await backUp(await filled(await newSqlite()), `${folder}/backup.sqlite`);
  const bytes = readFileSync(`${folder}/backup.sqlite`);

  await copyDatabase(`sqlite://${folder}/backup.sqlite`, await newSqlite());
  expect(readdirSync(folder)).toEqual(["backup.sqlite"]);
  expect(readFileSync(`${folder}/backup.sqlite`).equals(bytes)).toBe(true);
});

test.each([
  ["changed", replace("game:1000", ':"🚢" 0', "other")],
  ["added first", insert("a", "1")],
  ["added between two pages", insert("game:1499a", "1")],
  ["added last", insert("stray", "1")],
])("verification notices a row %s in the target", async (_, change) => {
  const source = await takeSnapshot(parseAddress(await filled(await newSqlite())));
  onTestFinished(() => source.close());
  const target = await open(await newSqlite());
  const commit = target.commit.bind(target);
  vi.spyOn(target, "commit").mockImplementationOnce(async (rows) => (await commit(rows)) && commit([change]));

  await expect(transfer(source, target)).rejects.toThrow(
    "The target differs from the source. The copy is incomplete",
  );
});
