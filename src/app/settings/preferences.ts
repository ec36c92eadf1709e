import { isDeepStrictEqual } from "node:util";
import { peopleIn } from "../../game/match/match.ts";
import type { ServerSettings } from "../../game/views/server.ts";
import { DEFAULT_PREFERENCES, DEFAULT_STYLE, type Preferences, type Style } from "../../game/terms.ts";
import { settingsOf } from "./server-settings.ts";
import type { Game } from "../../store/records/games.ts";
import { preferences } from "../../store/records/players.ts";
import type { Store } from "../../store/store.ts";
import type { Reader, Transaction } from "../../store/transaction.ts";

export async function preferencesOf(records: Reader, playerId: string): Promise<Preferences> {
  return (await records.get(preferences.at(playerId))) ?? DEFAULT_PREFERENCES;
}

export async function withRemindersOff(records: Reader, playerIds: readonly string[]): Promise<string[]> {
  const chosen = await Promise.all(playerIds.map((id) => preferencesOf(records, id)));
  return playerIds.filter((_, at) => !chosen[at]?.reminders);
}

/** `locale` is that of their Discord app, if it is known. */
export function styleOf(
  { theme, language }: Preferences,
  locale = DEFAULT_STYLE.locale,
  server: ServerSettings = {},
): Style {
  return { theme: theme ?? server.theme ?? DEFAULT_STYLE.theme, locale: language ?? locale };
}

/** For a public screen that belongs to no match. `locale` serves where the server has chosen no language. */
export function serverStyle({ theme, language }: ServerSettings, locale = DEFAULT_STYLE.locale): Style {
  return { theme: theme ?? DEFAULT_STYLE.theme, locale: language ?? locale };
}

/** For a screen that the game sends a player unasked. */
export async function styleIn(
  records: Reader,
  { locales, venue }: Pick<Game, "locales" | "venue">,
  playerId: string,
): Promise<Style> {
  return styleOf(await preferencesOf(records, playerId), locales[playerId], await settingsOf(records, venue));
}

/** Those that some players cannot do without come first. */
const BOARD_THEMES = ["words", "text", "picture"] as const;

/** In the server's language, else that of whoever started the game. All its players must be able to read it. */
export async function boardStyle(records: Reader, { match, locales, venue }: Game): Promise<Style> {
  const server = await settingsOf(records, venue);
  const styles = await Promise.all(
    peopleIn(match).map(async ({ player: { id } }) => styleOf(await preferencesOf(records, id), locales[id])),
  );
  const themes = [server.theme, ...styles.map(({ theme }) => theme)];
  return {
    theme: BOARD_THEMES.find((theme) => themes.includes(theme)) ?? DEFAULT_STYLE.theme,
    locale: server.language ?? (styles[0] ?? DEFAULT_STYLE).locale,
  };
}

export function changePreferences(
  store: Store,
  playerId: string,
  change: Partial<Preferences>,
): Promise<Preferences> {
  return store.transact((records) => savePreferences(records, playerId, () => change));
}

/** As part of a larger transaction. It writes nothing if nothing changes. */
export async function savePreferences(
  records: Transaction,
  playerId: string,
  change: (old: Preferences) => Partial<Preferences>,
): Promise<Preferences> {
  const old = await preferencesOf(records, playerId);
  const chosen = { ...old, ...change(old) };
  if (!isDeepStrictEqual(chosen, old)) records.put(preferences.at(playerId), chosen);
  return chosen;
}
