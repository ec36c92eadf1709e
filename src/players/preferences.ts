import { peopleIn } from "../game/match/match.ts";
import { DEFAULT_PREFERENCES, type Preferences, type Style } from "../game/terms.ts";
import type { Game } from "../store/game-records.ts";
import { preferences } from "../store/player-records.ts";
import type { Store } from "../store/store.ts";
import type { Reader } from "../store/transaction.ts";

export async function preferencesOf(records: Reader, playerId: string): Promise<Preferences> {
  return (await records.get(preferences.at(playerId))) ?? DEFAULT_PREFERENCES;
}

/** `locale` is that of their Discord app, if it is known. */
export function styleOf({ theme }: Preferences, locale = "en-US"): Style {
  return { theme, locale };
}

export async function playerStyle(
  records: Reader,
  playerId: string,
  locale: string | undefined,
): Promise<Style> {
  return styleOf(await preferencesOf(records, playerId), locale);
}

/** In the language of whoever started the game. All its players must be able to read it, so a need for text decides. */
export async function boardStyle(records: Reader, { match, locales }: Game): Promise<Style> {
  const styles = await Promise.all(
    peopleIn(match).map(({ player: { id } }) => playerStyle(records, id, locales[id])),
  );
  const { locale } = styles[0] ?? styleOf(DEFAULT_PREFERENCES);
  return { theme: styles.some(({ theme }) => theme === "text") ? "text" : "emoji", locale };
}

export function changePreferences(
  store: Store,
  playerId: string,
  change: Partial<Preferences>,
): Promise<Preferences> {
  return store.transact(async (records) => {
    const old = await preferencesOf(records, playerId);
    const changes = Object.entries(change).filter(
      ([name, value]) => value !== undefined && value !== old[name as keyof Preferences],
    );
    const chosen = { ...old, ...Object.fromEntries(changes) };
    if (changes.length > 0) records.put(preferences.at(playerId), chosen);
    return chosen;
  });
}
