import type { LetterFault } from "../views/refusals.ts";

/** Letters that look like a Latin column, and that their own alphabet would not put at another. */
const LOOK_ALIKES: Readonly<Record<string, string>> = {
  ...pairs("АаСсНнІіЈјı", "AaCcHhIiJji"),
  ...pairs("ΑαΒβΕεΙι", "AaBbEeIi"),
};

/** A Russian grid is lettered А Б В Г Д Е, so its В and Е look like B and E but name other columns. So does Greek Η. */
const TWO_COLUMNS = /[ВвЕеΗη]/u;

/** Where the emoji alphabets 🅐, 🅰 and 🇦 begin. Unicode gives them no plain form. */
const EMOJI_ALPHABETS = [0x1f150, 0x1f170, 0x1f1e6];

const DIGIT = /\p{Nd}/u;
/** Alone, or glued to a direction. */
const LONE_LETTER = /(?<![\p{L}\p{M}])([hv]?)(\p{L}\p{M}*)(?=[hv]?(?![\p{L}\p{M}]))/giu;
const IN_CELL = /^[\s,-]?\d/;
const AFTER_ROW = /(?<![\p{L}\p{M}\d])\d+[\s,-]?$/u;

function pairs(from: string, to: string): Record<string, string> {
  return Object.fromEntries(Array.from(from, (letter, at) => [letter, to.charAt(at)]));
}

/** The ASCII form of an emoji letter or of any script's digit, if the character is one. */
export function asciiOf(character: string): string | undefined {
  const code = character.codePointAt(0)!;
  const alphabet = EMOJI_ALPHABETS.find((first) => code >= first && code < first + 26);
  if (alphabet) return String.fromCharCode("A".charCodeAt(0) + code - alphabet);
  if (!DIGIT.test(character)) return undefined;
  // Unicode keeps each script's digits together, from zero up.
  let before = 0;
  while (DIGIT.test(String.fromCodePoint(code - before - 1))) before++;
  return String(before % 10);
}

/** Turns each letter that can mean only one column into that column, and leaves words as they are. */
export function withLatinColumns(text: string): string {
  return text
    .replace(/(?<![\p{L}\p{M}])[Нн](?=\p{L}\p{M}*\d)/gu, "h")
    .replace(
      LONE_LETTER,
      (_, direction: string, letter: string) => direction + (LOOK_ALIKES[letter] ?? letter),
    );
}

/** The fault of text that has some other alphabet's letter where a column would stand. */
export function letterFault(text: string): LetterFault | undefined {
  const letter = [...text.matchAll(LONE_LETTER)].find(
    ({ 0: found, 2: each = "", index }) =>
      !/^[a-z]$/i.test(each) &&
      (IN_CELL.test(text.slice(index + found.length, index + found.length + 2)) ||
        AFTER_ROW.test(text.slice(Math.max(0, index - 5), index))),
  )?.[2];
  if (!letter) return undefined;
  const script = /\p{sc=Cyrillic}/u.test(letter)
    ? "cyrillic"
    : /\p{sc=Greek}/u.test(letter)
      ? "greek"
      : "other";
  return { why: TWO_COLUMNS.test(letter) ? "ambiguous-letter" : "foreign-letter", script };
}
