import type { Heading } from "../board/grid.ts";
import type { ShipName } from "../board/rules.ts";
import { latinLetter, plainText } from "./alphabets.ts";
import { folded, lexiconOf, type Term, type Vocabulary } from "./vocabulary.ts";

/** How firmly two tokens are parted, as in `a1`, `a-1`, `a 1` and `a, 1`. */
export const GAP = { none: 0, mark: 1, space: 2, comma: 3 } as const;

export const HEADINGS = { right: [1, 0], down: [0, 1], left: [-1, 0], up: [0, -1] } as const;
const DIRECTIONS = ["right", "down", "left", "up"] as const;

type Meaning =
  | { readonly kind: "letter"; readonly letter: string }
  | { readonly kind: "direction"; readonly heading: Heading }
  | { readonly kind: "name"; readonly name: ShipName }
  /** A `foreign` letter is no column. A `word` is in no vocabulary, and may be someone's name for a ship. */
  | { readonly kind: "number" | "foreign" | "word" | "junk" };

export type Token = Meaning & {
  /** As it was typed. */
  readonly text: string;
  /** The punctuation before it, and what that comes to: a `GAP`, and whether it has a dash or the like. */
  readonly before: string;
  readonly gap: number;
  readonly isLinked: boolean;
};

/** The words that say no more than a mark does. */
const FILLERS: Partial<Record<Term, string>> = { to: "-", and: ",", column: " ", ignored: " " };

const ARROWS = { right: "→⇒⇨⟶➡➔➜➝➞⮕▶👉", down: "↓⇓⇩⬇▼🔽👇", left: "←⇐⇦⟵⬅◀👈", up: "↑⇑⇧⬆▲🔼👆" };
const ARROW = `[${Object.values(ARROWS).join("")}]`;
const CELL = String.raw`(?:\p{L}\d+|\d+\p{L})`;

/** Midway between two cells, an arrow joins them: unless the next ship has one too, as in `a1 → a3 → g2 ↓`. */
const JOINING_ARROW = new RegExp(
  String.raw`(?<=${CELL})(?<!${ARROW}\s*${CELL})(\s*)${ARROW}\1(?=${CELL}(?!\d|\s*${ARROW}))`,
  "gu",
);

/** Whatever else joins a ship's ends: any dash, a tilde, dots, or an arrow from Unicode's blocks of them. */
const LINK = /[\p{Dash}~>─━←-⇿➔-➾⟰-⟿⤀-⥿⬀-⬑⭠-⮯\u{1f800}-\u{1f8ff}]|\.\./u;
const LIST_NUMBER = /(?<!\S)(\d{1,2})[.)](?=\s)/g;

/** A known phrase, a number, a run of letters or a single mark. */
interface Piece {
  readonly text: string;
  readonly term: Term | undefined;
  /** Whether a digit touches it or, if it is a number, a letter comes just before it. */
  readonly isGlued: boolean;
}

export function tokenize(typed: string, vocabularies: readonly Vocabulary[]): Token[] {
  const { pattern, termOf } = lexiconOf(vocabularies);
  const text = tidy(typed);
  const pieces = Array.from(folded(text).matchAll(pattern), ({ 0: found, 1: phrase, index }): Piece => {
    const [previous, next] = [text.charAt(index - 1), text.charAt(index + found.length)];
    return {
      text: text.slice(index, index + found.length),
      term: phrase ? termOf(phrase) : DIRECTIONS.find((each) => ARROWS[each].includes(found)),
      isGlued: /^\d/.test(found) ? /\p{L}/u.test(previous) : /\d/.test(previous + next),
    };
  });
  const solid = pieces.filter((piece) => !markOf(piece));
  const words = pieces.filter((piece) => piece.term || !markOf(piece));
  const columns = words.filter((piece, at) => isLetter(piece) && words[at - 1]?.term === "column");

  const tokens: Token[] = [];
  let before = "";
  for (const piece of pieces) {
    const mark = markOf(
      mayBeWord(solid, solid.indexOf(piece), columns) ? { ...piece, term: termOf(piece.text) } : piece,
    );
    before += mark ?? "";
    for (const [part, meaning] of mark ? [] : meaningsOf(piece)) {
      tokens.push({ ...meaning, text: part, before, gap: gapOf(before), isLinked: LINK.test(before) });
      before = "";
    }
  }
  return tokens;
}

/** Drops what is pasted round the notation, and redraws arrows that are made of two marks. */
function tidy(typed: string): string {
  const text = plainText(typed)
    .replace(/^\W*\/battleship\s+(?:place|fire)\b/i, "")
    .replace(/<[-=]>/g, "-")
    .replace(/[=\p{Dash}]>/gu, "→")
    .replace(/<[=\p{Dash}]/gu, "←")
    .replace(JOINING_ARROW, "$1-$1");
  // `1. ha1 2. ha3`: only numbers that open the text and count up from one are no rows.
  const numbers = [...text.matchAll(LIST_NUMBER)];
  const isList =
    numbers.length > 1 &&
    text.search(/\w/) === numbers[0]!.index &&
    numbers.every((match, index) => Number(match[1]) === index + 1);
  return isList ? text.replace(LIST_NUMBER, ",") : text;
}

function markOf({ text, term }: Piece): string | undefined {
  return term ? FILLERS[term] : /^[\p{P}\p{S}\p{Z}\p{Cc}]$/u.exec(text)?.[0];
}

function isLetter({ text, isGlued }: Piece): boolean {
  return /^\p{L}$/u.test(text) && !isGlued;
}

/**
 * One letter can be a word, as in Spanish `a1 a e1`, unless a row beside it needs it for a column. It does not if
 * one of the `columns` that are called so stands by, as in Portuguese `coluna A e linha 3`.
 */
function mayBeWord(pieces: readonly Piece[], at: number, columns: readonly Piece[]): boolean {
  const [previous, piece, next] = [pieces[at - 1], pieces[at], pieces[at + 1]];
  if (!piece || !next || !isLetter(piece) || columns.includes(piece)) return false;
  const isRow = (each: Piece | undefined): boolean => !!each && /^\d/.test(each.text) && !each.isGlued;
  return columns.some((each) => each === previous || each === next) || (!isRow(previous) && !isRow(next));
}

function meaningsOf({ text, term, isGlued }: Piece): [string, Meaning][] {
  const direction = DIRECTIONS.find((each) => each === term);
  if (direction) return [[text, { kind: "direction", heading: HEADINGS[direction] }]];
  if (term) return [[text, { kind: "name", name: term as ShipName }]];
  if (/^\d/.test(text)) return [[text, { kind: "number" }]];

  // Directions and columns run together, as in `h1vha1`. Any one letter may be meant for a column.
  const letters = Array.from(text);
  const latin = letters.map((letter) => latinLetter(letter) ?? letter).join("");
  if (/^[hv]?\p{L}$/u.test(latin) || (isGlued && /^(?:[a-jv]{2,4}|\p{L}[hv])$/u.test(latin)))
    return letters.map((each) => {
      const letter = latinLetter(each);
      return [each, letter ? { kind: "letter", letter } : { kind: "foreign" }];
    });
  return [[text, { kind: letters.length > 1 && !isGlued ? "word" : "junk" }]];
}

function gapOf(marks: string): number {
  if (/[,;|\n\r、]|[./]\s/.test(marks)) return GAP.comma;
  return marks === "" ? GAP.none : /[\s/]/.test(marks) ? GAP.space : GAP.mark;
}
