import type { Ruleset } from "../board/rules.ts";
import { flawOf, type Phrase, phrasesAt } from "./phrases.ts";
import { GAP, type Token } from "./tokens.ts";

/** One way to cut the tokens into phrases. */
export type Reading = readonly Phrase[];

/** Text with more readings than this is not worth trying: it needs commas. */
export const MAX_READINGS = 500;

/**
 * The readings of as many tokens as can be read: those with a phrase for each ship or, failing that, with the nearest
 * number. An `h` may be a column, or the direction of the ship before it or after it, so where the spacing does not
 * set the ships apart, only the whole text tells which.
 */
export function readingsOf(rules: Ruleset, tokens: readonly Token[]): Reading[] {
  const wanted = rules.ships.length;
  const all = tokens
    .flatMap((_, start) => phrasesAt(rules.size, tokens, start))
    .filter((phrase) => !isTorn(tokens, phrase));
  const reached = new Set([0]);
  for (const { start, end } of all) if (reached.has(start)) reached.add(end);
  const readBy = (isAllowed: (phrase: Phrase) => boolean): Reading[] =>
    cuts(all.filter(isAllowed), Math.max(...reached), wanted);

  const spaced = readBy((phrase) => innerGap(tokens, phrase) < outerGap(tokens, phrase));
  if (spaced[0] && spaced[0].length <= wanted) return spaced;
  // Spaced as too many ships, it may be their ends with nothing between them: `a1 e1 a3 d3`.
  const loose = readBy((phrase) => !flawOf(phrase));
  return loose[0]?.length === wanted
    ? loose
    : ([spaced, loose].find(([first]) => first) ?? readBy(() => true));
}

/** The chains of phrases that end at `last`, and are as near as can be to `wanted` long. */
function cuts(phrases: readonly Phrase[], last: number, wanted: number): Reading[] {
  // How many phrases the text from each token on can make, so that the search meets no dead end.
  const counts = Array.from({ length: last + 1 }, (_, start) => new Set(start === last ? [0] : []));
  for (const { start, end } of phrases.toReversed())
    for (const count of counts[end] ?? []) counts[start]!.add(count + 1);

  const [nearest] = [...counts[0]!].toSorted((a, b) => Math.abs(a - wanted) - Math.abs(b - wanted));
  const found: Reading[] = [];
  const extend = (reading: Reading, from: number, left: number): void => {
    if (left === 0) found.push(reading);
    for (const phrase of phrases)
      if (
        phrase.start === from &&
        counts[phrase.end]?.has(left - 1) &&
        found.length <= (nearest === wanted ? MAX_READINGS : 0)
      )
        extend([...reading, phrase], phrase.end, left - 1);
  };
  if (nearest !== undefined) extend([], 0, nearest);
  return found;
}

/** The index of the first token that a reading leaves out. */
export function endOf(reading: Reading): number {
  return reading.at(-1)?.end ?? 0;
}

function innerGap(tokens: readonly Token[], { start, end }: Phrase): number {
  return Math.max(...tokens.slice(start + 1, end).map(({ gap }) => gap));
}

function outerGap(tokens: readonly Token[], { start, end }: Phrase): number {
  return Math.min(start > 0 ? tokens[start]!.gap : Infinity, tokens[end]?.gap ?? Infinity);
}

/** Whether a phrase takes the `h` of `a1 ha3` for A1, or one end of `a1-c1` for a ship. */
function isTorn(tokens: readonly Token[], phrase: Phrase): boolean {
  const { start, end } = phrase;
  if (outerGap(tokens, phrase) === GAP.none && innerGap(tokens, phrase) >= GAP.space) return true;
  // With a dash on both sides, cells are an item in a list.
  const isBare =
    phrase.headings.length === 0 && !tokens.slice(start + 1, end).some(({ isLinked }) => isLinked);
  return isBare && start > 0 && end < tokens.length && tokens[start]!.isLinked !== tokens[end]!.isLinked;
}
