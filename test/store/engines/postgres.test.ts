import { inspect } from "node:util";
import { Client } from "pg";
import { expect, onTestFinished, test } from "vitest";
import { SHARD_LOCKS } from "../../../src/store/engines/postgres-shards.ts";
import { describeWithPostgres, sql, WITH_PGBOUNCER } from "../../support/postgres.ts";
import { check, everything, insert, open, openAsBot, replace } from "./rows.ts";

const BOTS = "pg_stat_activity WHERE application_name = 'battleship-bot' AND datname = current_database()";

/** Holds up every commit until the test ends, or `release` is called. */
async function lockTable(url: string) {
  const client = new Client(url);
  await client.connect();
  onTestFinished(() => client.end());
  await client.query("BEGIN; LOCK battleship IN EXCLUSIVE MODE");
  return { release: () => client.query("ROLLBACK") };
}

describeWithPostgres("PostgreSQL shared between processes", (postgres) => {
  test("six make their first start at once", async () => {
    const url = await postgres.createDatabase();
    const databases = await Promise.all(Array.from({ length: 6 }, () => open(url)));
    await Promise.all(databases.map((database, index) => database.commit([insert(`game${index}`, "1")])));
    expect(await databases[0]?.count(everything)).toBe(6);
  });

  test.each(["read committed", "repeatable read"])(
    "two that each need the other's row missing never both win, where the default is %s",
    async (isolation) => {
      const url = await postgres.createDatabase();
      await sql(
        url,
        `ALTER DATABASE ${url.split("/").at(-1)} SET default_transaction_isolation = '${isolation}'`,
      );
      const [one, two] = [await open(url), await open(url)];

      for (let round = 0; round < 100; round++) {
        const [ada, ben] = [`ada${round}`, `ben${round}`];
        const made = await Promise.all([
          one.commit([check(ben), insert(ada, "1")]),
          two.commit([check(ada), insert(ben, "1")]),
        ]);
        expect(made.filter(Boolean)).toHaveLength(1);
      }
    },
  );

  test("commits that name the same rows in opposite orders do not deadlock", async () => {
    const url = await postgres.createDatabase();
    const [one, two] = [await open(url), await open(url)];
    for (let round = 0; round < 20; round++) {
      const rows = Array.from({ length: 200 }, (_, index) => insert(`${round}:${index}`, "1"));
      const made = await Promise.all([one.commit(rows), two.commit(rows.toReversed())]);
      expect(made.filter(Boolean)).toHaveLength(1);
    }
  });

  test("dropped idle connections are replaced", async () => {
    const url = await postgres.createDatabase();
    const database = await open(url);
    await database.commit([insert("game", "1")]);

    await sql(url, `SELECT pg_terminate_backend(pid, 5000) FROM ${BOTS}`);
    expect(await database.commit([replace("game", "1", "2")])).toBe(true);
  });

  test.each(["fast", "immediate"] as const)("a server restart (%s) is survived", async (mode) => {
    const database = await open(await postgres.createDatabase());
    await database.commit([insert("game", "1")]);

    await postgres.stop(mode);
    await expect(database.get("game")).rejects.toMatchObject({ name: "StorageError" });
    await expect(database.commit([replace("game", "1", "2")])).rejects.toMatchObject({ inDoubt: false });

    await postgres.start();
    expect(await database.commit([replace("game", "1", "2")])).toBe(true);
  });

  test("a commit whose connection breaks is in doubt", async () => {
    const url = await postgres.createDatabase();
    const database = await open(url);
    await lockTable(url);

    const outcome = database.commit([insert("game", "1")]).catch((error) => error);
    const cut = () => sql(url, `SELECT pg_terminate_backend(pid) FROM ${BOTS} AND wait_event_type = 'Lock'`);
    await expect.poll(cut, { timeout: 4000 }).toHaveLength(1);
    expect(await outcome).toMatchObject({ name: "StorageError", inDoubt: true });
  });

  test("a commit held up for too long is given up, beyond doubt, through PgBouncer too", async () => {
    const url = await postgres.createDatabase();
    const pooled = WITH_PGBOUNCER ? await postgres.throughPgBouncer(url) : url;
    const [database, behindPool] = [await open(url), await open(pooled)];
    // PgBouncer may run the commit in a session that never had the bot's settings.
    await sql(pooled, "RESET ALL");
    const lock = await lockTable(url);

    const commits = [database, behindPool].map((it, index) =>
      it.commit([insert(`game${index}`, "1")]).catch((error) => error),
    );
    expect(await Promise.all(commits)).toMatchObject([{ inDoubt: false }, { inDoubt: false }]);
    await lock.release();
    expect(await database.count(everything)).toBe(0);
  });

  test("an error quotes neither a row nor the password", async () => {
    const url = (await postgres.createDatabase()).replace("@", ":hunter2@");
    const database = await open(url);
    await sql(url, "ALTER TABLE battleship ADD CHECK (value::integer > 0)");

    const refusal = await database.commit([insert("game", "ha1 ha3 vg2")]).catch((error) => error);
    const missing = await open(`${url}_typo`).catch((error) => error);

    expect(refusal).toMatchObject({ name: "StorageError", inDoubt: false });
    expect(missing.message).toMatch(/_typo" does not exist/);
    expect(inspect([refusal, missing])).not.toMatch(/ha1|hunter2/);
  });

  for (const pooled of [false, true]) {
    test.runIf(!pooled || WITH_PGBOUNCER)(
      `a shard has one process${pooled ? " through PgBouncer" : ""}`,
      async () => {
        const direct = await postgres.createDatabase();
        const url = pooled ? await postgres.throughPgBouncer(direct) : direct;
        const first = await openAsBot(url, { count: 4, ids: [0, 1] });

        for (const shards of [
          { count: 4, ids: [1, 2] },
          { count: 8, ids: [7] },
        ]) {
          await expect(openAsBot(url, shards)).rejects.toThrow("Another bot process");
        }
        await openAsBot(url, { count: 4, ids: [2, 3] });
        await openAsBot(await postgres.createDatabase(), { count: 8, ids: [0] });
        expect(await first.database.commit([insert("game", "1")])).toBe(true);
        const vacuumHolds = `SELECT FROM ${BOTS} AND state = 'idle in transaction' AND backend_xmin IS NOT NULL`;
        expect(await sql(direct, vacuumHolds)).toEqual([]);

        // As in a rolling deploy: the old process stops once the new one has started.
        const next = await openAsBot(
          url,
          { count: 4, ids: [0, 1] },
          60_000,
          () => void first.database.close(),
        );
        expect(await next.database.get("game")).toBe("1");
      },
    );
  }

  test("after a restart of the server a shard is claimed again", async () => {
    const url = await postgres.createDatabase();
    await openAsBot(url);
    await postgres.stop("immediate");
    await postgres.start();

    await expect.poll(() => sql(url, SHARD_LOCKS), { timeout: 30_000 }).toHaveLength(1);
    await expect(openAsBot(url)).rejects.toThrow("Another bot process");
  });

  test("a process whose shard was taken while its connection was down is told so", async () => {
    const url = await postgres.createDatabase();
    const { claim } = await openAsBot(url);
    const rival = new Client(url);
    await rival.connect();
    onTestFinished(() => rival.end());

    // In one query, so that the rival has the lock before the first process can be back for it.
    await rival.query(`
      SELECT pg_terminate_backend(pid), pg_advisory_lock(classid::int, objid::int)
      FROM (${SHARD_LOCKS.replace("SELECT", "SELECT *")}) AS held`);
    expect((await claim?.lost)?.message).toContain("Another bot process");
  });

  test("a database that could not hold every name is refused", async () => {
    const url = await postgres.createDatabase("TEMPLATE template0 ENCODING LATIN1");
    await expect(open(url)).rejects.toThrow("encoded in LATIN1");
  });
});
