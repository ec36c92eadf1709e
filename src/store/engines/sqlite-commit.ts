import type { KeyvSqlite } from "@keyv/sqlite";
import type { RowChange } from "../database.ts";
import { wrap } from "./envelope.ts";

/**
 * Keyv has no atomic update, and a BEGIN on a shared connection would sweep in other callers' writes. So a
 * commit is a row inserted into a view, whose trigger checks and applies it. One INSERT then carries many
 * commits in one fsync, and RAISE(IGNORE) drops a stale one alone. Both are TEMP: the file stays plain Keyv.
 */
export async function prepareForCommits(writer: KeyvSqlite): Promise<void> {
  await writer.query("PRAGMA temp_store = MEMORY");
  await writer.query("CREATE TEMP VIEW commits (id, checks, writes) AS SELECT NULL, NULL, NULL");
  await writer.query(`
    CREATE TEMP TRIGGER compare_and_swap INSTEAD OF INSERT ON commits BEGIN
      SELECT RAISE(IGNORE) FROM json_each(NEW.checks) AS checked
        WHERE checked.value IS NOT (SELECT value FROM keyv WHERE key = checked.key);
      DELETE FROM keyv WHERE key IN (SELECT key FROM json_each(NEW.writes) WHERE value IS NULL);
      INSERT INTO keyv SELECT key, value FROM json_each(NEW.writes) WHERE value IS NOT NULL
        ON CONFLICT (key) DO UPDATE SET value = excluded.value;
    END`);
}

/** Applies the commits in order, each seeing those before it, and tells which were made. */
export async function commitAll(writer: KeyvSqlite, commits: (readonly RowChange[])[]): Promise<boolean[]> {
  const rows = commits.map((changes) => [
    changes.map(({ key, before }) => [key, wrap(before)]),
    changes.filter(({ before, after }) => before !== after).map(({ key, after }) => [key, wrap(after)]),
  ]);
  const made: { id: number }[] = await writer.query(
    "INSERT INTO commits SELECT key, value -> 0, value -> 1 FROM json_each(?) RETURNING id",
    JSON.stringify(rows.map((sides) => sides.map((entries) => Object.fromEntries(entries)))),
  );
  const ids = new Set(made.map(({ id }) => id));
  return commits.map((_, id) => ids.has(id));
}
