import type { Row } from "../database.ts";

/**
 * Both engines store a value as Keyv does: `{"value":…}`, with a leading colon doubled. That also escapes
 * what SQL text cannot hold, NUL and lone surrogates.
 */
export function wrap(value: string | undefined): string | null {
  if (value === undefined) return null;
  return JSON.stringify({ value: value.startsWith(":") ? `:${value}` : value });
}

/** A damaged envelope is passed on whole: it then reads as a corrupt record, and no commit can match it. */
export function unwrap(stored: string): string {
  try {
    const { value } = JSON.parse(stored) as { value?: unknown };
    if (typeof value !== "string") return stored;
    return value.startsWith(":") ? value.slice(1) : value;
  } catch {
    return stored;
  }
}

export function unwrapRow({ key, value }: Row): Row {
  return { key, value: unwrap(value) };
}
