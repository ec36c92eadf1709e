import { z } from "zod";
import type { Range } from "./database.ts";

/** Written into every record. Any change of shape raises it, since an older process would strip a new field. */
export const FORMAT = 3;

/** A stored record cannot be used. It is left as it is, for the host to look at. */
export class RecordError extends Error {
  override readonly name = "RecordError";
  readonly reason: "corrupt" | "newer";

  // The key alone is named, since a record may hold a hidden fleet.
  constructor(key: string, reason: RecordError["reason"]) {
    super(`The record ${key} ${reason === "newer" ? "was written by a newer release" : "is corrupt"}`);
    this.reason = reason;
  }
}

/** How a table's records are read. */
interface Codec<T> {
  readonly schema: z.ZodType<T>;
  /** By format, where the next one's shape differs: reads a record of that format, and gives the next one's. */
  readonly migrations: Readonly<Partial<Record<number, z.ZodType>>>;
  /** Whether a corrupt record is reported and then counts as missing, so that it stands in nobody's way. */
  readonly isDispensable: boolean;
}

/** Where one record lives. */
export interface Ref<T> {
  readonly key: string;
  readonly codec: Codec<T>;
}

/** A run of records of one shape, in key order. */
export interface Span<T> extends Range {
  readonly codec: Codec<T>;
}

export interface Table<Key extends string[], T> {
  at(...key: Key): Ref<T>;
  /** Every record whose key starts with these parts. */
  under(...prefix: string[]): Span<T>;
  /** Those under `prefix` whose next part sorts before `bound`. */
  before(bound: string, ...prefix: string[]): Span<T>;
  /** The parts that `at` made a key from. */
  partsOf(key: string): Key;
}

/** Curried, so that the key is named and the record's type inferred. */
export function table<Key extends string[]>(
  name: string,
): <T>(
  schema: z.ZodType<T>,
  migrations?: Codec<T>["migrations"],
  options?: { isDispensable: boolean },
) => Table<Key, T> {
  const join = (parts: readonly string[]): string => [name, ...parts].join(":");
  return (schema, migrations = {}, { isDispensable } = { isDispensable: false }) => {
    const codec = { schema: z.compile(schema), migrations, isDispensable };
    return {
      at: (...key) => ({ key: join(key), codec }),
      // ";" is the character after ":".
      under: (...prefix) => ({ from: `${join(prefix)}:`, to: `${join(prefix)};`, codec }),
      before: (bound, ...prefix) => ({ from: `${join(prefix)}:`, to: join([...prefix, bound]), codec }),
      partsOf: (key) => key.split(":").slice(1) as Key,
    };
  };
}

/** A number as a key part that sorts as the number does. */
export function sortable(value: number, digits: number): string {
  return String(value).padStart(digits, "0");
}

export function sortableTime(time: number): string {
  return sortable(time, 14);
}

/** Through the schema, so that nothing is written that would not be read. */
export function encode<T>({ key, codec }: Ref<T>, record: T): string {
  const parsed = codec.schema.safeParse(record);
  if (parsed.success) return JSON.stringify({ format: FORMAT, record: parsed.data });
  throw new Error(`The record ${key} does not fit its schema, and was not written`);
}

const envelope = z.compile(z.object({ format: z.int().positive(), record: z.unknown().optional() }));

export function decode<T>({ key, codec }: Ref<T>, text: string): T {
  const outer = envelope.safeParse(parseJson(text));
  if (!outer.success) throw new RecordError(key, "corrupt");
  if (outer.data.format > FORMAT) throw new RecordError(key, "newer");
  let { record } = outer.data;
  for (let { format } = outer.data; format < FORMAT; format++) {
    const migration = codec.migrations[format];
    if (migration) record = migration.safeParse(record).data;
  }
  const inner = codec.schema.safeParse(record);
  if (!inner.success) throw new RecordError(key, "corrupt");
  return inner.data;
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    // The parser's own error quotes the text.
    return undefined;
  }
}
