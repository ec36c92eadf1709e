import { DEFAULT_PREFERENCES, type Preferences, DEFAULT_STYLE, type Style } from "../game/terms.ts";
import { preferences } from "../store/player-records.ts";
import type { Reader } from "../store/transaction.ts";
import type { Sessions } from "./sessions.ts";

export { DEFAULT_STYLE };

export async function preferencesOf(records: Reader, playerId: string): Promise<Preferences> {
  return (await records.get(preferences.at(playerId))) ?? DEFAULT_PREFERENCES;
}

export async function styleOf(records: Reader, playerId: string): Promise<Style> {
  return { ...DEFAULT_STYLE, theme: (await preferencesOf(records, playerId)).theme };
}

export function changePreferences(
  { store }: Sessions,
  playerId: string,
  change: Partial<Preferences>,
): Promise<Preferences> {
  return store.transact(async (records) => {
    const old = await preferencesOf(records, playerId);
    const chosen = { theme: change.theme ?? old.theme, reminders: change.reminders ?? old.reminders };
    if (chosen.theme !== old.theme || chosen.reminders !== old.reminders) {
      records.put(preferences.at(playerId), chosen);
    }
    return chosen;
  });
}
