// What the drawing thread runs. It is JavaScript, since Node.js 20 cannot start a thread from TypeScript.
import { createRequire } from "node:module";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { Resvg } from "@resvg/resvg-js";

/**
 * The part of gifenc that is used. It has no published types.
 * @type {{
 *   nearestColorIndex: (palette: number[][], colour: number[]) => number,
 *   GIFEncoder: (options: { auto: boolean }) => {
 *     writeHeader: () => void,
 *     writeFrame: (indexes: Uint8Array, width: number, height: number, options: object) => void,
 *     bytes: () => Uint8Array,
 *   },
 * }}
 */
const { nearestColorIndex, GIFEncoder } = createRequire(import.meta.url)("gifenc");

/** GIF's code for leaving a frame in place under the next. */
const KEEP_FRAME = 1;
/** Scratch space for a frame: the pixels before it, and each pixel's place in its palette. */
let [before, indexes] = [new Int32Array(), new Uint8Array()];

// resvg frees a bitmap only when it is collected, and the collector cannot see that each takes over a megabyte.
setFlagsFromString("--expose-gc");
/** @type {(options: { type: "minor" | "major" }) => void} */
const collectGarbage = runInNewContext("gc");
const MAJOR_EVERY = 8;
let bitmaps = 0;

/** A minor collection is quick, but leaves whatever has outlived one before, such as an SVG. */
function freeBitmap() {
  collectGarbage({ type: ++bitmaps % MAJOR_EVERY === 0 ? "major" : "minor" });
}

/**
 * @param {{ svg: string, width: number }} picture
 * @returns {Uint8Array}
 */
export function png({ svg, width }) {
  const bytes = render(svg, width).asPng();
  freeBitmap();
  return bytes;
}

/**
 * The bytes of one frame of a GIF, after the file's header if it is the first. A frame holds only the pixels that
 * differ from `shown`, which it brings up to date, and the rest of it is transparent.
 * @param {{ patches: import("./film.ts").Patch[], ms: number, shown: Int32Array, width: number, isFirst: boolean }} frame
 * @returns {Uint8Array}
 */
export function gifFrame({ patches, ms, shown, width, isFirst }) {
  if (before.length !== shown.length)
    [before, indexes] = [new Int32Array(shown.length), new Uint8Array(shown.length)];
  before.set(shown);
  for (const patch of patches) {
    lay(patch, shown, width);
    freeBitmap();
  }

  /** @type {Map<number, number>} */
  const counts = new Map();
  for (let at = 0; at < shown.length; at++) {
    const colour = shown[at] ?? 0;
    if (colour !== before[at]) counts.set(colour, (counts.get(colour) ?? 0) + 1);
  }
  // gifenc's own palettes are averages, which would leave a stain wherever flat water is painted again.
  const commonest = [...counts].toSorted(([, a], [, b]) => b - a).map(([colour]) => colour);
  const palette = commonest.slice(0, 255).map(rgbOf);
  const indexOf = new Map(
    commonest.map((colour, rank) => [
      colour,
      1 + (rank < 255 ? rank : nearestColorIndex(palette, rgbOf(colour))),
    ]),
  );
  for (let at = 0; at < shown.length; at++)
    indexes[at] = shown[at] === before[at] ? 0 : (indexOf.get(shown[at] ?? 0) ?? 0);

  const gif = GIFEncoder({ auto: false });
  if (isFirst) gif.writeHeader();
  gif.writeFrame(indexes, width, shown.length / width, {
    first: isFirst,
    palette: [[0, 0, 0], ...palette],
    // Colour 0.
    transparent: true,
    dispose: KEEP_FRAME,
    delay: ms,
  });
  return gif.bytes();
}

/** @param {number} colour Four bytes of RGBA, read as a little-endian number. */
function rgbOf(colour) {
  return [colour & 255, (colour >> 8) & 255, (colour >> 16) & 255];
}

/**
 * Draws a patch on `shown`, whose rows are `stride` pixels long.
 * @param {import("./film.ts").Patch} patch
 * @param {Int32Array} shown
 * @param {number} stride
 */
function lay({ svg, left, top, width }, shown, stride) {
  const { buffer, byteOffset, length } = render(svg, width).pixels;
  const pixels = new Int32Array(buffer, byteOffset, length / 4);
  for (let row = 0; row < pixels.length / width; row++)
    shown.set(pixels.subarray(row * width, (row + 1) * width), (top + row) * stride + left);
}

/**
 * @param {string} svg
 * @param {number} width
 */
function render(svg, width) {
  return new Resvg(svg, {
    fitTo: { mode: "width", value: width },
    font: { loadSystemFonts: false },
  }).render();
}
