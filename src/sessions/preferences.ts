import { DEFAULT_PREFERENCES, type Preferences, type Theme } from "../game/terms.ts";
import { preferences } from "../store/player-records.ts";
import type { Sessions } from "./sessions.ts";

export async function preferencesOf(
  { store }: Pick<Sessions, "store">,
  playerId: string,
): Promise<Preferences> {
  return (await store.get(preferences.at(playerId))) ?? DEFAULT_PREFERENCES;
}

export async function themeOf(source: Pick<Sessions, "store">, playerId: string): Promise<Theme> {
  return (await preferencesOf(source, playerId)).theme;
}

export function changePreferences(
  { store }: Sessions,
  playerId: string,
  change: Partial<Preferences>,
): Promise<Preferences> {
  return store.transact(async (records) => {
    const old = (await records.get(preferences.at(playerId))) ?? DEFAULT_PREFERENCES;
    const chosen = { theme: change.theme ?? old.theme, reminders: change.reminders ?? old.reminders };
    if (chosen.theme !== old.theme || chosen.reminders !== old.reminders) {
      records.put(preferences.at(playerId), chosen);
    }
    return chosen;
  });
}
