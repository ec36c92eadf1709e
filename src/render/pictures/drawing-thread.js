// What the drawing thread runs. It is JavaScript, since Node.js 20 cannot start a thread from TypeScript.
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { Resvg } from "@resvg/resvg-js";

// resvg frees a bitmap only when it is collected, and the collector cannot see that each takes over a megabyte.
setFlagsFromString("--expose-gc");
/** @type {(options: { type: "minor" }) => void} */
const collectGarbage = runInNewContext("gc");

/**
 * @param {{ svg: string, width: number }} picture
 * @returns {Uint8Array}
 */
export function png({ svg, width }) {
  const bytes = render(svg, width).asPng();
  collectGarbage({ type: "minor" });
  return bytes;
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
