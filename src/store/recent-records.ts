import { LRUCache } from "lru-cache";
import { decode, encode, type Ref } from "./table.ts";

const MAX_RECORDS = 500;

/** Spares the next tap from decoding a record that the last one read or wrote. It is used only for the same text. */
export class RecentRecords {
  readonly #known = new LRUCache<string, { readonly text: string; readonly record: unknown }>({
    max: MAX_RECORDS,
  });

  decode<T>(ref: Ref<T>, text: string): T {
    const known = this.#known.get(ref.key);
    if (known?.text === text) return known.record as T;
    const record = decode(ref, text);
    this.#known.set(ref.key, { text, record });
    return record;
  }

  encode<T>({ key }: Ref<T>, record: T): string {
    const text = encode(record);
    this.#known.set(key, { text, record });
    return text;
  }
}
