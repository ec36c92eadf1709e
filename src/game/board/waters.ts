import { type Chart, chartOf, type Shot } from "./chart.ts";
import { type Fleet, type Ship, shipsOf } from "./fleet.ts";
import { AXES, byCell, type Cell, cellsIn, lineOf, lines } from "./grid.ts";
import type { Ruleset } from "./rules.ts";

/** A hidden fleet and the shots fired at it. */
export interface FleetUnderFire {
  readonly fleet: Fleet;
  readonly shots: readonly Cell[];
}

/** The one step from secret to public: answers each shot, and keeps nothing else of the fleet but the numbers that the rules show. */
export function survey(rules: Ruleset, { fleet, shots }: FleetUnderFire): Chart {
  const shipAt = byCell<Ship>();
  const ships = shipsOf(rules, fleet);
  for (const ship of ships) for (const cell of ship.cells) shipAt[cell] = ship;

  const damage = rules.ships.map(() => 0);
  const answer = (cell: Cell): Shot => {
    const ship = shipAt[cell];
    if (!ship) return { cell, result: "miss" };
    const sinks = rules.oneHitSinks || ++damage[ship.index]! === ship.length;
    return sinks ? { cell, result: "sunk", ship } : { cell, result: "hit" };
  };
  const chart = chartOf(rules, shots.map(answer));
  return rules.showsNumbers ? withNumbers(chart, ships) : chart;
}

/** A line that hides nothing more is marked as water. */
function withNumbers(chart: Chart, ships: readonly Ship[]): Chart {
  const { size } = chart.rules;
  const marks = [...chart.marks];
  const numbers = { row: lines(size).fill(0), column: lines(size).fill(0) };
  for (const axis of AXES) {
    for (const { cells } of ships)
      for (const cell of cells) if (!chart.marks[cell]) numbers[axis][lineOf(axis, cell)]!++;
    for (const [index, hidden] of numbers[axis].entries())
      if (hidden === 0) for (const cell of cellsIn(size, { axis, index })) marks[cell] ??= "clear";
  }
  return { ...chart, marks, numbers };
}

export function withShot(waters: FleetUnderFire, cell: Cell): FleetUnderFire {
  return { fleet: waters.fleet, shots: [...waters.shots, cell] };
}
