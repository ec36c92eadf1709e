import type { Locale } from "discord-api-types/v10";
import type { Vocabulary } from "../../game/notation/vocabulary.ts";
import type { MESSAGES } from "./en/index.ts";
import type { TimeWords } from "./times.ts";

export type MessageKey = keyof typeof MESSAGES;

export interface Language {
  /** As its own speakers call it. */
  readonly name: string;
  /** The Discord locales that it serves. The first names it in settings, and decides its plurals, numbers and dates. */
  readonly locales: readonly [`${Locale}`, ...`${Locale}`[]];
  /** In ICU MessageFormat, each with the arguments of the English one. */
  readonly messages: Readonly<Record<MessageKey, string>>;
  /** Its words in a typed fleet or shot. Every language's are understood, whichever the player reads. */
  readonly vocabulary: Vocabulary;
  readonly times: TimeWords;
}
