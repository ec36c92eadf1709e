import type { FailureKind } from "../../game/views/refusals.ts";
import { StorageError } from "../../store/database.ts";
import { RecordError } from "../../store/table.ts";

/** What to tell a player whose action threw. */
export function failureKindOf(error: unknown): FailureKind {
  if (error instanceof RecordError) return error.reason;
  if (error instanceof StorageError) return error.inDoubt ? "in-doubt" : "not-saved";
  return "bug";
}
