import { withLookalikes } from "../../game/views/names.ts";
import type { Player } from "../../game/terms.ts";
import { names } from "../../store/records/names.ts";
import type { Reader, Transaction } from "../../store/transaction.ts";

/** Whoever plays is listed, so that their next tap can tell whether their name has changed. */
export async function listName(records: Transaction, scope: string, player: Player): Promise<void> {
  const ref = names.at(player.id, scope);
  if (!(await records.unchecked.get(ref))) records.put(ref, player);
}

/** Rows that are shown together, with each player under their present name, and told apart from the others. */
export async function withCurrentNames<Row extends { readonly player: Player }>(
  records: Reader,
  scope: string,
  rows: readonly Row[],
): Promise<Row[]> {
  const current = rows.map(async ({ player }) => (await records.get(names.at(player.id, scope))) ?? player);
  const players = withLookalikes(await Promise.all(current));
  return rows.map((row, at) => ({ ...row, player: players[at]! }));
}
