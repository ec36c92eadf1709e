import { type Berth, berthsOf, clash, perLength } from "../board/berths.ts";
import { CELLS } from "../board/grid.ts";
import { dealFleet } from "../board/deal.ts";
import type { Fleet } from "../board/fleet.ts";
import type { Random } from "../random.ts";
import type { Ruleset } from "../board/rules.ts";
import type { Memory } from "./memory/memory.ts";
import { hidingFactors } from "./memory/searches.ts";
import { berthsIn } from "./position.ts";

/** How strongly busy cells are shunned. A much stronger penalty would be a habit, which a good hunter exploits. */
const BUSY_CELL_PENALTY = 2;
const SWEEPS = 2;

/** A berth's appeal falls with the number of others that cross it, since hunters try such cells first. */
const appealsOf = perLength((rules, length) => {
  const traffic = new Float64Array(CELLS);
  for (const ship of rules.ships)
    for (const { cells } of berthsOf(rules, ship.length)) for (const cell of cells) traffic[cell]!++;
  return berthsOf(rules, length).map(
    ({ cells }) => cells.reduce((sum, cell) => sum + traffic[cell]!, 0) ** -BUSY_CELL_PENALTY,
  );
});

/** Deals a fleet, then moves each ship in turn to a free berth drawn by its appeal. Any legal fleet can result. */
export function concealFleet(rules: Ruleset, random: Random, memory?: Memory): Fleet {
  const fleet = berthsIn(rules, dealFleet(rules, random));
  const factors = hidingFactors(rules, memory?.searches ?? []);
  const appeals = rules.ships.map(({ length }, ship) =>
    appealsOf(rules, length).map((appeal, at) => appeal * factors[ship]![at]!),
  );
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    for (const [ship, { length }] of rules.ships.entries()) {
      const others = fleet.toSpliced(ship, 1);
      const free = berthsOf(rules, length).filter((berth) => !others.some((other) => clash(berth, other)));
      fleet[ship] = draw(free, appeals[ship]!, random);
    }
  }
  return fleet.map(({ placement }) => placement);
}

function draw(berths: readonly Berth[], appeals: readonly number[], random: Random): Berth {
  let left = random() * berths.reduce((sum, { index }) => sum + appeals[index]!, 0);
  return berths.find(({ index }) => (left -= appeals[index]!) < 0) ?? berths.at(-1)!;
}
