import { type Heading, MAX_SIZE } from "../board/grid.ts";
import { SHIP_LETTERS, type ShipName } from "../board/rules.ts";
import { columnFrom, lengthBetween, type Point, pointAt, rowFrom } from "./cell.ts";
import { GAP, HEADINGS, type Token } from "./tokens.ts";

/** What may stand before or after a ship's cells. */
interface Notes {
  /** The index of the next token. */
  readonly end: number;
  readonly headings: readonly Heading[];
  /** Its length, or which of its kind it is. */
  readonly numbers: readonly number[];
  readonly name?: ShipName;
  /** The ship whose letter it gives. */
  readonly letter?: ShipName;
}

/** What a run of tokens says of one ship. */
export interface Phrase extends Notes {
  readonly start: number;
  readonly from: Point;
  /** Its other end, if that is given. */
  readonly to?: Point;
}

/**
 * Every phrase that could begin at `start`.
 *
 *     phrase = note… place note…
 *     note   = direction | name | ship's letter | number
 *     place  = cell | cell cell… | cell link row
 */
export function phrasesAt(size: number, tokens: readonly Token[], start: number): Phrase[] {
  return withNotes(tokens, { end: start, headings: [], numbers: [] }).flatMap((notes) =>
    placesAt(size, tokens, notes.end).flatMap((place) => withNotes(tokens, { ...notes, ...place, start })),
  );
}

/** What has been read so far, and that with each further note. */
function withNotes<T extends Notes>(tokens: readonly Token[], read: T): T[] {
  const note = nextNote(tokens, read);
  return note ? [read, ...withNotes(tokens, { ...read, ...note, end: read.end + 1 })] : [read];
}

function nextNote(tokens: readonly Token[], read: Notes): Partial<Notes> | undefined {
  const { end, headings, numbers } = read;
  const token = tokens[end];
  const letter = token?.kind === "letter" ? token.letter : undefined;
  const heading = token?.kind === "direction" ? token.heading : BY_LETTER.get(letter);
  // A second direction is read only so that the refusal can name it.
  if (heading)
    return headings.length < 2 && heading !== headings[0] ? { headings: [...headings, heading] } : undefined;
  if (token?.kind === "name") return read.name ? undefined : { name: token.name };
  // A letter or a digit that touches another is part of a cell.
  if (!token || (end > 0 && token.gap === GAP.none) || tokens[end + 1]?.gap === GAP.none) return undefined;
  if (/^\d$/.test(token.text))
    return numbers.length < 2 ? { numbers: [...numbers, Number(token.text)] } : undefined;
  const ship = SHIP_NAMES.find((name) => SHIP_LETTERS[name].toLowerCase() === letter);
  return ship && !read.letter ? { letter: ship } : undefined;
}

const SHIP_NAMES = Object.keys(SHIP_LETTERS) as ShipName[];
const BY_LETTER = new Map<string | undefined, Heading>([
  ["h", HEADINGS.right],
  ["v", HEADINGS.down],
]);

function placesAt(
  size: number,
  tokens: readonly Token[],
  start: number,
): Pick<Phrase, "from" | "to" | "end">[] {
  // Neither `h6v` nor `h6 b` lies across from row 6: a `v` is always a direction, and a row keeps to its letter.
  const cellAt = (at: number): Point | undefined => {
    const [point, first] = [pointAt(size, tokens, at), tokens[at]];
    const isTaken =
      point &&
      at > 0 &&
      first!.kind === "number" &&
      first!.gap === GAP.none &&
      tokens[at + 1]!.gap >= GAP.space;
    return isTaken || point?.column === columnFrom("v") ? undefined : point;
  };
  const [from, next] = [cellAt(start), tokens[start + 2]];
  if (!from) return [];
  const places: ReturnType<typeof placesAt> = [{ from, end: start + 2 }];
  if (next?.isLinked && next.kind === "number" && tokens[start]!.kind === "letter")
    places.push({ from, to: { ...from, row: rowFrom(size, next.text) }, end: start + 3 });

  // With nothing to join them, two ends must be spaced alike: `B (4) E4` does not begin at B4.
  const far = cellAt(start + 2);
  if (far && (next!.isLinked || tokens[start + 1]!.gap === tokens[start + 3]!.gap))
    places.push({ from, to: far, end: start + 4 });

  for (let count = 2, last = from; count <= MAX_SIZE; count++) {
    const to = cellAt(start + 2 * count - 2);
    if (!to || lengthBetween(last, to) !== 2 || lengthBetween(from, to) !== count) break;
    if (count > 2) places.push({ from, to, end: start + 2 * count });
    last = to;
  }
  return places;
}

/** The length that a phrase's cells give its ship. A cell with a direction gives none. */
export function lengthOf({ from, to, headings }: Phrase): number | undefined {
  if (to) return lengthBetween(from, to);
  return headings.length === 0 ? 1 : undefined;
}

/** What makes a phrase fit no ship at all. */
export function flawOf({ from, to, headings }: Phrase): "diagonal" | "two-directions" | undefined {
  if (to && !lengthBetween(from, to)) return "diagonal";
  const [heading, second] = headings;
  const isAskew = heading && to && (heading[0] === 0 ? from.column !== to.column : from.row !== to.row);
  return second || isAskew ? "two-directions" : undefined;
}
