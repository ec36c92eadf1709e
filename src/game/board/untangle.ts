import type { Random } from "../random.ts";
import { type Berth, berthsOf } from "./berths.ts";
import { dealFleet } from "./deal.ts";
import { clashesOf, type Fleet, type Placement, type Ship, shipsOf } from "./fleet.ts";
import { columnOf, rowOf } from "./grid.ts";
import type { Ruleset } from "./rules.ts";

/**
 * Makes a layout legal by moving only the ships that clash, each to the nearest free berth. Of two that clash,
 * `edited` gives way, or else the smaller. Only if one finds no room is the whole fleet dealt anew.
 */
export function untangle(
  rules: Ruleset,
  before: Fleet,
  edited: number | undefined,
  random: Random,
): { fleet: Fleet; moved: number[] } {
  const ships = shipsOf(rules, before).toSorted(
    (a, b) => Number(a.index === edited) - Number(b.index === edited),
  );
  const settled: Ship[] = [];
  const isClear = (ship: Ship): boolean => clashesOf(rules, [...settled, ship]).length === 0;
  for (const ship of ships) if (isClear(ship)) settled.push(ship);

  const clashing = ships.filter((ship) => !settled.includes(ship));
  let fleet = before;
  for (const ship of clashing) {
    const from = before[ship.index]!;
    const berth = berthsOf(rules, ship.length)
      .toSorted((a, b) => distance(from, a) - distance(from, b))
      .find(({ cells }) => isClear({ ...ship, cells }));
    if (!berth) return { fleet: dealFleet(rules, random), moved: ships.map(({ index }) => index) };
    settled.push({ ...ship, cells: berth.cells });
    fleet = fleet.with(ship.index, berth.placement);
  }
  return { fleet, moved: clashing.map(({ index }) => index) };
}

/** In steps of the editor. */
function distance(from: Placement, { placement: to }: Berth): number {
  return (
    Math.abs(columnOf(from.origin) - columnOf(to.origin)) +
    Math.abs(rowOf(from.origin) - rowOf(to.origin)) +
    Number(from.direction !== to.direction)
  );
}
