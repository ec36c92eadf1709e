import type { ShipName } from "../board/rules.ts";

/** What a word can mean. `to` joins a ship's ends, `and` parts two ships, `column` comes before one, and `ignored` says nothing. */
export type Term = ShipName | "right" | "down" | "left" | "up" | "to" | "and" | "column" | "ignored";

/** One language's words and phrases for each term, with commas between them. Case and accents do not matter. */
export type Vocabulary = Readonly<Record<Term, string>>;

interface Lexicon {
  /** Cuts `folded` text into known phrases, numbers, runs of letters and single marks. */
  readonly pattern: RegExp;
  readonly termOf: (phrase: string) => Term | undefined;
}

/** Without case or accents, and of the same length, so that an offset in it is one in the text. */
export function folded(text: string): string {
  return text.replace(/[A-Z\u00c0-\u052f]/g, (letter) => letter.normalize("NFD").charAt(0).toLowerCase());
}

/** The letters of scripts that put no space between a ship's name and its cell. */
const UNSPACED = String.raw`[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}ー]`;

const lexicons = new WeakMap<readonly Vocabulary[], Lexicon>();

export function lexiconOf(vocabularies: readonly Vocabulary[]): Lexicon {
  const lexicon = lexicons.get(vocabularies) ?? compile(vocabularies);
  lexicons.set(vocabularies, lexicon);
  return lexicon;
}

function compile(vocabularies: readonly Vocabulary[]): Lexicon {
  const entries = vocabularies
    .flatMap((vocabulary) => Object.entries(vocabulary))
    .flatMap(([term, phrases]) => phrases.split(", ").map((phrase) => [phrase, term as Term] as const));
  // A word of one letter keeps its accent: `à` is French, and `é` is no word.
  const key = (phrase: string): string =>
    phrase.length === 1 ? phrase.toLowerCase() : folded(phrase).replace(/\P{L}/gu, "");
  const terms = new Map(entries.map(([phrase, term]) => [key(phrase), term]));
  // Before a digit, the last letter of `verticale4` or of Cyrillic `на1` is a column.
  const mayEndInColumn = (phrase: string): boolean => phrase.length === 2 || terms.has(phrase.slice(0, -1));
  const patterns = entries
    .map(([phrase]) => folded(phrase))
    .filter((phrase) => phrase.length > 1)
    .toSorted((a, b) => b.length - a.length)
    .map((phrase) => phrase.replace(/\P{L}+/gu, "[\\s'’-]*") + (mayEndInColumn(phrase) ? "(?!\\d)" : ""));
  // A word may run into the column after it or before it, as in `a1toe1`, `g2downha3` and `2gdown`.
  const word = String.raw`(${patterns.join("|")})(?=[hv]?[a-j]\d|\P{L}|$)`;
  return {
    pattern: new RegExp(
      String.raw`${word}|(?<=\d)[a-j](?=${word})|\d+|${UNSPACED}+|\p{L}[\p{L}\p{M}]*|.`,
      "gsu",
    ),
    termOf: (phrase) => terms.get(key(phrase)),
  };
}
