import { allCells, type Cell, columnName, columnOf, lines, rowName, rowOf } from "../../game/board/grid.ts";
import type { Sea, SeenShip } from "../sea.ts";
import { COLOURS, seatColour } from "./colours.ts";
import { lettering } from "./lettering.ts";
import * as marks from "./marks.ts";
import { shipAfloat, wreck } from "./ships.ts";
import { at, joined, line, outline, PIXELS, shape, slab, type Svg, turned, WIDTH } from "./svg.ts";

/** Upright edges need no smoothing, which takes time and bytes. */
const SHARP = { "shape-rendering": "crispEdges" };

const PIXEL = WIDTH / PIXELS;

/** A whole number of pixels, so that like cells come out alike and the file is much smaller. */
function cellWidth(side: number, size: number): number {
  return Math.floor(side / size / PIXEL + 0.2) * PIXEL;
}

function inCell(cell: Cell, mark: Svg, scale = 1): Svg {
  return at(columnOf(cell) * 100 + 50, rowOf(cell) * 100 + 50, scale, mark);
}

function along({ cells }: SeenShip, ...drawing: (Svg | false | undefined)[]): Svg {
  const [first = 0, second = first + 1] = cells;
  return inCell(first, turned(second - first === 1 ? 0 : 90, at(-50, 0, 1, drawing)));
}

function water({ size, marks: known, heat }: Sea, pixel: number): Svg {
  const side = size * 100;
  const corner = (cell: Cell): string => `M${columnOf(cell) * 100} ${rowOf(cell) * 100}`;
  const dark = allCells(size).filter((cell) => (columnOf(cell) + rowOf(cell)) % 2 === 1);
  const rippled = allCells(size).filter(
    (cell) => !known[cell] && (columnOf(cell) * 3 + rowOf(cell) * 5) % 7 === 0,
  );
  const rules = lines(size - 1).map((at) => `M${at * 100 + 100} 0V${side}M0 ${at * 100 + 100}H${side}`);
  return joined(
    shape(`M0 0H${side}V${side}H0Z`, heat ? "#10294a" : COLOURS.water),
    !heat && [
      shape(dark.map((cell) => `${corner(cell)}h100v100h-100Z`).join(""), COLOURS.deep, SHARP),
      line(rippled.map((cell) => `${corner(cell)}m26 52q12-12 24 0t24 0`).join(""), COLOURS.ripple, 5),
    ],
    allCells(size).map((cell) => known[cell] === "clear" && inCell(cell, marks.CLEAR)),
    line(rules.join(""), heat ? "#23446c" : "#2a79ba", 1.02 * pixel, SHARP),
  );
}

function vessel(ship: SeenShip): Svg {
  const colour = ship.seat === undefined ? undefined : seatColour(ship.seat);
  const berth = { x: 1, y: -49, width: ship.length * 100 - 2, height: 98 };
  return along(
    ship,
    ship.isPicked && slab(berth, 20, `${COLOURS.gold}80`, outline(COLOURS.gold, 10)),
    ship.isSunk ? wreck(ship, colour ?? "#f0b9a0") : shipAfloat(ship, colour),
  );
}

function oldShot(sea: Sea, cell: Cell, burning: readonly Cell[], isSmall: boolean): Svg | undefined {
  const mark = sea.marks[cell];
  if (mark === "miss") return inCell(cell, isSmall ? marks.SMALL_SPLASH : marks.SPLASH, sea.heat ? 0.7 : 1);
  if (mark === "hit") return inCell(cell, marks.HIT, sea.owners ? 1.08 : 1);
  if (mark === "sunk") return inCell(cell, burning.includes(cell) ? marks.BURNING : marks.HOLED);
  return undefined;
}

function newShot(sea: Sea, cell: Cell): Svg | undefined {
  const mark = sea.marks[cell];
  if (mark === "miss") return inCell(cell, marks.FRESH_SPLASH);
  if (mark === "hit") return inCell(cell, marks.FRESH_HIT);
  if (mark !== "sunk") return undefined;
  // Of several new shots on one wreck, only the last sank it.
  const cells = sea.ships.find((ship) => ship.cells.includes(cell))?.cells ?? [cell];
  return inCell(
    cell,
    sea.latest.findLast((shot) => cells.includes(shot)) === cell ? marks.SINKING : marks.BURNING,
  );
}

function owner({ owners, marks: known }: Sea, cell: Cell): Svg | undefined {
  const seat = owners?.[cell];
  return seat === undefined
    ? undefined
    : inCell(cell, marks.seatBadge(seat), known[cell] === "sunk" ? 0.85 : 1);
}

/** A sea, `side` across, with its corner at the origin. */
export function waters(sea: Sea, side: number): Svg {
  const { size, ships, latest, heat, hint, chosen = [], clashes = [] } = sea;
  const cells = allCells(size);
  const scale = cellWidth(side, size) / 100;
  const burning = ships.flatMap((ship) =>
    ship.cells.some((cell) => latest.includes(cell)) ? ship.cells : [],
  );
  return at(
    0,
    0,
    scale,
    water(sea, PIXEL / scale),
    heat && [
      cells.map(
        (cell) => !sea.marks[cell] && !!heat.shares[cell] && inCell(cell, marks.heatTile(heat.shares[cell])),
      ),
      inCell(heat.best, marks.BEST),
    ],
    hint && [hint.lit.map((cell) => inCell(cell, marks.LIT)), inCell(hint.cell, marks.BEST)],
    cells.map((cell) => sea.marks[cell] === "hit" && inCell(cell, marks.SCORCH)),
    ships.toSorted((a, b) => Number(a.isPicked ?? false) - Number(b.isPicked ?? false)).map(vessel),
    latest.map((cell) => newShot(sea, cell)),
    cells.map((cell) => !latest.includes(cell) && oldShot(sea, cell, burning, side < WIDTH / 2)),
    cells.map((cell) => owner(sea, cell)),
    latest.map((cell) => inCell(cell, marks.LATEST)),
    chosen.map((cell) => inCell(cell, marks.CHOSEN)),
    clashes.map((cell) => inCell(cell, marks.CLASH)),
  );
}

/** The same with the names of its columns and rows, and any numbers, all within `side`. */
export function namedWaters(sea: Sea, side: number): Svg {
  const { size, numbers } = sea;
  const across = numbers ? size + 1 : size;
  const cell = cellWidth(side * 0.93, across);
  const margin = side - cell * across;
  const far = side - cell / 2;
  const style = { size: side * 0.058, fill: COLOURS.label, align: "middle" } as const;
  return joined(
    lines(sea.size).map((index) => {
      const middle = margin + (index + 0.5) * cell;
      return [
        lettering(columnName(index), { ...style, x: middle, y: margin * 0.45 }),
        lettering(rowName(index), { ...style, x: margin * 0.4, y: middle }),
        numbers && at(far, middle, cell / 100, marks.lineNumber(numbers.row[index]!)),
        numbers && at(middle, far, cell / 100, marks.lineNumber(numbers.column[index]!)),
      ];
    }),
    at(margin, margin, 1, waters(sea, cell * size)),
  );
}
