import { LRUCache } from "lru-cache";
import type { RowChange, Database, Range, Row } from "../database.ts";

type Value = string | undefined;

const MAX_CHARACTERS = 2_000_000;
/** What an entry costs beside its text, so that missing rows are bounded too. */
const ENTRY_OVERHEAD = 100;

/** Remembers recent rows, missing ones included. Sound only while nobody else writes to the database. */
export class CachedDatabase implements Database {
  readonly #database: Database;
  readonly #known = new LRUCache<string, { readonly value: Value }>({
    maxSize: MAX_CHARACTERS,
    sizeCalculation: ({ value }, key) => ENTRY_OVERHEAD + key.length + (value?.length ?? 0),
  });
  /** Rows being read or written. A `get` waits for these, so it never sees a value that has been replaced. */
  readonly #expected = new Map<string, Promise<Value>>();

  constructor(database: Database) {
    this.#database = database;
  }

  get(key: string): Promise<Value> {
    const known = this.#known.get(key);
    if (known) return Promise.resolve(known.value);
    return this.#expected.get(key) ?? this.#expect(key, this.#database.get(key));
  }

  scan(range: Range, limit: number, offset?: number): Promise<Row[]> {
    return this.#database.scan(range, limit, offset);
  }

  count(range: Range): Promise<number> {
    return this.#database.count(range);
  }

  async commit(changes: readonly RowChange[]): Promise<boolean> {
    const commit = this.#database.commit(changes);
    const made = commit.catch(() => false);
    for (const { key, before, after } of changes) {
      if (before === after) continue;
      const value = made.then((ok) => (ok ? after : this.#database.get(key)));
      void this.#expect(key, value);
    }
    // A refusal may mean that a row was edited by hand, so what was checked is read afresh.
    if (!(await made)) for (const { key } of changes) this.#known.delete(key);
    return commit;
  }

  async purge(): Promise<void> {
    await this.#database.purge?.();
  }

  async close(): Promise<void> {
    await this.#database.close();
    this.#expected.clear();
    this.#known.clear();
  }

  #expect(key: string, value: Promise<Value>): Promise<Value> {
    this.#known.delete(key);
    this.#expected.set(key, value);
    // Only the newest expectation may fill the cache: a slow read must not bury a later write.
    const retire = (): boolean => this.#expected.get(key) === value && this.#expected.delete(key);
    value.then((found) => retire() && this.#known.set(key, { value: found }), retire);
    return value;
  }
}
