import type { LetterFault } from "../views/refusals.ts";

/**
 * Letters that mean one column alone, whether read by their look, their sound or their place in the alphabet.
 * A Russian grid is lettered А Б В Г Д Е Ж З И К.
 */
const COLUMNS = pairs("АБСЖЗНИІЙКЈΑΒΕΙİ", "abcghhiijjjabeii");

/** Cyrillic В is the third column and looks like B; Г is the fourth and sounds like G. */
const TWO_COLUMNS = /[вгдеη]/iu;

/** Punctuation that Unicode files under letters, or splits into a space and an accent. */
const MARKS = pairs("ーｰ´ʼ", "--''");

/** Where the emoji alphabets 🅐, 🅰 and 🇦 begin. Unicode gives them no plain form. */
const EMOJI_ALPHABETS = [0x1f150, 0x1f170, 0x1f1e6];

const DIGIT = /\p{Nd}/u;
const INVISIBLE = /\p{Default_Ignorable_Code_Point}|\u20e3/gu;

function pairs(from: string, to: string): ReadonlyMap<string, string> {
  return new Map(Array.from(from, (letter, at) => [letter, to.charAt(at)]));
}

/** Undoes what keyboards do to letters and digits: full-width forms, emoji, and other scripts' digits. */
export function plainText(text: string): string {
  return text
    .replace(INVISIBLE, "")
    .replaceAll("🔟", "10")
    .replace(/\P{ASCII}/gu, plainForm)
    .normalize();
}

function plainForm(character: string): string {
  const code = character.codePointAt(0)!;
  const alphabet = EMOJI_ALPHABETS.find((first) => code >= first && code < first + 26);
  if (alphabet) return String.fromCharCode("A".charCodeAt(0) + code - alphabet);
  if (!DIGIT.test(character)) return MARKS.get(character) ?? character.normalize("NFKC");
  // Unicode keeps each script's digits together, from zero up.
  let before = 0;
  while (DIGIT.test(String.fromCodePoint(code - before - 1))) before++;
  return String(before % 10);
}

/** The small Latin letter that a letter stands for, if it stands for just one. */
export function latinLetter(letter: string): string | undefined {
  const capital = letter.toUpperCase();
  return /^[A-Z]$/.test(capital) ? capital.toLowerCase() : COLUMNS.get(capital);
}

export function letterFault(letter: string): LetterFault {
  const script = /\p{sc=Cyrillic}/u.test(letter)
    ? "cyrillic"
    : /\p{sc=Greek}/u.test(letter)
      ? "greek"
      : "other";
  return { why: TWO_COLUMNS.test(letter) ? "ambiguous-letter" : "foreign-letter", script };
}
