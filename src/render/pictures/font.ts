import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

// The part of opentype.js that is used. Its published types would declare the browser's globals everywhere.

export interface Letterform {
  readonly advanceWidth: number;
  getPath(x: number, y: number, size: number): { toPathData(decimals: number): string };
}

interface Font {
  /** 0 for a character that the font lacks. */
  charToGlyphIndex(character: string): number;
  charToGlyph(character: string): Letterform;
  getKerningValue(left: Letterform, right: Letterform): number;
}

const require = createRequire(import.meta.url);
const opentype: { parse(file: ArrayBuffer, options: { lowMemory: boolean }): Font } = require("opentype.js");
const file = readFileSync(require.resolve("@expo-google-fonts/russo-one/400Regular/RussoOne_400Regular.ttf"));

/** Russo One, under the SIL Open Font License. */
export const font = opentype.parse(new Uint8Array(file).buffer, { lowMemory: true });

/** In the font's own units. */
export const EM = 1000;
export const CAPITALS = 700;
