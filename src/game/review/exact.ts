import type { Berth } from "../board/berths.ts";
import { type Cell, cellAt, CELLS, columnOf, rowOf } from "../board/grid.ts";
import type { Position } from "../ai/position.ts";
import { filled } from "../ai/sums.ts";

/**
 * All the ways to lay some ships that deny the same cells to the rest. Its counts are kept for each selection of
 * ships, which is a number with a digit for each squadron.
 */
interface State {
  /** A bit for each cell denied, by its place in the sweep. */
  readonly taken: bigint;
  /** By selection, the ways to reach this state, and the ways to finish from it. */
  readonly before: number[];
  readonly after: number[];
  readonly steps: { readonly to: State; readonly start: Candidate }[];
}

/** A ship that may start at a cell. Without a berth, it is the option of starting none. */
interface Candidate {
  readonly berth?: Berth;
  readonly hull: bigint;
  readonly claim: bigint;
  /** The selections that have room for this ship, and what the ship adds to their number. */
  readonly from: readonly number[];
  readonly adds: number;
}

/** States between pauses: about a millisecond of work. */
const PAUSE = 300;

/**
 * The chance of a ship in each cell, by counting every fleet that fits the chart, in one sweep over the grid.
 * Undefined once that takes more than `budget` states.
 */
export function* countChances(position: Position, budget: number): Generator<void, number[] | undefined> {
  const placeOf = sweepFor(position);
  const bitsOf = (cells: readonly Cell[]): bigint =>
    cells.reduce((bits, cell) => bits | bit(placeOf(cell)), 0n);
  const { starts, pass } = startsOf(position, placeOf, bitsOf);
  const hits = bitsOf(position.hits);
  const wanted = wantedFrom(starts, hits);
  const none = (): number[] => filled(pass.from.length, 0);
  const states: State[] = [];
  let layer: State[] = [{ taken: 0n, before: none().with(0, 1), after: none(), steps: [] }];

  for (const [place, own] of starts.entries()) {
    const hit = hits & bit(place);
    if (own.length === 0 && !hit) continue;
    const next = new Map<bigint, State>();
    for (const state of layer) {
      if (states.push(state) > budget) return undefined;
      if (states.length % PAUSE === 0) yield;
      // No berth has a hit in its margin, so a hit that is taken lies under a ship.
      for (const start of hit & ~state.taken ? own : [pass, ...own]) {
        if (state.taken & start.hull || !start.from.some((ships) => state.before[ships]! > 0)) continue;
        const taken = (state.taken | start.claim) & wanted[place + 1]!;
        // A `Map` tells big integers apart by their low bits.
        const key = taken >> BigInt(place);
        const to = next.get(key) ?? { taken, before: none(), after: none(), steps: [] };
        next.set(key, to);
        for (const ships of start.from) to.before[ships + start.adds]! += state.before[ships]!;
        state.steps.push({ to, start });
      }
    }
    layer = [...next.values()];
  }
  for (const { after } of layer) after[after.length - 1] = 1;
  return yield* chancesOf(states);
}

const bit = (place: number): bigint => 1n << BigInt(place);

/** Row by row or column by column, whichever has less open water in its widest lines, and so fewer states. */
function sweepFor({ open }: Position): (cell: Cell) => number {
  const width = (lineOf: (cell: Cell) => number): number => {
    const counts = filled(CELLS, 0);
    for (const cell of open) counts[lineOf(cell)]!++;
    return counts.reduce((sum, count) => sum + 2 ** count, 0);
  };
  return width(rowOf) <= width(columnOf) ? (cell) => cell : (cell) => cellAt(rowOf(cell), columnOf(cell));
}

function startsOf(
  { squadrons }: Position,
  placeOf: (cell: Cell) => number,
  bitsOf: (cells: readonly Cell[]) => bigint,
): { starts: Candidate[][]; pass: Candidate } {
  const length = squadrons.reduce((product, { count }) => product * (count + 1), 1);
  const selections = Array.from({ length }, (_, ships) => ships);
  const starts = Array.from({ length: CELLS }, (): Candidate[] => []);
  let adds = 1;
  for (const { berths, count } of squadrons) {
    const from = selections.filter((ships) => Math.floor(ships / adds) % (count + 1) < count);
    for (const berth of berths) {
      const hull = bitsOf(berth.cells);
      starts[placeOf(berth.cells[0]!)]!.push({ berth, hull, claim: hull | bitsOf(berth.margin), from, adds });
    }
    adds *= count + 1;
  }
  return { starts, pass: { hull: 0n, claim: 0n, from: selections, adds: 0 } };
}

/** For each place, the cells that still matter from there on. Forgetting the rest leaves fewer states. */
function wantedFrom(starts: readonly (readonly Candidate[])[], hits: bigint): bigint[] {
  const wanted = Array.from({ length: CELLS + 1 }, () => 0n);
  for (let place = CELLS - 1; place >= 0; place--)
    wanted[place] = starts[place]!.reduce(
      (bits, { hull }) => bits | hull,
      wanted[place + 1]! | (hits & bit(place)),
    );
  return wanted;
}

function* chancesOf(states: readonly State[]): Generator<void, number[]> {
  const fleets = filled(CELLS, 0);
  for (const [done, { before, after, steps }] of states.toReversed().entries()) {
    if (done % PAUSE === 0) yield;
    for (const { to, start } of steps) {
      let through = 0;
      for (const ships of start.from) {
        const ways = to.after[ships + start.adds]!;
        after[ships]! += ways;
        through += before[ships]! * ways;
      }
      for (const cell of start.berth?.cells ?? []) fleets[cell]! += through;
    }
  }
  return fleets.map((count) => count / states[0]!.after[0]!);
}
