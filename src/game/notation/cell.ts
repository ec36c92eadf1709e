import { type Cell, cellAt, MAX_SIZE } from "../board/grid.ts";
import type { CellFault, LetterFault } from "../views/refusals.ts";
import { accept, refuse, type Result } from "../result.ts";
import { letterFault } from "./alphabets.ts";
import { GAP, type Token, tokenize } from "./tokens.ts";
import type { Vocabulary } from "./vocabulary.ts";

/** A cell as it was typed, counted from 0. It may lie off the grid. */
export interface Point {
  readonly column: number;
  readonly row: number;
}

export function columnFrom(letter: string): number {
  return letter.charCodeAt(0) - "a".charCodeAt(0);
}

export function rowFrom(size: number, digits: string): number {
  return digits === "0" && size === MAX_SIZE
    ? size - 1
    : Math.min(Number(digits) - 1, Number.MAX_SAFE_INTEGER);
}

/** The point that two tokens name from `start`, in either order. */
export function pointAt(size: number, tokens: readonly Token[], start: number): Point | undefined {
  const pair = tokens.slice(start, start + 2);
  const letter = pair.find((token) => token.kind === "letter");
  const number = pair.find((token) => token.kind === "number");
  return letter && number && { column: columnFrom(letter.letter), row: rowFrom(size, number.text) };
}

export function gridFault(size: number, point: Point): CellFault | undefined {
  const [hasColumn, hasRow] = [point.column, point.row].map((line) => line >= 0 && line < size);
  if (hasColumn) return hasRow ? undefined : { why: "no-such-row" };
  return { why: hasRow ? "no-such-column" : "outside-grid" };
}

/** The fault of another alphabet's letter that stands where a column would: beside a row that has none. */
export function foreignColumn(tokens: readonly Token[]): LetterFault | undefined {
  const isRow = (at: number): boolean => tokens[at]?.kind === "number";
  const isBareRow = (at: number): boolean => isRow(at) && (at === 0 || tokens[at]!.gap !== GAP.none);
  const letter = tokens.find(({ kind }, at) => kind === "foreign" && (isRow(at + 1) || isBareRow(at - 1)));
  return letter && letterFault(letter.text);
}

/** A shot has no direction, so an arrow beside it is only decoration. */
export function shotTokens(text: string, vocabularies: readonly Vocabulary[]): Token[] {
  return tokenize(text, vocabularies).filter(
    (token) => token.kind !== "direction" || /\p{L}/u.test(token.text),
  );
}

/** One or more cells, as for a salvo. A range, such as `a1-a3`, is every cell in it. */
export function parseCells(
  size: number,
  text: string,
  vocabularies: readonly Vocabulary[],
): Result<Cell[], CellFault> {
  const tokens = shotTokens(text, vocabularies);
  const isTwoNumbers = tokens.length === 2 && tokens.every(({ kind }) => kind === "number");
  // With a dash on its other side too, a cell is part of a list.
  const isLinked = (at: number): boolean => at > 0 && (tokens[at]?.isLinked ?? false);
  const cells: Cell[] = [];
  for (let at = 0; at === 0 || at < tokens.length; at += 2) {
    const point = pointAt(size, tokens, at);
    if (!point) return refuse(foreignColumn(tokens) ?? { why: isTwoNumbers ? "two-numbers" : "not-a-cell" });
    const fault = gridFault(size, point);
    if (fault) return refuse(fault);
    if (isLinked(at) && !isLinked(at - 2) && !isLinked(at + 2))
      cells.push(...cellsBetween(pointAt(size, tokens, at - 2)!, point));
    cells.push(cellAt(point.column, point.row));
  }
  return accept(cells);
}

/** In cells, both ends included. A diagonal has no length. */
export function lengthBetween(from: Point, to: Point): number | undefined {
  const [across, down] = [Math.abs(to.column - from.column), Math.abs(to.row - from.row)];
  return across > 0 && down > 0 ? undefined : across + down + 1;
}

function cellsBetween(from: Point, to: Point): Cell[] {
  const step = cellAt(Math.sign(to.column - from.column), Math.sign(to.row - from.row));
  const length = (lengthBetween(from, to) ?? 0) - 2;
  return Array.from({ length }, (_, index) => cellAt(from.column, from.row) + step * (index + 1));
}
