/**
 * A Russian grid is lettered А Б В Г Д Е, so its В and Е look like B and E but name other columns.
 * They are left out, and so refused.
 */
const LOOK_ALIKES: Readonly<Record<string, string>> = {
  А: "A",
  а: "a",
  С: "C",
  с: "c",
  Н: "H",
  н: "h",
  "🔟": "10",
  // Punctuation that Unicode files under letters, or splits into a space and an accent.
  ー: "-",
  ｰ: "-",
  "´": "'",
  ʼ: "'",
};

/** Where the emoji alphabets 🅐, 🅰 and 🇦 begin. Unicode gives them no plain form. */
const EMOJI_ALPHABETS = [0x1f150, 0x1f170, 0x1f1e6];

const INVISIBLE = /\p{Default_Ignorable_Code_Point}|\u20e3/gu;
const PASTED_COMMAND = /^\W*\/battleship\s+(?:place|fire)\b/i;
const LIST_NUMBER = /(?<!\S)(\d{1,2})[.)](?=\s)/g;

/** Undoes what keyboards and pasting do to text, leaving plain letters, digits and arrows. */
export function tidy(text: string): string {
  const plain = text
    .replace(INVISIBLE, "")
    .replace(/\P{ASCII}/gu, plainForm)
    .replace(PASTED_COMMAND, "")
    .replace(/<[-=]>/g, "-")
    .replace(/[-=\p{Dash}]>/gu, "→")
    .replace(/<[-=\p{Dash}]/gu, "←");
  return withoutListNumbers(plain);
}

// One character at a time: normalising a whole string sorts its accents, in quadratic time.
function plainForm(character: string): string {
  const code = character.codePointAt(0)!;
  const alphabet = EMOJI_ALPHABETS.find((first) => code >= first && code < first + 26);
  if (alphabet) return String.fromCharCode("A".charCodeAt(0) + code - alphabet);
  return LOOK_ALIKES[character] ?? character.normalize("NFKC");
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
