import type { Change, Database } from "./database.ts";
import { decode, encode, type Ref } from "./table.ts";

export interface Reader {
  get<T>(ref: Ref<T>): Promise<T | undefined>;
}

interface Seen {
  readonly text: string | undefined;
  readonly record: unknown;
}

/** Gathers writes, and commits them only if nothing that it read has changed since. */
export class Transaction implements Reader {
  readonly #database: Database;
  readonly #reads = new Map<string, Promise<Seen>>();
  readonly #writes = new Map<string, { ref: Ref<unknown>; record: unknown }>();

  constructor(database: Database) {
    this.#database = database;
  }

  async get<T>(ref: Ref<T>): Promise<T | undefined> {
    const { record } = this.#writes.get(ref.key) ?? (await this.#read(ref));
    return record as T | undefined;
  }

  put<T>(ref: Ref<T>, record: NoInfer<T>): void {
    this.#writes.set(ref.key, { ref, record });
  }

  delete(ref: Ref<unknown>): void {
    this.#writes.set(ref.key, { ref, record: undefined });
  }

  /** False when another writer came first. */
  async commit(): Promise<boolean> {
    if (this.#writes.size === 0) return true;
    // Reading what is about to be replaced keeps an unreadable record from being overwritten.
    await Promise.all([...this.#writes.values()].map(({ ref }) => this.#read(ref)));

    const changes: Change[] = [];
    for (const [key, read] of this.#reads) {
      const before = (await read).text;
      const write = this.#writes.get(key);
      const written = write?.record === undefined ? undefined : encode(write.record);
      changes.push({ key, before, after: write ? written : before });
    }
    return this.#database.commit(changes);
  }

  #read(ref: Ref<unknown>): Promise<Seen> {
    const read =
      this.#reads.get(ref.key) ??
      this.#database
        .get(ref.key)
        .then((text) => ({ text, record: text === undefined ? undefined : decode(ref, text) }));
    this.#reads.set(ref.key, read);
    return read;
  }
}
