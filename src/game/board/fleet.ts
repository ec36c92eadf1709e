import { type Cell, allCells, columnOf, isOnGrid, MAX_SIZE, rowOf, surroundings } from "./grid.ts";
import type { Ruleset, ShipKind } from "./rules.ts";

export type Direction = "h" | "v";

export interface Placement {
  /** The ship's top-left cell. */
  readonly origin: Cell;
  readonly direction: Direction;
}

/** One placement for each of the ruleset's ships, in its order. */
export type Fleet = readonly Placement[];

export interface Ship extends ShipKind {
  /** Its position in the fleet. */
  readonly index: number;
  readonly cells: readonly Cell[];
}

/** Two ships, by index, that the rules do not allow to lie as they do. `cell` belongs to `ship`. */
export interface Clash {
  readonly kind: "overlap" | "touch";
  readonly ship: number;
  readonly other: number;
  readonly cell: Cell;
}

export function fits(size: number, length: number, { origin, direction }: Placement): boolean {
  return isOnGrid(size, origin) && (direction === "h" ? columnOf(origin) : rowOf(origin)) + length <= size;
}

export function cellsOf(length: number, { origin, direction }: Placement): Cell[] {
  const stride = direction === "h" ? 1 : MAX_SIZE;
  const cells: Cell[] = [];
  for (let offset = 0; offset < length; offset++) cells.push(origin + offset * stride);
  return cells;
}

/** Every distinct way that one ship lies on an empty grid. */
export function placementsOf(size: number, length: number): Placement[] {
  const directions: Direction[] = length === 1 ? ["h"] : ["h", "v"];
  return directions
    .flatMap((direction) => allCells(size).map((origin) => ({ origin, direction })))
    .filter((placement) => fits(size, length, placement));
}

export function shipsOf(rules: Ruleset, fleet: Fleet): Ship[] {
  return rules.ships.map(({ name, length }, index) => {
    const placement = fleet[index];
    if (!placement) throw new RangeError(`The fleet has no ship ${index}`);
    return { name, length, index, cells: cellsOf(length, placement) };
  });
}

/** Whether every ship is there and inside the grid. A layout being edited is complete, yet may clash. */
export function isComplete(rules: Ruleset, fleet: Fleet): boolean {
  return (
    fleet.length === rules.ships.length &&
    rules.ships.every(({ length }, index) => fits(rules.size, length, fleet[index]!))
  );
}

/** Every clash, each named once, from the later ship's side and in fleet order. */
export function clashesOf(rules: Ruleset, ships: readonly Ship[]): Clash[] {
  const clashes: Clash[] = [];
  const rings = ships.map(({ cells }) => (rules.mayTouch ? [] : surroundings(rules.size, cells)));
  for (const [position, ship] of ships.entries()) {
    for (const [earlier, other] of ships.slice(0, position).entries()) {
      const shared = ship.cells.find((cell) => other.cells.includes(cell));
      const cell = shared ?? ship.cells.find((own) => rings[earlier]?.includes(own));
      if (cell === undefined) continue;
      clashes.push({
        kind: shared === undefined ? "touch" : "overlap",
        ship: ship.index,
        other: other.index,
        cell,
      });
    }
  }
  return clashes;
}
