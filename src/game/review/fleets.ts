import { type Berth, berthsOf, isClear } from "../board/berths.ts";
import { CELLS } from "../board/grid.ts";
import { below, type Random } from "../random.ts";
import { type Casualty, possibleCasualties } from "../ai/damage.ts";
import type { Position } from "../ai/position.ts";
import { filled } from "../ai/sums.ts";
import { clearOf, listClear, setOf } from "./berth-sets.ts";

/** Some fleets that fit a chart, each weighted to undo the bias of placing its ships in turn. */
export interface Batch {
  readonly weight: number;
  /** The sum of the weights' squares, which shows whether a few fleets outweigh the rest. */
  readonly squares: number;
  /** For each cell, the weight of the fleets with a ship there. */
  readonly cells: readonly number[];
}

/** Returns a function that draws so many fleets, by importance sampling. */
export function fleetDrawer(position: Position, random: Random): (fleets: number) => Batch {
  const { rules, squadrons, hits } = position;
  const candidates = possibleCasualties(position);
  const through = hits.map((hit) => candidates.filter(({ berth }) => berth.cells.includes(hit)));
  const kinds = squadrons.map(({ length, berths, intact }) => ({
    all: berthsOf(rules, length),
    intact: setOf(berths.slice(0, intact)),
    clear: clearOf(rules, length),
    tally: filled(berthsOf(rules, length).length, 0),
  }));
  const free = new Uint8Array(2 * CELLS);

  /** Lays a ship through each hit that has none yet. Returns the weight so far: 0 at a dead end. */
  function coverHits(casualties: Casualty[], spare: number[]): number {
    let weight = 1;
    for (const [at, hit] of hits.entries()) {
      if (casualties.some(({ berth }) => berth.cells.includes(hit))) continue;
      const choices = through[at]!.filter(
        ({ squadron, berth }) => spare[squadron]! > 0 && isClear(berth, casualties),
      );
      if (choices.length === 0) return 0;
      const total = choices.reduce(
        (sum, { squadron, roughWeight }) => sum + spare[squadron]! * roughWeight,
        0,
      );
      let due = random() * total;
      const choice =
        choices.find(({ squadron, roughWeight }) => (due -= spare[squadron]! * roughWeight) < 0) ??
        choices.at(-1)!;
      weight *= total / choice.roughWeight;
      spare[choice.squadron]!--;
      casualties.push(choice);
    }
    return weight;
  }

  function drawFleet(): number {
    const casualties: Casualty[] = [];
    const spare = squadrons.map(({ count }) => count);
    let weight = coverHits(casualties, spare);
    const ships: Berth[] = casualties.map(({ berth }) => berth);
    const undamaged: number[] = [];
    for (let own = kinds.length - 1; own >= 0; own--) {
      const { all, intact, clear } = kinds[own]!;
      for (let ship = 0; ship < spare[own]!; ship++) {
        const choices = listClear(intact, clear, ships, free);
        if ((weight *= choices) === 0) return 0;
        ships.push(all[free[below(random, choices)]!]!);
        undamaged.push(own);
      }
    }
    for (const { squadron, berth } of casualties) kinds[squadron]!.tally[berth.index]! += weight;
    // An undamaged ship counts in every berth that the others leave it: far less noise for the work.
    for (const [ship, own] of undamaged.entries()) {
      const { intact, clear, tally } = kinds[own]!;
      const choices = listClear(intact, clear, ships, free, ships[casualties.length + ship]);
      for (let at = 0; at < choices; at++) tally[free[at]!]! += weight / choices;
    }
    return weight;
  }

  return (fleets) => {
    const batch = { weight: 0, squares: 0, cells: filled(CELLS, 0) };
    for (let fleet = 0; fleet < fleets; fleet++) {
      const weight = drawFleet();
      batch.weight += weight;
      batch.squares += weight * weight;
    }
    for (const { all, tally } of kinds) {
      for (const { cells, index } of all) for (const cell of cells) batch.cells[cell]! += tally[index]!;
      tally.fill(0);
    }
    return batch;
  };
}
