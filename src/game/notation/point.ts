import { MAX_SIZE } from "../board/grid.ts";
import type { Token } from "./tokens.ts";

/** A cell as it was typed, counted from 0. It may lie off the grid. */
export interface Point {
  readonly column: number;
  readonly row: number;
}

/** No grid reaches this row, and capping there keeps a long run of digits finite. */
const FAR_ROW = 1e9;

export function columnFrom(letter: string): number {
  return letter.charCodeAt(0) - "a".charCodeAt(0);
}

export function rowFrom(size: number, digits: string): number {
  return digits === "0" && size === MAX_SIZE ? size - 1 : Math.min(Number(digits) - 1, FAR_ROW);
}

/** The point that two tokens name from `start`, in either order. */
export function pointAt(size: number, tokens: readonly Token[], start: number): Point | undefined {
  const pair = tokens.slice(start, start + 2);
  const letter = pair.find((token) => token.kind === "letter");
  const number = pair.find((token) => token.kind === "number");
  return letter && number && { column: columnFrom(letter.letter), row: rowFrom(size, number.digits) };
}

export function isLine(size: number, line: number): boolean {
  return line >= 0 && line < size;
}
