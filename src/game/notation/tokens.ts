import type { Heading } from "../board/grid.ts";
import type { ShipName } from "../board/rules.ts";
import { ARROWS, DIRECTION_WORDS, FILLERS, LINK, SHIP_NAMES } from "./words.ts";

/** How firmly two tokens are parted, as in `a1`, `a-1`, `a 1` and `a; 1`. */
export const GAP = { none: 0, mark: 1, space: 2, stop: 3 } as const;

type Meaning =
  | { readonly kind: "letter"; readonly letter: string }
  | { readonly kind: "number"; readonly digits: string }
  | { readonly kind: "direction" | "arrow"; readonly heading: Heading }
  | { readonly kind: "name"; readonly name: ShipName }
  | { readonly kind: "junk" };

export type Token = Meaning & {
  /** Its offset in the text. */
  readonly at: number;
  /** What parts it from the token before, as a `GAP`. */
  readonly gap: number;
  /** Whether that gap holds a dash or the like. */
  readonly linked: boolean;
};

const RUN = /\d+|[a-zA-Z]+|./gsu;
const PUNCTUATION = /^[\p{P}\p{S}\p{Z}\p{Cc}]$/u;
const WORDS = [...DIRECTION_WORDS.keys(), ...SHIP_NAMES.keys()].toSorted((a, b) => b.length - a.length);
const WORD_OR_LETTER = new RegExp(`${WORDS.join("|")}|to|.`, "g");

/** Splits tidied text. Punctuation makes no token: it only sets the gap before the next. */
export function tokenize(text: string): Token[] {
  const tokens: Token[] = [];
  let between = "";
  for (const run of text.matchAll(RUN)) {
    let at = run.index;
    for (const piece of piecesOf(run[0])) {
      const meaning = meaningOf(piece);
      if (meaning) tokens.push({ ...meaning, at, gap: gapOf(between), linked: LINK.test(between) });
      between = meaning ? "" : between + (FILLERS.get(piece) ?? piece);
      at += piece.length;
    }
  }
  return tokens;
}

/** Letters run together when spaces are left out (`a1toe1`, `g2downha3`), but `hello` holds no `h`. */
function piecesOf(run: string): string[] {
  if (!/^[a-zA-Z]/.test(run)) return [run];
  const word = run.toLowerCase();
  if (FILLERS.has(word)) return [word];
  const pieces = word.match(WORD_OR_LETTER) ?? [];
  // Any letter may be meant for a column, alone or after a direction, and is then refused as off the grid.
  return /^[hv]?.$/.test(word) || pieces.every((piece) => !/^[k-uw-z]$/.test(piece)) ? pieces : [word];
}

function meaningOf(piece: string): Meaning | undefined {
  if (/^\d/.test(piece)) return { kind: "number", digits: piece };
  if (/^[a-z]$/.test(piece)) return { kind: "letter", letter: piece };
  const heading = DIRECTION_WORDS.get(piece) ?? ARROWS.get(piece);
  if (heading) return { kind: ARROWS.has(piece) ? "arrow" : "direction", heading };
  const name = SHIP_NAMES.get(piece);
  if (name) return { kind: "name", name };
  return FILLERS.has(piece) || PUNCTUATION.test(piece) ? undefined : { kind: "junk" };
}

function gapOf(between: string): number {
  if (between === "") return GAP.none;
  if (/[;|\n\r]|[,./]\s/.test(between) && !LINK.test(between)) return GAP.stop;
  // A bare comma parts ships as often as it joins their parts, so it ranks with a space.
  return /[\s,/、]/.test(between) ? GAP.space : GAP.mark;
}
