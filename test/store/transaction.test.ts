import { expect, test, vi } from "vitest";
import { z } from "zod";
import { Store } from "../../src/store/store.ts";
import { RecordError, table } from "../../src/store/table.ts";
import { scratchFolder } from "../support/folders.ts";
import { insert, open } from "./engines/rows.ts";

const scores = table<[name: string]>("score")(z.int());
const [ada, ben] = [scores.at("ada"), scores.at("ben")];

async function openStore() {
  const database = await open(`sqlite://${scratchFolder()}/battleship.sqlite`);
  return { database, store: new Store(database) };
}

test("a new key is added without being read", async () => {
  const { database, store } = await openStore();
  const get = vi.spyOn(database, "get");
  await store.transact(async (records) => records.add(ada, 1));
  expect(get).not.toHaveBeenCalled();
  expect(await store.get(ada)).toBe(1);
});

test("a key that was wrongly presumed missing is seen by the second attempt", async () => {
  const { store } = await openStore();
  await store.transact(async (records) => records.put(ada, 5));
  const seen: unknown[] = [];
  await store.transact(async (records) => {
    records.presumeMissing(ada);
    seen.push(await records.get(ada));
    records.put(ada, ((await records.get(ada)) ?? 0) + 1);
  });
  expect(seen).toEqual([undefined, 5]);
  expect(await store.get(ada)).toBe(6);
});

test("adding never overwrites a record that cannot be read", async () => {
  const { database, store } = await openStore();
  await database.commit([insert(ada.key, "torn")]);
  await expect(store.transact(async (records) => records.add(ada, 1))).rejects.toThrow(RecordError);
  expect(await database.get(ada.key)).toBe("torn");
});

test.each([
  { reader: "checked", attempts: 2 },
  { reader: "unchecked", attempts: 1 },
])("a change to a record that was read $reader takes $attempts attempts", async ({ reader, attempts }) => {
  const { store } = await openStore();
  let made = 0;
  await store.transact(async (records) => {
    await (reader === "checked" ? records : records.unchecked).get(ben);
    if (made++ === 0) await store.transact(async (other) => other.put(ben, 9));
    records.put(ada, 1);
  });
  expect(made).toBe(attempts);
});

test("a record that was just written is read afresh once someone else has changed or damaged its row", async () => {
  const { database, store } = await openStore();
  await store.transact(async (records) => records.put(ada, 1));
  await new Store(database).transact(async (records) => records.put(ada, 2));
  expect(await store.get(ada)).toBe(2);
  await database.commit([{ key: ada.key, before: await database.get(ada.key), after: "torn" }]);
  await expect(store.get(ada)).rejects.toThrow(RecordError);
});

test("what is written is what a restart would read", async () => {
  const { database, store } = await openStore();
  const ref = table<[]>("ship")(z.object({ length: z.int() })).at();
  await store.transact(async (records) => records.put(ref, { length: 3, name: "Ada's" } as never));
  expect(await store.get(ref)).toStrictEqual({ length: 3 });
  expect(await database.get(ref.key)).not.toContain("Ada");

  const unreadable = store.transact(async (records) => records.put(ref, { length: NaN }));
  await expect(unreadable).rejects.toThrow("does not fit its schema");
  expect(await store.get(ref)).toStrictEqual({ length: 3 });
});
