import type { ShipName } from "../board/rules.ts";

/** What the grammar understands. `to` joins a ship's ends, `and` parts two ships, and `ignored` says nothing. */
type Term = ShipName | "right" | "down" | "left" | "up" | "to" | "and" | "ignored";

/** One language's words and phrases for each term, with commas between them. Case and accents do not matter. */
export type Vocabulary = Readonly<Record<Term, string>>;

/** The grammar's own word for each term. */
function wordFor(term: string): string {
  return term === "ignored" ? "at" : term.toLowerCase();
}

function folded(phrase: string): string {
  return phrase
    .normalize("NFKD")
    .replaceAll(/\p{M}/gu, "")
    .toLowerCase()
    .replaceAll(/\P{L}+/gu, " ")
    .trim();
}

/** A word of one letter could be a column, so it counts only alone between a cell or a word and what follows. */
function patternOf(phrase: string): string {
  const letters = Array.from(phrase, (each) => (each === " " ? "[\\s'’-]*" : `${each}\\p{M}*`)).join("");
  return phrase.length > 1
    ? letters
    : `(?<=(?:[a-z]\\d\\d?|[\\p{L}\\p{M}]{2}),? )${letters}(?= (?:[a-z]\\d|\\p{L}{2}))`;
}

type Translator = (text: string) => string;

const translators = new WeakMap<readonly Vocabulary[], Translator>();

function translatorOf(vocabularies: readonly Vocabulary[]): Translator {
  const words = new Map<string, string>();
  for (const vocabulary of vocabularies)
    for (const [term, phrases] of Object.entries(vocabulary))
      for (const phrase of phrases.split(",").map(folded)) if (phrase) words.set(phrase, wordFor(term));
  const phrases = [...words.keys()].toSorted((a, b) => b.length - a.length);
  const meanings = new Map(phrases.map((phrase) => [phrase.replaceAll(" ", ""), words.get(phrase)]));
  const pattern = new RegExp(
    `(?<![\\p{L}\\p{M}])(?:${phrases.map(patternOf).join("|")})(?![\\p{L}\\p{M}])`,
    "giu",
  );
  return (text) => text.replace(pattern, (found) => meanings.get(folded(found).replaceAll(" ", "")) ?? found);
}

/** Puts the grammar's own words in place of every language's. Accents must already stand apart from their letters. */
export function translate(text: string, vocabularies: readonly Vocabulary[]): string {
  if (vocabularies.length === 0) return text;
  const translator = translators.get(vocabularies) ?? translatorOf(vocabularies);
  translators.set(vocabularies, translator);
  return translator(text);
}
