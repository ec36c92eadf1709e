// An exact solver, which imports nothing: it lists every fleet that agrees with what the player has been told.
// A cell is `row * 10 + column`.

export interface Told {
  size: number;
  /** The lengths of the ships, longest first. */
  lengths: number[];
  /** How many ship cells each line holds in all. */
  rows: number[];
  columns: number[];
}

export type Solution = number[][];

const touches = (a: number, b: number) =>
  Math.abs((a % 10) - (b % 10)) <= 1 && Math.abs(Math.floor(a / 10) - Math.floor(b / 10)) <= 1;

export function placesFor(size: number, length: number) {
  const places: number[][] = [];
  for (let along = 0; along + length <= size; along++)
    for (let line = 0; line < size; line++) {
      places.push(Array.from({ length }, (_, at) => line * 10 + along + at));
      if (length > 1) places.push(Array.from({ length }, (_, at) => (along + at) * 10 + line));
    }
  return places;
}

export const areApart = (ship: number[], other: number[]) =>
  !ship.some((a) => other.some((b) => touches(a, b)));

export function solutions({ size, lengths, ...told }: Told) {
  const [rows, columns] = [[...told.rows], [...told.columns]];
  const places = lengths.map((length) => placesFor(size, length));
  const found: Solution[] = [];
  const count = (ship: number[], by: number) => {
    for (const cell of ship) {
      rows[Math.floor(cell / 10)]! += by;
      columns[cell % 10]! += by;
    }
  };

  function place(ships: Solution, from: number) {
    const next = ships.length;
    // The numbers add up to the fleet's cells, so if none has gone below zero, all are zero.
    if (next === lengths.length) return void found.push(ships);
    for (let at = from; at < places[next]!.length; at++) {
      const ship = places[next]![at]!;
      count(ship, -1);
      const fits = ship.every((cell) => rows[Math.floor(cell / 10)]! >= 0 && columns[cell % 10]! >= 0);
      if (fits && ships.every((other) => areApart(ship, other)))
        place([...ships, ship], lengths[next + 1] === lengths[next] ? at + 1 : 0);
      count(ship, 1);
    }
  }
  place([], 0);
  return found;
}

/** Those that agree with a shot, which sank `wreck` or missed. */
export function afterShot(all: Solution[], cell: number, wreck: readonly number[] | undefined) {
  return all.filter((ships) => ships.find((ship) => ship.includes(cell))?.join() === wreck?.join());
}

/** The cells that hold a ship in every one. */
export function certainIn([first, ...others]: Solution[]) {
  return first!.flat().filter((cell) => others.every((ships) => ships.some((ship) => ship.includes(cell))));
}
