import { type Database, keyAfter, type Range, StorageError } from "./database.ts";
import { RecentRecords } from "./recent-records.ts";
import { decode, type RecordError, type Ref, type Span, type Table } from "./table.ts";
import { type Reader, Transaction } from "./transaction.ts";

// A lost race means that another writer won, so this many in a row is a fault rather than bad luck.
const MAX_ATTEMPTS = 50;
const PAGE = 200;

/** Typed, validated records over a database. */
export class Store implements Reader {
  /** Whether the latest write failed, as on a full disk. */
  isFailingToWrite = false;
  readonly #database: Database;
  readonly #watched: Pick<Database, "get" | "commit"> = {
    get: (key) => this.#database.get(key),
    commit: (changes) => {
      const commit = this.#database.commit(changes);
      commit.then(
        () => (this.isFailingToWrite = false),
        () => (this.isFailingToWrite = true),
      );
      return commit;
    },
  };
  readonly #recent: RecentRecords;

  /** `report` is told of each corrupt record that counts as missing. */
  constructor(database: Database, report: (error: RecordError) => void = () => {}) {
    this.#recent = new RecentRecords(report);
    this.#database = database;
  }

  async get<T>(ref: Ref<T>): Promise<T | undefined> {
    const text = await this.#database.get(ref.key);
    return text === undefined ? undefined : this.#recent.decode(ref, text);
  }

  async list<T>(span: Span<T>, limit = Number.MAX_SAFE_INTEGER, offset = 0): Promise<T[]> {
    const rows = await this.#database.scan(span, limit, offset);
    return rows.map(({ key, value }) => decode({ key, codec: span.codec }, value));
  }

  async firstKeys(range: Range, limit: number): Promise<string[]> {
    return (await this.#database.scan(range, limit)).map(({ key }) => key);
  }

  count(range: Range): Promise<number> {
    return this.#database.count(range);
  }

  async purge(): Promise<void> {
    await this.#database.purge?.();
  }

  /** Pages by key, so records may be deleted along the way. */
  async *keys({ from, to }: Range): AsyncGenerator<string[]> {
    for (;;) {
      const keys = await this.firstKeys({ from, to }, PAGE);
      if (keys.length > 0) yield keys;
      if (keys.length < PAGE) return;
      from = keyAfter(keys.at(-1)!);
    }
  }

  /** The keys of a table that start with `prefix`, one at a time and split into their parts. */
  async *keysIn<Key extends string[], T>(table: Table<Key, T>, ...prefix: string[]): AsyncGenerator<Key> {
    for await (const keys of this.keys(table.under(...prefix))) yield* keys.map((key) => table.partsOf(key));
  }

  /** Runs `body` again whenever another writer came first, so it must change nothing but the transaction. */
  async transact<T>(body: (transaction: Transaction) => Promise<T>): Promise<T> {
    for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
      const transaction = new Transaction(this.#watched, this.#recent, attempt === 0);
      const result = await body(transaction);
      if (await transaction.commit()) return result;
    }
    throw new StorageError(`A write was overtaken by others ${MAX_ATTEMPTS} times in a row`);
  }
}
