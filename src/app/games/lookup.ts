import { type Game, games } from "../../store/records/games.ts";
import { RecordError, type Ref } from "../../store/table.ts";
import type { ReadContext } from "../core/app.ts";

/** Where to look for games, and whom to tell of a corrupt one. */
export type Lookup = Pick<ReadContext, "records" | "report">;

/**
 * Reads a record that an action can do without. A corrupt one is reported and gives undefined: it stands in
 * nobody's way, but must not be written over.
 */
export async function readIfSound<T>(
  { records, report }: Lookup,
  ref: Ref<T>,
): Promise<{ record: T | undefined } | undefined> {
  try {
    return { record: await records.get(ref) };
  } catch (error) {
    if (!(error instanceof RecordError) || error.reason !== "corrupt") throw error;
    report(error);
    return undefined;
  }
}

/** For a game that the player did not name. A corrupt one is reported and kept, and stands in nobody's way. */
export async function findGame(lookup: Lookup, gameId: string): Promise<Game | undefined> {
  return (await readIfSound(lookup, games.at(gameId)))?.record;
}

export async function findGames(lookup: Lookup, ids: readonly (string | undefined)[]): Promise<Game[]> {
  const named = [...new Set(ids)].filter((id) => id !== undefined);
  return (await Promise.all(named.map((id) => findGame(lookup, id)))).filter((game) => game !== undefined);
}
