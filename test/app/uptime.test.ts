import { expect, test } from "vitest";
import { after, DAY, HOUR, MINUTE } from "../../src/game/time.ts";
import { Uptime } from "../../src/app/core/uptime.ts";
import { type Database, StorageError } from "../../src/store/database.ts";
import { uptimes } from "../../src/store/records/games.ts";
import { Store } from "../../src/store/store.ts";

const ONE_SHARD = { count: 1, ids: [0] };
const TWO_SHARDS = { count: 2, ids: [0, 1] };
const ON_SHARD_1 = String(1n << 22n);

/** A bot that first came up at time 0. */
async function started(shards = ONE_SHARD) {
  const rows = new Map<string, string | undefined>();
  const disk = { isFull: false };
  const database: Pick<Database, "get" | "commit"> = {
    get: async (key) => rows.get(key),
    async commit(changes) {
      if (disk.isFull) throw new StorageError("Full");
      for (const { key, after } of changes) rows.set(key, after);
      return true;
    },
  };
  const store = new Store(database as Database);
  const uptime = await Uptime.load(store, shards);
  await uptime.beat(0, shards.ids);
  return { uptime, store, disk };
}

function deadline(uptime: Uptime, guildId: string | undefined, since: number, span: number, now: number) {
  return after(since, span, uptime.outages(guildId, now));
}

async function outage(uptime: Uptime, from: number, to: number) {
  await uptime.beat(from, [0]);
  uptime.interrupt();
  await uptime.beat(to, [0]);
}

test.each([
  { clock: "ran out before it", since: 0, deadline: 5 },
  { clock: "ran out as it began", since: 5, deadline: 10 },
  { clock: "was running", since: 8, deadline: 23 },
  { clock: "started during it", since: 15, deadline: 25 },
  { clock: "started after it", since: 21, deadline: 26 },
  { clock: "runs into the next one", since: 28, deadline: 43 },
])("an outage and a five-minute clock that $clock", async ({ since, deadline: due }) => {
  const { uptime } = await started();
  await outage(uptime, 10 * MINUTE, 20 * MINUTE);
  await outage(uptime, 30 * MINUTE, 40 * MINUTE);
  expect(deadline(uptime, undefined, since * MINUTE, 5 * MINUTE, HOUR)).toBe(due * MINUTE);
});

test("after a crash, the time since the last beat is excused, even before the next", async () => {
  const { uptime, store } = await started();
  await uptime.beat(MINUTE, [0]);
  const reborn = await Uptime.load(store, ONE_SHARD);

  expect(reborn.isServing(undefined)).toBe(false);
  expect(deadline(reborn, undefined, 0, 5 * MINUTE, HOUR)).toBe(HOUR + 4 * MINUTE);
});

test("a shard's outage stops its own servers' clocks alone", async () => {
  const { uptime } = await started(TWO_SHARDS);
  uptime.interrupt([1]);
  await uptime.beat(HOUR, [0]);

  expect([undefined, ON_SHARD_1].map((guild) => uptime.isServing(guild))).toEqual([true, false]);
  expect([undefined, ON_SHARD_1].map((guild) => deadline(uptime, guild, 0, MINUTE, HOUR))).toEqual([
    MINUTE,
    HOUR + MINUTE,
  ]);
});

test("a shard that drops while a beat is being saved is still found to be down", async () => {
  const { uptime } = await started();
  const beat = uptime.beat(MINUTE, [0]);
  uptime.interrupt([0]);
  await beat;
  await uptime.beat(HOUR, []);

  expect(uptime.isServing(undefined)).toBe(false);
  expect(deadline(uptime, undefined, 0, 5 * MINUTE, HOUR)).toBe(HOUR + 4 * MINUTE);
});

test("a new shard inherits the outage that resharding took, and serves no other's servers", async () => {
  const { store } = await started();
  const uptime = await Uptime.load(store, { count: 2, ids: [1] });
  await uptime.beat(HOUR, [1]);

  expect(deadline(uptime, ON_SHARD_1, 0, MINUTE, HOUR)).toBe(HOUR + MINUTE);
  expect(uptime.isServing(undefined)).toBe(false);
});

test("time in which nothing can be saved is an outage", async () => {
  const { uptime, disk } = await started();
  disk.isFull = true;
  await expect(uptime.beat(MINUTE, [0])).rejects.toThrow("Full");
  disk.isFull = false;
  await uptime.beat(HOUR, [0]);

  expect(deadline(uptime, undefined, 0, MINUTE, HOUR)).toBe(HOUR + MINUTE);
});

test("a sleep that begins while a beat is being saved is an outage", async () => {
  const { uptime } = await started();
  const saving = uptime.beat(MINUTE, [0]);
  uptime.interrupt();
  await saving;
  await uptime.beat(HOUR, [0]);

  expect(deadline(uptime, undefined, 0, 2 * MINUTE, HOUR)).toBe(HOUR + MINUTE);
});

test("a clock that is set back a few seconds leaves no beat in the future", async () => {
  const { uptime } = await started();
  await uptime.beat(MINUTE, [0]);
  await uptime.beat(MINUTE - 10_000, [0]);

  expect(uptime.lastBeat).toBe(MINUTE - 10_000);
});

test("a flapping connection does not push out a long outage, which goes once no clock can span it", async () => {
  const { uptime, store } = await started();
  const outages = async () => (await store.get(uptimes.at("0/1")))?.outages;
  await outage(uptime, 0, HOUR);
  for (let flap = 1; flap <= 150; flap++)
    await outage(uptime, HOUR + flap * MINUTE, HOUR + flap * MINUTE + 1000);
  expect(await outages()).toHaveLength(100);
  expect(await outages()).toContainEqual({ from: 0, to: HOUR });

  await uptime.beat(31 * DAY, [0]);
  expect(await outages()).toEqual([]);
});
