import type { Heading } from "../board/grid.ts";
import { type Ruleset, RULESETS, type ShipName } from "../board/rules.ts";
import { columnFrom, type Point, pointAt, rowFrom } from "./point.ts";
import { GAP, type Token } from "./tokens.ts";
import { DOWN, RIGHT, SHIPS_BY_LETTER } from "./words.ts";

/** What a run of tokens says of one ship. */
export interface Phrase {
  readonly start: number;
  /** The index of the token after it. */
  readonly end: number;
  readonly from: Point;
  /** The ship's other end, in a range. */
  readonly to?: Point;
  /** A range with nothing to join its cells (`a1 e1`), which may as well be separate ships. */
  readonly loose?: boolean;
  /** Two of them contradict each other. */
  readonly headings: readonly Heading[];
  /** The ship that it names in full, or else by letter. */
  readonly name?: ShipName;
  /** What it adds to that: the ship's letter, and numbers such as its length. */
  readonly letter?: ShipName;
  readonly numbers?: readonly number[];
}

const LONGEST_SHIP = Math.max(
  ...Object.values(RULESETS).flatMap(({ ships }) => ships.map(({ length }) => length)),
);

/**
 * Every phrase that could begin at `start`; `reading.ts` chooses among them.
 *
 *     phrase = note… body note…
 *     note   = name | ship's letter | number
 *     body   = [direction] place [direction]
 *     place  = cell [link] cell | cell link row | cell cell cell… | cell
 */
export function phrasesAt(size: number, tokens: readonly Token[], start: number): Phrase[] {
  return notesAt(tokens, { end: start }).flatMap(({ end, ...notes }) =>
    bodiesAt(size, tokens, end).flatMap((body) => notesAt(tokens, { ...body, ...notes, start })),
  );
}

type Noted = Pick<Phrase, "end" | "name" | "letter" | "numbers">;

/** What has been read so far, and that with each further note. */
function notesAt<T extends Noted>(tokens: readonly Token[], noted: T): (T & Noted)[] {
  const { end, name, letter, numbers = [] } = noted;
  const token = tokens[end];
  const more = (note: Partial<Noted>): T[] => notesAt(tokens, { ...noted, ...note, end: end + 1 });
  if (token?.kind === "name") return [noted, ...(name === letter ? more({ name: token.name }) : [])];
  if (!token || isInCell(tokens, end)) return [noted];
  if (token.kind === "number" && token.digits.length === 1 && numbers.length < 2)
    return [noted, ...more({ numbers: [...numbers, Number(token.digits)] })];
  const lettered = token.kind === "letter" && !letter ? SHIPS_BY_LETTER.get(token.letter) : undefined;
  return [noted, ...(lettered ? more({ letter: lettered, name: name ?? lettered }) : [])];
}

/** A letter or a number that touches another, or follows a dash, is never a note. */
function isInCell(tokens: readonly Token[], at: number): boolean {
  const touches = (other: number): boolean =>
    tokens[Math.max(at, other)]?.gap === GAP.none && ["letter", "number"].includes(tokens[other]?.kind ?? "");
  return touches(at - 1) || touches(at + 1) || (tokens[at]!.linked && tokens[at]!.gap < GAP.space);
}

function bodiesAt(size: number, tokens: readonly Token[], start: number): Phrase[] {
  const before = headingOf(tokens[start]);
  const led = before
    ? placesAt(size, tokens, start + 1).map((place) => ({ ...place, start, headings: [before] }))
    : [];
  return [...led, ...placesAt(size, tokens, start)].flatMap((body) => {
    const after = headingOf(tokens[body.end]);
    if (!after || body.headings.includes(after)) return [body];
    return [body, { ...body, end: body.end + 1, headings: [...body.headings, after] }];
  });
}

function headingOf(token: Token | undefined): Heading | undefined {
  if (token?.kind === "direction" || token?.kind === "arrow") return token.heading;
  if (token?.kind !== "letter") return undefined;
  return token.letter === "h" ? RIGHT : token.letter === "v" ? DOWN : undefined;
}

/** A `v` is always a direction, or `h6v` could be a ship that lies across from V6. */
function cellFrom(size: number, tokens: readonly Token[], start: number): Point | undefined {
  const [before, first, second, next] = [-1, 0, 1, 2].map((offset) => tokens[start + offset]);
  // In `Cruiser 2 hh3`, the number goes with the name.
  if (
    before?.kind === "name" &&
    first?.kind === "number" &&
    second?.gap !== GAP.none &&
    next?.gap === GAP.none
  )
    return undefined;
  const point = pointAt(size, tokens, start);
  return point?.column === columnFrom("v") ? undefined : point;
}

function placesAt(size: number, tokens: readonly Token[], start: number): Phrase[] {
  const from = cellFrom(size, tokens, start);
  if (!from) return [];
  const cell: Phrase = { start, end: start + 2, from, headings: [] };
  return [...rangesFrom(size, tokens, cell), ...listsFrom(size, tokens, cell), cell];
}

/** `a1-e1`, `a1→e1`, `a1 e1` and `a1-5`. */
function rangesFrom(size: number, tokens: readonly Token[], cell: Phrase): Phrase[] {
  const hasArrow = tokens[cell.end]?.kind === "arrow";
  const next = hasArrow ? cell.end + 1 : cell.end;
  const token = tokens[next];
  if (!token) return [];

  const linked = hasArrow || token.linked;
  const to = cellFrom(size, tokens, next);
  const ranges: Phrase[] = to ? [{ ...cell, end: next + 2, to, loose: !linked }] : [];
  if (!linked || token.kind !== "number" || tokens[cell.start]?.kind !== "letter") return ranges;
  const row = rowFrom(size, token.digits);
  // Staying in the row, `j1-1h` ends at H1: its `h` is no direction.
  if (row !== cell.from.row) ranges.push({ ...cell, end: next + 1, to: { ...cell.from, row } });
  return ranges;
}

/** `a1 b1 c1`: three or more cells, each a step further along one line. */
function listsFrom(size: number, tokens: readonly Token[], cell: Phrase): Phrase[] {
  const lists: Phrase[] = [];
  let last = cell.from;
  for (let count = 2; count <= LONGEST_SHIP; count++) {
    const end = cell.start + 2 * count;
    const to = cellFrom(size, tokens, end - 2);
    if (!to || lengthBetween(last, to) !== 2 || lengthBetween(cell.from, to) !== count) break;
    if (count > 2) lists.push({ ...cell, end, to, loose: true });
    last = to;
  }
  return lists;
}

/** In cells, both ends included. A diagonal has no length. */
function lengthBetween(from: Point, to: Point): number | undefined {
  const across = Math.abs(to.column - from.column);
  const down = Math.abs(to.row - from.row);
  return across > 0 && down > 0 ? undefined : across + down + 1;
}

/** The length that a phrase itself gives its ship. A cell with a direction gives none. */
export function lengthOf({ from, to, headings }: Phrase): number | undefined {
  if (to) return lengthBetween(from, to);
  return headings.length === 0 ? 1 : undefined;
}

/** A number that is neither the ship's length nor, beside its name, which or how many of its kind. */
export function wrongNumber(
  { ships }: Ruleset,
  ship: number,
  { name, numbers = [] }: Phrase,
): number | undefined {
  const kin = ships.filter((kind) => kind.name === name).length;
  return numbers.find((number) => number !== ships[ship]?.length && (number < 1 || number > kin));
}

/** Whether it gives two directions, or one that its range does not lie along. */
export function contradictsItself({ from, to, headings }: Phrase): boolean {
  const [heading, second] = headings;
  if (second) return true;
  if (!heading || !to) return false;
  return heading[0] === 0 ? from.column !== to.column : from.row !== to.row;
}
