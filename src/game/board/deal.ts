import { berthsOf } from "./berths.ts";
import type { Fleet, Placement } from "./fleet.ts";
import { CELLS } from "./grid.ts";
import { pick, type Random } from "../random.ts";
import type { Ruleset } from "./rules.ts";

/** Uniform over all legal fleets. A clash redraws every ship: redrawing only one would bias the deal. */
export function dealFleet(rules: Ruleset, random: Random): Fleet {
  const berths = rules.ships.map(({ length }) => berthsOf(rules, length));
  // A cell is taken when it holds the current attempt's number, which saves clearing the grid.
  const takenIn = new Uint32Array(CELLS);
  const fleet: Placement[] = [];
  attempts: for (let attempt = 1; ; attempt++) {
    for (let ship = 0; ship < berths.length; ship++) {
      const { placement, cells, margin } = pick(random, berths[ship]!);
      for (const cell of cells) if (takenIn[cell] === attempt) continue attempts;
      for (const cell of cells) takenIn[cell] = attempt;
      for (const cell of margin) takenIn[cell] = attempt;
      fleet[ship] = placement;
    }
    return fleet;
  }
}
