import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { StorageError } from "../../../src/store/database.ts";
import { scratchFolder } from "../../support/folders.ts";
import { describeWithPostgres } from "../../support/postgres.ts";
import { check, everything, insert, open, remove, replace } from "./rows.ts";

describe("SQLite", () => {
  contract(async () => `sqlite://${scratchFolder()}/battleship.sqlite`);
});

// A collation that does not sort by bytes, as most servers have.
describeWithPostgres("PostgreSQL", (postgres) =>
  contract(() => postgres.createDatabase("TEMPLATE template0 LOCALE_PROVIDER icu ICU_LOCALE 'en'")),
);

function contract(newUrl: () => Promise<string>) {
  const fresh = async () => open(await newUrl());

  test("a row is inserted, replaced and deleted", async () => {
    const database = await fresh();
    expect(await database.get("game")).toBeUndefined();
    expect(await database.commit([insert("game", "placing")])).toBe(true);
    expect(await database.commit([replace("game", "placing", "firing")])).toBe(true);
    expect(await database.get("game")).toBe("firing");
    expect(await database.commit([remove("game", "firing")])).toBe(true);
    expect(await database.get("game")).toBeUndefined();
    expect(await database.commit([])).toBe(true);
  });

  test.each([
    ["an insert over a row", insert("ada", "2")],
    ["a replacement of another value", replace("ada", "0", "2")],
    ["a replacement of nothing", replace("cy", "1", "2")],
    ["a deletion of another value", remove("ada", "0")],
    ["a check of another value", check("ada", "0")],
    ["a check that a row is missing", check("ada")],
    ["a check that a missing row is empty", check("cy", "")],
  ])("%s stops the whole commit", async (_, stale) => {
    const database = await fresh();
    await database.commit([insert("ada", "1"), insert("ben", "1")]);

    expect(await database.commit([insert("game", "new"), stale, remove("ben", "1")])).toBe(false);

    expect(await database.get("game")).toBeUndefined();
    expect(await database.scan(everything, 10)).toEqual([
      { key: "ada", value: "1" },
      { key: "ben", value: "1" },
    ]);
  });

  test("any text comes back as it was written, after a restart too", async () => {
    const awkward = [
      "",
      ":",
      "::x",
      ":base64:AA==",
      "NULL",
      "null",
      "007",
      "a\0b",
      "\ud83d",
      '{"value":"\\"}',
      "🚢 שלום",
    ];
    const values = [...awkward, "x".repeat(300_000), ...fc.sample(fc.string({ unit: "binary" }), 100)];
    const rows = values.map((value, index) => ({ key: String(1000 + index), value }));
    const url = await newUrl();
    const first = await open(url);
    await first.commit(rows.map(({ key, value }) => insert(key, value)));
    await first.close();

    const second = await open(url);
    expect(await Promise.all(rows.map(({ key }) => second.get(key)))).toEqual(values);
    expect(await second.scan(everything, 1000)).toEqual(rows);
    expect(await second.commit(rows.map(({ key, value }) => remove(key, value)))).toBe(true);
    expect(await second.count(everything)).toBe(0);
  });

  test("keys are scanned in byte order, from the first bound up to the second", async () => {
    const keys = [
      "10",
      "9",
      "B",
      "__proto__",
      "a",
      'a"',
      "a%",
      "a-b",
      "a/",
      "a:1",
      "a:2",
      "a;",
      "a\\",
      "keyv:a",
    ];
    const database = await fresh();
    await database.commit(keys.toReversed().map((key) => insert(key, key)));
    const scan = async (...args: Parameters<typeof database.scan>) =>
      (await database.scan(...args)).map(({ key }) => key);

    expect(await scan(everything, 100)).toEqual(keys);
    expect(await scan({ from: "a:1", to: "a;" }, 100)).toEqual(["a:1", "a:2"]);
    expect(await scan(everything, 2, 1)).toEqual(["9", "B"]);
    expect(await database.count({ from: "a:", to: "a;" })).toBe(2);
    expect(await database.count({ from: "z", to: "a" })).toBe(0);
  });

  test("of ten who accept one challenge at once, one wins, and other games are untouched", async () => {
    const database = await fresh();
    const players = Array.from({ length: 10 }, (_, index) => `player${index}`);
    const accepts = players.map((player) =>
      database.commit([insert(`seat:${player}`, "1"), insert("duel", player)]),
    );
    const others = players.map((player) => database.commit([insert(`solo:${player}`, "1")]));

    const made = await Promise.all(accepts);
    const winners = players.filter((_, index) => made[index]);
    expect(winners).toEqual([await database.get("duel")]);
    expect(await database.count({ from: "seat:", to: "seat;" })).toBe(1);
    expect(await Promise.all(others)).toEqual(players.map(() => true));
  });

  test("a counter raised by many at once loses no step", async () => {
    const database = await fresh();
    const raise = async () => {
      for (;;) {
        const before = await database.get("wins");
        if (await database.commit([{ key: "wins", before, after: String(Number(before ?? 0) + 1) }])) return;
      }
    };
    await Promise.all(Array.from({ length: 30 }, raise));
    expect(await database.get("wins")).toBe("30");
  });

  test("any run of commits leaves what a map would hold", async () => {
    const database = await fresh();
    const model = new Map<string, string | undefined>();
    const value = fc.constantFrom(undefined, "x", "y");
    const change = fc.record({ key: fc.constantFrom("a", "b", "c"), before: value, after: value });

    for (const changes of fc.sample(fc.uniqueArray(change, { selector: ({ key }) => key }), 300)) {
      const current = changes.every(({ key, before }) => model.get(key) === before);
      expect(await database.commit(changes)).toBe(current);
      if (current) for (const { key, after } of changes) model.set(key, after);
      for (const { key } of changes) expect(await database.get(key)).toBe(model.get(key));
    }
  });

  test("closing finishes the commits in hand, and refuses what comes later", async () => {
    const url = await newUrl();
    const database = await open(url);
    const commits = Array.from({ length: 40 }, (_, index) => database.commit([insert(`game${index}`, "1")]));
    await database.close();

    expect(await Promise.all(commits)).not.toContain(false);
    await expect(database.get("game1")).rejects.toThrow(StorageError);
    await expect(database.commit([insert("late", "1")])).rejects.toThrow("closed");
    expect(await (await open(url)).count(everything)).toBe(40);
  });
}
