import { CAPITALS, EM, font, type Glyph } from "./font.ts";
import { at, shape, type Svg, tag } from "./svg.ts";

/** Words, or wordings in order of preference. The first that the font can spell is drawn, or else none. */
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
const SMALLEST = 0.62;

const outlines = new Map<Glyph, string>();

function outlineOf(glyph: Glyph): string {
  if (!outlines.has(glyph)) outlines.set(glyph, glyph.getPath(0, 0, EM).toPathData(0));
  return outlines.get(glyph)!;
}

/** The font has Latin and Cyrillic. Emoji and ornaments can be left out of a name, but letters cannot. */
function spelling(wording: string): string {
  const kept = Array.from(wording.normalize("NFKC").replaceAll("−", "–"), (character) => {
    if (font.charToGlyphIndex(character) > 0 && !/\p{C}/u.test(character)) return character;
    // An accent that the font lacks leaves its letter readable.
    const bare = character.normalize("NFD").charAt(0);
    if (!/[\p{L}\p{N}]/u.test(character)) return /\s/.test(character) ? " " : "";
    return font.charToGlyphIndex(bare) > 0 ? bare : undefined;
  });
  return kept.includes(undefined) ? "" : kept.join("").replaceAll(/ +/g, " ").trim();
}

/** What will be drawn for these words. */
export function spelt(words: Words): string {
  return [words].flat().map(spelling).find(Boolean) ?? "";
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
  let text = spelt(words);
  let { letters, width } = setInLine(text);
  while ((width * size * SMALLEST) / EM > room && text.length > 1) {
    text = text.slice(0, -1).trimEnd();
    ({ letters, width } = setInLine(`${text}…`));
  }
  const scale = Math.min(size / EM, room / width);
  return at(x - width * scale * ALIGN[align], y + (CAPITALS * scale) / 2, scale, tag("g", { fill }, letters));
}
