import type { GetICUArgs } from "@schummar/icu-type-parser";
import { IntlMessageFormat } from "intl-messageformat";
import type { Style } from "../../game/terms.ts";
import type { MESSAGES } from "./en/index.ts";
import type { Language, MessageKey } from "./language.ts";
import * as languages from "./languages.ts";

export const LANGUAGES: readonly Language[] = Object.values(languages);
export const VOCABULARIES = LANGUAGES.map(({ vocabulary }) => vocabulary);

type Values<Key extends MessageKey> = GetICUArgs<
  (typeof MESSAGES)[Key],
  { ICUArgument: string | number; ICUNumberArgument: number; ICUDateArgument: number }
>;

/** The values that a message takes, if it takes any. */
export type ValuesFor<Key extends MessageKey> = (typeof MESSAGES)[Key] extends `${string}{${string}`
  ? [values: Values<Key>]
  : [];

/** A game's days are UTC days, wherever the bot runs. */
const FORMATS = {
  date: {
    day: { day: "numeric", month: "short", year: "numeric", timeZone: "UTC" },
    shortMonth: { month: "short", year: "numeric", timeZone: "UTC" },
    month: { month: "long", year: "numeric", timeZone: "UTC" },
  },
} as const;

class Catalogue {
  readonly language: Language;
  readonly lists: Intl.ListFormat;
  readonly #compiled = new Map<MessageKey, IntlMessageFormat>();

  constructor(language: Language) {
    this.language = language;
    this.lists = new Intl.ListFormat(language.locales[0]);
  }

  message(key: MessageKey): IntlMessageFormat {
    const { messages, locales } = this.language;
    const compiled =
      this.#compiled.get(key) ??
      new IntlMessageFormat(messages[key], locales[0], FORMATS, { ignoreTag: true });
    this.#compiled.set(key, compiled);
    return compiled;
  }
}

const ENGLISH = new Catalogue(languages.english);
const CATALOGUES = new Map<string, Catalogue>(
  LANGUAGES.flatMap((language) => {
    const catalogue = language === ENGLISH.language ? ENGLISH : new Catalogue(language);
    return language.locales.map((locale) => [locale, catalogue]);
  }),
);

function catalogueOf(locale: string): Catalogue {
  return CATALOGUES.get(locale) ?? ENGLISH;
}

/** The language that serves a Discord locale: English, unless another lists it. */
export function languageOf(locale: string): Language {
  return catalogueOf(locale).language;
}

/** A message in the reader's language. Text that a person typed must have been through `asText`. */
export function say<Key extends MessageKey>(
  { locale }: Pick<Style, "locale">,
  key: Key,
  ...[values]: ValuesFor<Key>
): string {
  return String(
    catalogueOf(locale)
      .message(key)
      .format(values as Record<string, string | number>),
  );
}

/** "A1, B2 and C3" */
export function list({ locale }: Pick<Style, "locale">, items: readonly string[]): string {
  return items.length === 1 ? items[0]! : catalogueOf(locale).lists.format(items);
}
