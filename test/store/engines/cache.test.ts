import { expect, test, vi } from "vitest";
import { CachedDatabase } from "../../../src/store/engines/cache.ts";
import { check, insert } from "./rows.ts";

function cached() {
  const disk = {
    get: vi.fn(),
    scan: vi.fn(),
    count: vi.fn(),
    commit: vi.fn(async () => true),
    close: vi.fn(),
  };
  disk.get.mockResolvedValue(undefined);
  return { disk, database: new CachedDatabase(disk) };
}

test("a row is read once, even a missing one, and a written one never", async () => {
  const { disk, database } = cached();
  await Promise.all([database.get("ada"), database.get("ada")]);
  await database.commit([insert("ben", "1")]);

  expect([await database.get("ada"), await database.get("ben")]).toEqual([undefined, "1"]);
  expect(disk.get.mock.calls).toEqual([["ada"]]);
});

test("a slow read does not bury a later write", async () => {
  const { disk, database } = cached();
  let finishReading!: (value: undefined) => void;
  disk.get.mockReturnValueOnce(new Promise((resolve) => (finishReading = resolve)));
  const slow = database.get("game");

  await database.commit([insert("game", "new")]);
  finishReading(undefined);
  await slow;

  expect(await database.get("game")).toBe("new");
});

test("a read during a commit that fails gives what is stored", async () => {
  const { disk, database } = cached();
  disk.commit.mockRejectedValueOnce(new Error("full"));
  const commit = database.commit([insert("game", "new")]);
  const read = database.get("game");

  await expect(commit).rejects.toThrow("full");
  expect(await read).toBeUndefined();
});

test("a row edited by hand is read afresh once a commit trips on it", async () => {
  const { disk, database } = cached();
  await database.get("ada");
  disk.get.mockResolvedValue("edited");
  disk.commit.mockResolvedValue(false);

  await database.commit([check("ada")]);
  expect(await database.get("ada")).toBe("edited");
});

test("old rows make room for new ones, missing rows too", async () => {
  const { disk, database } = cached();
  for (let player = 0; player < 25_000; player++) await database.get(`player${player}`);
  disk.get.mockClear();

  await Promise.all([database.get("player0"), database.get("player24999")]);
  expect(disk.get.mock.calls).toEqual([["player0"]]);
});
