import fc from "fast-check";
import type { Ship } from "../../../src/game/board/fleet.ts";
import { type Cell, columnName, columnOf, rowName, rowOf } from "../../../src/game/board/grid.ts";
import { pick, seededRandom } from "../../../src/game/random.ts";
import { parseCells } from "../../../src/game/notation/cell.ts";
import { parseFleet } from "../../../src/game/notation/fleet.ts";
import { VOCABULARIES } from "../../../src/render/text/say.ts";

export const readFleet = (rules, text) => parseFleet(rules, text, VOCABULARIES);
export const readCells = (size, text) => parseCells(size, text, VOCABULARIES);

type Choose = <T>(options: readonly T[]) => T;

/** Someone who makes a seeded choice wherever there are several ways to type a thing. */
export const typist = fc.nat().map((seed): Choose => {
  const random = seededRandom(seed);
  return (options) => pick(random, options);
});

export const JUNK = ["oops", "hello", "bad", "x", "42", "é", "船", "ж"];

const SCRAPS = [
  ..."a b c e h h h v j k 0 1 2 3 5 8 10 99 - → ↓ , ; to down left sub".split(" "),
  " ",
  " ",
  "\n",
  "\u200b",
  "\ud83d",
  "constructor",
];

/** Any Unicode, or scraps of notation, which get much further into the parser. */
export const anyText = (scraps: number) =>
  fc.oneof(
    fc.string({ unit: "binary", maxLength: scraps, size: "max" }),
    fc.string({ unit: fc.constantFrom(...SCRAPS), maxLength: scraps, size: "max" }),
  );

export function spellCell(choose: Choose, size: number, cell: Cell, joint = "") {
  const row = rowName(rowOf(cell));
  const parts = [
    columnName(columnOf(cell)),
    choose([row, row, size === 10 && row === "10" ? "0" : `0${row}`]),
  ];
  return choose([parts, parts, parts.toReversed()]).join(joint);
}

export function spellRange(choose: Choose, size: number, { cells }: Ship) {
  const ends = [...new Set([cells[0]!, cells.at(-1)!])].map((cell) => spellCell(choose, size, cell));
  return choose([ends, ends.toReversed()]).join(choose(["-", "–", " — ", "→", " -> ", " to ", "..", "~"]));
}

export function spellPlacement(choose: Choose, size: number, { cells }: Ship) {
  const cell = spellCell(choose, size, cells[0]!);
  if (cells.length === 1 && choose([true, false])) return cell;
  const isAcross = rowOf(cells[0]!) === rowOf(cells.at(-1)!);
  const parts = [
    cell,
    choose(isAcross ? ["h", "h", "across", "horizontal"] : ["v", "v", "down", "vertical"]),
  ];
  // Spaced off, a direction that a one-cell ship does not need could as well be its neighbour's.
  return choose([parts, parts.toReversed()]).join(cells.length === 1 ? "" : choose(["", " "]));
}

const WRAPPERS = ["", "", "“”", "''", "``", "()", "[]", "«»", " .", "\n\n", "**"];
const fullWidth = (text: string) =>
  text.replace(/[!-~]/g, (character) => String.fromCharCode(character.charCodeAt(0) + 0xfee0));

/** The same text, after a phone's keyboard and a paste. */
export function disguised(choose: Choose, text: string) {
  const typed = Array.from(text, (character) => {
    const cased = choose([character.toLowerCase(), character.toUpperCase()]);
    return choose([cased, cased, cased, fullWidth(cased), `${cased}\u200b`, cased.replace(" ", "\u00a0")]);
  });
  const wrapper = choose(WRAPPERS);
  return wrapper.charAt(0) + typed.join("") + wrapper.charAt(1);
}
