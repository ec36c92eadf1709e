import { CAPITALS, EM, font, type Letterform } from "./font.ts";
import { at, shape, type Svg, tag } from "./svg.ts";

/** Words, or wordings in order of preference. The first that fits is drawn, or else the last, cut short. */
export type Words = string | readonly string[];

export interface Lettering {
  readonly x: number;
  /** The middle of the capitals. */
  readonly y: number;
  readonly size: number;
  readonly fill: string;
  readonly align?: keyof typeof ALIGN;
  /** Longer words are made smaller to fit, and then cut short. */
  readonly room?: number;
}

const ALIGN = { start: 0, middle: 0.5, end: 1 };
/** Words shrink to this share of their size, and a large heading on down to the size of ordinary words. */
const SMALLEST = { share: 0.62, size: 28 };

const outlines = new Map<Letterform, string>();

function outlineOf(glyph: Letterform): string {
  if (!outlines.has(glyph)) outlines.set(glyph, glyph.getPath(0, 0, EM).toPathData(0));
  return outlines.get(glyph)!;
}

/** What the font can draw of a wording. It has Latin and Cyrillic. */
export function spelt(wording: string): string {
  const has = (character: string): boolean =>
    font.charToGlyphIndex(character) > 0 && !/\p{C}/u.test(character);
  // An accent that the font lacks leaves its letter readable.
  const kept = Array.from(
    wording.normalize("NFKC").replaceAll("−", "–").replaceAll(/\s/g, " "),
    (character) =>
      [character, /\p{L}/u.test(character) ? character.normalize("NFD").charAt(0) : character].find(has),
  );
  return kept.join("").replaceAll(/ +/g, " ").trim();
}

function setInLine(text: string): { letters: Svg[]; width: number } {
  const glyphs = Array.from(text, (character) => font.charToGlyph(character));
  let width = 0;
  const letters = glyphs.map((glyph, index) => {
    if (index > 0) width += font.getKerningValue(glyphs[index - 1]!, glyph);
    const letter = shape(outlineOf(glyph), "inherit", { transform: `translate(${width})` });
    width += glyph.advanceWidth;
    return letter;
  });
  return { letters, width };
}

/** One line of words as outlines, which need no font where the picture is rasterised. */
export function lettering(
  words: Words,
  { x, y, size, fill, align = "start", room = Infinity }: Lettering,
): Svg {
  const smallest = Math.min(size * SMALLEST.share, SMALLEST.size);
  const fits = (text: string): boolean =>
    room === Infinity || (setInLine(text).width * smallest) / EM <= room;
  const wordings = [words].flat().map(spelt);
  let text = wordings.find(fits) ?? wordings.at(-1)!;
  while (!fits(text) && text.length > 2) text = `${text.replace(/…$/, "").slice(0, -1).trimEnd()}…`;
  const { letters, width } = setInLine(text);
  const scale = Math.min(size / EM, room / width);
  return at(x - width * scale * ALIGN[align], y + (CAPITALS * scale) / 2, scale, tag("g", { fill }, letters));
}
