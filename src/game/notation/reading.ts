import type { Ruleset } from "../board/rules.ts";
import { contradictsItself, lengthOf, type Phrase, phrasesAt, wrongNumber } from "./phrases.ts";
import { GAP, type Token } from "./tokens.ts";

/** Typed text, cut into one phrase a ship. */
interface Reading {
  readonly phrases: readonly Phrase[];
  /** The first token that no phrase accounts for. */
  readonly stray: Token | undefined;
  /** The first phrase that another reading, just as good, takes differently. */
  readonly doubt: number | undefined;
}

/**
 * What counts against a reading. The small costs choose between readings that could both be meant.
 * A reading with a fault is refused anyway, but the cheapest is the one that blames the right ship.
 */
const COST = {
  /** A whole fleet of these only breaks a tie, since named ships may come in any order. */
  nameOutOfOrder: 1 / 16,
  needlessDirection: 1,
  outOfOrder: 2,
  note: 3,
  againstSpacing: 5,
  looseRange: 25,
  /** A letter or a number that does not suit its ship is taken for a note only when it can be nothing else. */
  oddNote: 300,
  fault: 100_000,
  strayToken: 1_000_000,
} as const;

/** The best reading of the tokens from some point on. */
interface Tail {
  readonly cost: number;
  readonly head?: { readonly phrase: Phrase; readonly rest: Tail };
  readonly doubt?: number | undefined;
}

/** Whether a phrase notes its ship's letter, and how many numbers. The fewest notes come first. */
const NOTE_STYLES = ["0", "1", "letter 0", "letter 1", "2", "letter 2"];

function noteStyle({ letter, numbers = [] }: Phrase): string {
  return `${letter ? "letter " : ""}${numbers.length}`;
}

/**
 * People note every ship alike, so a reading that does is preferred. Else, in `vh4 3, hh2 2`, it would be
 * cheaper to take the 3 and the `h` for a cell.
 */
export function read(rules: Ruleset, tokens: readonly Token[]): Reading {
  const all = Array.from({ length: tokens.length + 1 }, (_, start) => phrasesAt(rules.size, tokens, start));
  for (const style of NOTE_STYLES) {
    const alike = all.map((phrases) => phrases.filter((phrase) => noteStyle(phrase) === style));
    const whole = cheapest(rules, tokens, alike);
    if (whole.cost < COST.fault) return readingOf(tokens, whole);
  }
  return readingOf(tokens, cheapest(rules, tokens, all));
}

/**
 * An `h` may be a column, or the direction of the ship before it or after it, and only the whole text tells
 * which. So every cut is weighed, from the end backwards, once for each token and ship: linear time.
 */
function cheapest(rules: Ruleset, tokens: readonly Token[], phrasesFrom: readonly Phrase[][]): Tail {
  const count = rules.ships.length;
  // With two cells for every ship, they pair off even where nothing joins them.
  const allRanges = tokens.filter(({ kind }) => kind === "number").length === 2 * count;
  // By tokens left, then by ship. Every surplus ship shares the last place.
  const tails: Tail[][] = [];
  for (let start = tokens.length; start >= 0; start--) {
    const options = phrasesFrom[start]!.map((phrase) => ({
      phrase,
      spacing: spacingCost(tokens, phrase),
      isFirm: !phrase.loose || allRanges || isSetOff(tokens, phrase),
    }));
    const left = tokens.length - start;
    const bestFor = (ship: number): Tail => {
      let best: Tail = { cost: left * COST.strayToken + (count - ship) * COST.fault };
      for (const { phrase, spacing, isFirm } of options) {
        if (!isFirm && !isExpected(rules, phrase, ship)) continue;
        const rest = tails[tokens.length - phrase.end]![Math.min(ship + 1, count)]!;
        const cost = spacing + shipCost(rules, phrase, ship) + noteCost(rules, phrase, ship) + rest.cost;
        best = better(rules, ship, best, { cost, head: { phrase, rest }, doubt: rest.doubt });
      }
      return best;
    };
    tails.push(Array.from({ length: count + 1 }, (_, ship) => bestFor(ship)));
  }
  return tails.at(-1)![0]!;
}

function readingOf(tokens: readonly Token[], whole: Tail): Reading {
  const phrases: Phrase[] = [];
  for (let { head } = whole; head; { head } = head.rest) phrases.push(head.phrase);
  const doubt = whole.cost < COST.fault ? whole.doubt : undefined;
  return { phrases, stray: tokens[phrases.at(-1)?.end ?? 0], doubt };
}

function better(rules: Ruleset, ship: number, best: Tail, rival: Tail): Tail {
  if (rival.cost !== best.cost) return rival.cost < best.cost ? rival : best;
  return { ...best, doubt: firstDifference(rules, ship, best, rival) ?? best.doubt ?? rival.doubt };
}

function firstDifference(rules: Ruleset, ship: number, one: Tail, other: Tail): number | undefined {
  const kind = rules.ships[ship];
  if (!kind || !one.head || !other.head) return undefined;
  const gist = ({ from, to, headings, name }: Phrase): string =>
    JSON.stringify([from, to, name, to || (kind.length === 1 && !name) ? [] : headings]);
  if (gist(one.head.phrase) !== gist(other.head.phrase)) return ship;
  return firstDifference(rules, ship + 1, one.head.rest, other.head.rest);
}

/** The widest gap inside a phrase, and the narrower of the two round it. */
function gapsOf(tokens: readonly Token[], { start, end }: Phrase): { inner: number; outer: number } {
  const edge = (index: number): number => (index > 0 ? tokens[index]?.gap : undefined) ?? Infinity;
  const inner = Math.max(...tokens.slice(start + 1, end).map(({ gap }) => gap));
  return { inner, outer: Math.min(edge(start), edge(end)) };
}

function spacingCost(tokens: readonly Token[], phrase: Phrase): number {
  const { inner, outer } = gapsOf(tokens, phrase);
  // In `a1 ha3`, the `h` is never the direction of A1.
  if (outer === GAP.none && inner >= GAP.space) return Infinity;
  if (isHalfOfRange(tokens, phrase)) return Infinity;
  return (inner > outer ? COST.againstSpacing : 0) + (phrase.loose ? COST.looseRange : 0);
}

/** A lone cell with a dash on one side. With dashes on both, they are the separators of a list. */
function isHalfOfRange(tokens: readonly Token[], { start, end }: Phrase): boolean {
  const next = tokens[end];
  return end - start === 2 && start > 0 && next !== undefined && tokens[start]!.linked !== next.linked;
}

/** Whether the spacing alone holds a phrase together, or its ship's name does. */
function isSetOff(tokens: readonly Token[], phrase: Phrase): boolean {
  const { inner, outer } = gapsOf(tokens, phrase);
  return phrase.name !== undefined || (inner < outer && outer !== Infinity);
}

function isExpected(rules: Ruleset, phrase: Phrase, ship: number): boolean {
  const kind = rules.ships[ship];
  return kind !== undefined && kind.length === lengthOf(phrase);
}

function noteCost(rules: Ruleset, phrase: Phrase, ship: number): number {
  const { name, letter, numbers = [] } = phrase;
  const suits =
    (name ?? rules.ships[ship]?.name) === rules.ships[ship]?.name &&
    wrongNumber(rules, ship, phrase) === undefined;
  const notes = numbers.length + Number(letter !== undefined);
  return suits ? notes * COST.note : notes * COST.oddNote + COST.nameOutOfOrder;
}

function shipCost(rules: Ruleset, phrase: Phrase, ship: number): number {
  const length = lengthOf(phrase);
  const surplus = ship < rules.ships.length ? 0 : COST.fault;
  if (contradictsItself(phrase)) return surplus + COST.fault;
  const needsDirection = !phrase.to && rules.ships[ship]?.length !== 1;
  const cost = surplus + (phrase.headings.length > 0 && !needsDirection ? COST.needlessDirection : 0);
  if (isExpected(rules, phrase, ship) || (!phrase.to && length === undefined)) return cost;
  return cost + (rules.ships.some((kind) => kind.length === length) ? COST.outOfOrder : COST.fault);
}
