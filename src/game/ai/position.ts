import { type Berth, berthAt, berthsOf } from "../board/berths.ts";
import type { Chart } from "../board/chart.ts";
import { type Fleet, shipsOf } from "../board/fleet.ts";
import { type Cell, cellAt } from "../board/grid.ts";
import type { Ruleset } from "../board/rules.ts";

/** The ships afloat of one length, and the berths that the chart leaves to each, taken alone. */
export interface Squadron {
  readonly length: number;
  readonly count: number;
  /** Berths without a hit come first, then berths through one. */
  readonly berths: readonly Berth[];
  /** How many of `berths` are without a hit. */
  readonly intact: number;
}

/** A number for each of a squadron's berths, in their order. */
export type PerBerth = number[];

/** A chart, in the form that the computer calculates with. */
export interface Position {
  readonly rules: Ruleset;
  readonly open: readonly Cell[];
  /** Hits on ships still afloat. */
  readonly hits: readonly Cell[];
  /** In the order that they went down. */
  readonly sunk: readonly Berth[];
  /** Shortest first. */
  readonly squadrons: readonly Squadron[];
}

// Bits, so that one pass over a berth's cells tells all that it crosses.
const HIT = 1;
const OPEN = 2;
const BARRED = 4;

export function positionOf(chart: Chart): Position {
  const { rules } = chart;
  const states = chart.marks.map((mark) => (mark === undefined ? OPEN : mark === "hit" ? HIT : BARRED));

  const open: Cell[] = [];
  const hits: Cell[] = [];
  for (let row = 0; row < rules.size; row++) {
    for (let cell = cellAt(0, row); cell < cellAt(rules.size, row); cell++) {
      if (states[cell] === OPEN) open.push(cell);
      if (states[cell] === HIT) hits.push(cell);
    }
  }

  const sunk = chart.sunk.map(({ cells }) => berthAt(rules, cells));
  for (const { margin } of sunk) for (const cell of margin) states[cell] = BARRED;

  const squadrons: Squadron[] = [];
  for (let length = 1; length <= rules.size; length++) {
    let count = 0;
    for (const ship of chart.afloat) if (ship.length === length) count++;
    if (count > 0) squadrons.push(squadronOf(berthsOf(rules, length), count, states, hits.length > 0));
  }
  return { rules, open, hits, sunk, squadrons };
}

function squadronOf(
  all: readonly Berth[],
  count: number,
  states: readonly number[],
  anyHit: boolean,
): Squadron {
  const berths: Berth[] = [];
  const damaged: Berth[] = [];
  for (const berth of all) {
    const crossed = statesOf(berth.cells, states);
    // A ship with every cell hit would have sunk, and a hit in its margin is another ship too close.
    if (crossed & BARRED || crossed === HIT || (anyHit && statesOf(berth.margin, states) & HIT)) continue;
    (crossed & HIT ? damaged : berths).push(berth);
  }
  return { length: all[0]!.cells.length, count, berths: berths.concat(damaged), intact: berths.length };
}

function statesOf(cells: readonly Cell[], states: readonly number[]): number {
  let crossed = 0;
  for (let at = 0; at < cells.length; at++) crossed |= states[cells[at]!]!;
  return crossed;
}

/** What is left to try once some cells are chosen: they are closed, and they test the intact berths through them. */
export function afterChoosing(position: Position, chosen: readonly Cell[]): Position {
  if (chosen.length === 0) return position;
  const squadrons = position.squadrons.map((squadron) => {
    const { berths, intact } = squadron;
    const untested = berths.slice(0, intact).filter((berth) => hitsOn(berth, chosen) === 0);
    return { ...squadron, berths: untested.concat(berths.slice(intact)), intact: untested.length };
  });
  return { ...position, open: position.open.filter((cell) => !chosen.includes(cell)), squadrons };
}

export function berthsIn(rules: Ruleset, fleet: Fleet): Berth[] {
  return shipsOf(rules, fleet).map(({ cells }) => berthAt(rules, cells));
}

export function hitsOn({ cells }: Berth, hits: readonly Cell[]): number {
  let count = 0;
  for (const cell of cells) if (hits.includes(cell)) count++;
  return count;
}
