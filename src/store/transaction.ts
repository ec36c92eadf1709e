import { once } from "../game/once.ts";
import type { RowChange, Database } from "./database.ts";
import type { RecentRecords } from "./recent-records.ts";
import { encode, type Ref } from "./table.ts";

type Rows = Pick<Database, "get" | "commit">;

export interface Reader {
  get<T>(ref: Ref<T>): Promise<T | undefined>;
}

/** A row, whose record is decoded when it is first asked for. That throws if it is unreadable. */
interface ReadRow {
  readonly text: string | undefined;
  record(): unknown;
}

function readRowOf(recent: RecentRecords, ref: Ref<unknown>, text: string | undefined): ReadRow {
  return { text, record: once(() => (text === undefined ? undefined : recent.decode(ref, text))) };
}

const MISSING: Promise<ReadRow> = Promise.resolve({ text: undefined, record: () => undefined });

/** Reads each record once, and keeps what it saw. */
class Reads implements Reader {
  readonly seen = new Map<string, Promise<ReadRow>>();
  readonly #database: Rows;
  readonly #recent: RecentRecords;

  constructor(database: Rows, recent: RecentRecords) {
    this.#database = database;
    this.#recent = recent;
  }

  async get<T>(ref: Ref<T>): Promise<T | undefined> {
    return (await this.see(ref)).record() as T | undefined;
  }

  see(ref: Ref<unknown>): Promise<ReadRow> {
    const seen =
      this.seen.get(ref.key) ??
      this.#database.get(ref.key).then((text) => readRowOf(this.#recent, ref, text));
    this.seen.set(ref.key, seen);
    return seen;
  }
}

/** Gathers writes, and commits them only if nothing that it read has changed since. */
export class Transaction implements Reader {
  /** For records that decide nothing, such as a theme: the commit does not check them. */
  readonly unchecked: Reader;
  readonly #database: Rows;
  readonly #isFirstAttempt: boolean;
  readonly #reads: Reads;
  readonly #writes = new Map<string, { ref: Ref<unknown>; record: unknown }>();

  constructor(database: Rows, recent: RecentRecords, isFirstAttempt: boolean) {
    this.unchecked = new Reads(database, recent);
    this.#database = database;
    this.#isFirstAttempt = isFirstAttempt;
    this.#reads = new Reads(database, recent);
  }

  async get<T>(ref: Ref<T>): Promise<T | undefined> {
    const write = this.#writes.get(ref.key);
    return write ? (write.record as T | undefined) : this.#reads.get(ref);
  }

  /** Saves a read of a key that is almost surely new. The commit checks, and a second attempt does read it. */
  presumeMissing({ key }: Ref<unknown>): void {
    if (this.#isFirstAttempt && !this.#reads.seen.has(key)) this.#reads.seen.set(key, MISSING);
  }

  put<T>(ref: Ref<T>, record: NoInfer<T>): void {
    this.#writes.set(ref.key, { ref, record });
  }

  /** As `put`, for a key that is almost surely new. */
  add<T>(ref: Ref<T>, record: NoInfer<T>): void {
    this.presumeMissing(ref);
    this.put(ref, record);
  }

  delete(ref: Ref<unknown>): void {
    this.#writes.set(ref.key, { ref, record: undefined });
  }

  /** False when another writer came first. */
  async commit(): Promise<boolean> {
    if (this.#writes.size === 0) return true;
    // Reading what is about to be replaced keeps an unreadable record from being overwritten.
    await Promise.all([...this.#writes.values()].map(({ ref }) => this.#reads.get(ref)));
    const keys = [...this.#reads.seen.keys()];
    const seen = await Promise.all(this.#reads.seen.values());

    const changes = keys.map((key, index): RowChange => {
      const before = seen[index]!.text;
      const write = this.#writes.get(key);
      const written = write?.record === undefined ? undefined : encode(write.ref, write.record);
      return { key, before, after: write ? written : before };
    });
    return this.#database.commit(changes);
  }
}
