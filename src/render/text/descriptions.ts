import type { APIApplicationCommandOptionChoice, LocalizationMap } from "discord-api-types/v10";
import type { MessageKey } from "./language.ts";
import { LANGUAGES, languageOf, say, type ValuesFor } from "./say.ts";

/** A message in English, and in every locale that another language serves. */
export interface Localized {
  readonly text: string;
  readonly localizations: LocalizationMap | undefined;
}

export function localized<Key extends MessageKey>(key: Key, ...values: ValuesFor<Key>): Localized {
  const others = LANGUAGES.filter((language) => language !== languageOf("en"));
  const entries = others.flatMap(({ locales }) =>
    locales.map((locale) => [locale, say({ locale }, key, ...values)]),
  );
  return {
    text: say({ locale: "en" }, key, ...values),
    localizations: entries.length > 0 ? Object.fromEntries(entries) : undefined,
  };
}

interface Describable {
  setDescription(description: string): unknown;
  setDescriptionLocalizations(localizations: LocalizationMap): unknown;
}

/** Gives the builder of a command or an option its description, in every language. */
export function described<Builder extends Describable, Key extends MessageKey>(
  builder: Builder,
  key: Key,
  ...values: ValuesFor<Key>
): Builder {
  const { text, localizations } = localized(key, ...values);
  builder.setDescription(text);
  if (localizations) builder.setDescriptionLocalizations(localizations);
  return builder;
}

/** One of an option's choices. */
export function namedChoice(
  value: string,
  { text, localizations }: Localized,
): APIApplicationCommandOptionChoice<string> {
  return { name: text, name_localizations: localizations, value };
}
