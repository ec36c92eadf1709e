import { type Chart, chartOf, type Shot } from "./chart.ts";
import { type Fleet, type Ship, shipsOf } from "./fleet.ts";
import { byCell, type Cell } from "./grid.ts";
import type { Ruleset } from "./rules.ts";

/** A hidden fleet and the shots fired at it. */
export interface Waters {
  readonly fleet: Fleet;
  readonly shots: readonly Cell[];
}

/** The one step from secret to public: answers each shot, and keeps nothing else of the fleet. */
export function survey(rules: Ruleset, { fleet, shots }: Waters): Chart {
  const shipAt = byCell<Ship>();
  for (const ship of shipsOf(rules, fleet)) for (const cell of ship.cells) shipAt[cell] = ship;

  const damage = rules.ships.map(() => 0);
  const answer = (cell: Cell): Shot => {
    const ship = shipAt[cell];
    if (!ship) return { cell, result: "miss" };
    const sinks = rules.oneHitSinks || ++damage[ship.index]! === ship.length;
    return sinks ? { cell, result: "sunk", ship } : { cell, result: "hit" };
  };
  return chartOf(rules, shots.map(answer));
}

export function withShot(waters: Waters, cell: Cell): Waters {
  return { fleet: waters.fleet, shots: [...waters.shots, cell] };
}
