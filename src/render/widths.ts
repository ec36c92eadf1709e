// How wide words are on a phone. The figures are those of the playground's, which the Chromium tests measure.

const WIDTHS: readonly (readonly [RegExp, number])[] = [
  [/[\p{M}\p{Cf}]/u, 0],
  [/[\sijlI.,:!'’·]/, 4.5],
  [/[mwMW@]/, 15],
  [/[A-Z]/, 12],
  [/[ -\u00ff▮]/, 8.8],
  [/[а-яё]/, 10],
  [/[\u0100-\u058f–]/, 13],
];
const GRAPHEMES = new Intl.Segmenter();
const WIDEST = 22;
const COMMON = Array.from({ length: 0x460 }, (_, code) => measure(String.fromCharCode(code)));

function measure(character: string): number {
  return WIDTHS.find(([pattern]) => pattern.test(character))?.[1] ?? WIDEST;
}

/** In px, in bold type, which is the wider. */
export function widthOf(words: string): number {
  let width = 0;
  for (const character of words) width += COMMON[character.charCodeAt(0)] ?? measure(character);
  return width;
}

/** Words cut to a width in px, between two letters. */
export function clipped(words: string, room: number): string {
  if (widthOf(words) <= room) return words;
  let kept = "";
  for (const segment of graphemesOf(words)) {
    if (kept !== "" && widthOf(`${kept}${segment}…`) > room) return `${kept.trimEnd()}…`;
    kept += segment;
  }
  return kept;
}

export function graphemesOf(words: string): string[] {
  return Array.from(GRAPHEMES.segment(words), ({ segment }) => segment);
}
