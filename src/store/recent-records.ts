import { LRUCache } from "lru-cache";
import { decode, RecordError, type Ref } from "./table.ts";

const MAX_RECORDS = 500;

/** Spares the next tap from decoding a record that the last one read. It is used only for the same text. */
export class RecentRecords {
  readonly #known = new LRUCache<string, { readonly text: string; readonly record: unknown }>({
    max: MAX_RECORDS,
  });
  readonly #report: (error: RecordError) => void;

  constructor(report: (error: RecordError) => void) {
    this.#report = report;
  }

  decode<T>(ref: Ref<T>, text: string): T | undefined {
    const known = this.#known.get(ref.key);
    if (known?.text === text) return known.record as T | undefined;
    let record: T | undefined;
    try {
      record = decode(ref, text);
    } catch (error) {
      if (!(ref.codec.isDispensable && error instanceof RecordError && error.reason === "corrupt"))
        throw error;
      this.#report(error);
    }
    this.#known.set(ref.key, { text, record });
    return record;
  }
}
