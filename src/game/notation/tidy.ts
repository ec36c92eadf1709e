import { asciiOf, withLatinColumns } from "./alphabets.ts";
import { translate, type Vocabulary } from "./vocabulary.ts";

const LOOK_ALIKES: Readonly<Record<string, string>> = {
  İ: "I",
  "🔟": "10",
  // Punctuation that Unicode files under letters, or splits into a space and an accent.
  ー: "-",
  ｰ: "-",
  "´": "'",
  ʼ: "'",
};

const INVISIBLE = /\p{Default_Ignorable_Code_Point}|\u20e3/gu;
const PASTED_COMMAND = /^\W*\/battleship\s+(?:place|fire)\b/i;
const LIST_NUMBER = /(?<!\S)(\d{1,2})[.)](?=\s)/g;

/** Undoes what keyboards and pasting do to text, leaving plain letters, digits and arrows. */
export function tidy(text: string, vocabularies: readonly Vocabulary[] = []): string {
  const plain = text
    .replace(INVISIBLE, "")
    .replace(/\P{ASCII}/gu, plainForm)
    .replace(PASTED_COMMAND, "")
    .replace(/<[-=]>/g, "-")
    .replace(/[-=\p{Dash}]>/gu, "→")
    .replace(/<[-=\p{Dash}]/gu, "←");
  return withoutListNumbers(withLatinColumns(translate(plain, vocabularies)));
}

// One character at a time: normalising a whole string sorts its accents, in quadratic time.
function plainForm(character: string): string {
  return LOOK_ALIKES[character] ?? asciiOf(character) ?? character.normalize("NFKD");
}

/** `1. ha1 2. ha3`: only numbers that open the text and count up from one are no rows. */
function withoutListNumbers(text: string): string {
  const numbers = [...text.matchAll(LIST_NUMBER)];
  const isList =
    numbers.length > 1 &&
    text.search(/\w/) === numbers[0]!.index &&
    numbers.every((match, index) => Number(match[1]) === index + 1);
  return isList ? text.replace(LIST_NUMBER, ";") : text;
}
