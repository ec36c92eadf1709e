import { z } from "zod";
import { IDLE_AFTER, RANKED_AFTER } from "../../game/terms.ts";
import { DAY } from "../../game/time.ts";
import type { Database } from "../database.ts";
import { count, marker } from "../records/fields.ts";
import { rating, rungOf } from "../records/players.ts";
import { timers } from "../records/timers.ts";
import { Store } from "../store.ts";
import { type RecordError, sortableTime, type Table, table } from "../table.ts";
import type { Transaction } from "../transaction.ts";

// Format 1's ladder had no tiers. They are part of its keys, so it cannot migrate as it is read.

/** One corrupt record must not hold up the others. */
const lenient = <Key extends string[], T>(name: string, schema: z.ZodType<T>): Table<Key, T> =>
  table<Key>(name)(schema, {}, { isDispensable: true });

const anyRating = rating.partial({ listing: true });
type AnyRating = z.infer<typeof anyRating>;
const oldRatings = lenient<[playerId: string, guildId: string], AnyRating>("rating", anyRating);
const oldLadder = lenient<[guildId: string, order: string, playerId: string], unknown>("ladder", z.unknown());
const rivalries = lenient<[playerId: string, rivalId: string], { day: number }>(
  "rivalry",
  z.object({ day: count }),
);

/** The migrations of whole tables that are done. */
export const migrations = table<[name: "ladder" | "daily"]>("migration")(marker);

/** Each rating is a write of its own, so this goes on where an interrupted start left it. */
export async function migrateLadder(
  database: Database,
  now: number,
  report: (error: RecordError) => void,
): Promise<void> {
  // Its own, since a store remembers what it has decoded.
  const store = new Store(database, report);
  if (await store.get(migrations.at("ladder"))) return;
  for await (const keys of store.keys(oldLadder.under())) {
    const rungs = keys.map((key) => oldLadder.partsOf(key)).filter(([, order]) => /^\d/.test(order));
    await Promise.all(
      rungs.map((rung) => store.transact((records) => migrateRung(store, records, rung, now))),
    );
  }
  await store.transact(async (records) => records.put(migrations.at("ladder"), true));
}

/** The player's head-to-head records with others who are rated in the server tell whom they have met, and when. */
async function migrateRung(
  store: Store,
  records: Transaction,
  [guildId, order, playerId]: [string, string, string],
  now: number,
): Promise<void> {
  records.delete(oldLadder.at(guildId, order, playerId));
  const old = await records.get(oldRatings.at(playerId, guildId));
  if (!old || old.listing) return;

  const met: string[] = [];
  const times: number[] = [];
  for await (const [, rivalId] of store.keysIn(rivalries, playerId)) {
    const rivalry = await store.get(rivalries.at(playerId, rivalId));
    if (!rivalry || !(await store.get(oldRatings.at(rivalId, guildId)))) continue;
    met.push(rivalId);
    times.push(Math.min(now, (rivalry.day + 1) * DAY));
  }
  const playedAt = times.length > 0 ? Math.max(...times) : now;
  // The timer's job allows for outages, and moves the rating to the idle tier.
  const checkAt = playedAt + IDLE_AFTER;
  const standing =
    met.length < RANKED_AFTER ? ({ tier: "provisional", met } as const) : ({ tier: "ranked" } as const);
  const listed = { ...old, listing: { ...standing, since: 0, playedAt, checkAt } };
  records.put(oldRatings.at(playerId, guildId), listed);
  records.put(rungOf(guildId, listed), listed);
  records.put(timers.at(sortableTime(checkAt), "idle", playerId, guildId), {});
}
