import { cellsOf, type Fleet, type Placement, placementsOf } from "./fleet.ts";
import { type Cell, MAX_SIZE, surroundings } from "./grid.ts";
import { pick, type Random } from "./random.ts";
import type { Ruleset } from "./rules.ts";

interface Berth {
  readonly placement: Placement;
  readonly cells: readonly Cell[];
  /** The cells that it denies to other ships. */
  readonly claims: readonly Cell[];
}

const berthsByRules = new WeakMap<Ruleset, Berth[][]>();

function berthsOf(rules: Ruleset): Berth[][] {
  const berths =
    berthsByRules.get(rules) ??
    rules.ships.map(({ length }) =>
      placementsOf(rules.size, length).map((placement) => {
        const cells = cellsOf(length, placement);
        const claims = rules.mayTouch ? cells : [...cells, ...surroundings(rules.size, cells)];
        return { placement, cells, claims };
      }),
    );
  berthsByRules.set(rules, berths);
  return berths;
}

/** Uniform over all legal fleets. A clash redraws every ship: redrawing only one would bias the deal. */
export function dealFleet(rules: Ruleset, random: Random): Fleet {
  const berths = berthsOf(rules);
  // A cell is taken when it holds the current attempt's number, which saves clearing the grid.
  const takenIn = new Uint32Array(MAX_SIZE * MAX_SIZE);
  const fleet: Placement[] = [];
  attempts: for (let attempt = 1; ; attempt++) {
    for (let ship = 0; ship < berths.length; ship++) {
      const { placement, cells, claims } = pick(random, berths[ship]!);
      for (const cell of cells) if (takenIn[cell] === attempt) continue attempts;
      for (const cell of claims) takenIn[cell] = attempt;
      fleet[ship] = placement;
    }
    return fleet;
  }
}
