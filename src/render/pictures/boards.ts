import type { ShipKind } from "../../game/board/rules.ts";
import type { Sea } from "../sea.ts";
import { COLOURS } from "./colours.ts";
import { lettering, type Words } from "./lettering.ts";
import { BURNING, seatBadge } from "./marks.ts";
import { silhouette } from "./ships.ts";
import { at, type Box, canvas, joined, line, outline, slab, type Svg, WIDTH } from "./svg.ts";
import { namedWaters, waters } from "./waters.ts";

export interface Board {
  readonly sea: Sea;
  readonly title: Words;
  /** The ruleset's ships, to show which of them are still afloat in this sea. */
  readonly fleet?: readonly ShipKind[];
}

export const MARGIN = 12;
const HALF = (WIDTH - 3 * MARGIN) / 2;

/** Places for ships in rows that are `across` cells wide, in cells. */
function moorings(fleet: readonly ShipKind[], across: number): { column: number; row: number }[] {
  let [column, row] = [0, 0];
  return fleet.map(({ length }) => {
    if (column + length > across) [column, row] = [0, row + 1];
    const place = { column, row };
    column += length + 0.3;
    return place;
  });
}

/** The fleet's outlines, as large as the box allows, with the sunk ones struck out. */
export function roster({ sea, fleet = [] }: Board, box: Box): Svg {
  const widths = [4, 5, 7, 9, 13, 19, 24].filter((across) => fleet.every(({ length }) => length <= across));
  const layouts = widths.map((across) => {
    const places = moorings(fleet, across);
    const rows = (places.at(-1)?.row ?? 0) + 1;
    return { places, cell: Math.min(box.width / across, box.height / (rows * 1.1), 34) };
  });
  const { places, cell } = layouts.reduce((best, next) => (next.cell > best.cell ? next : best));
  return joined(
    fleet.map((kind, index) => {
      const { column, row } = places[index]!;
      const isSunk = sea.ships.some((ship) => ship.index === index && ship.isSunk);
      return at(
        box.x + column * cell,
        box.y + (row + 0.5) * cell * 1.1,
        cell / 100,
        silhouette(kind, isSunk ? "#31496a" : COLOURS.steel),
        isSunk && line(`M${kind.length * 50 - 30}-30l60 60m0-60l-60 60`, "#ff7a5c", 15),
      );
    }),
  );
}

function caption(title: Words, x: number, y: number, room: number, fill: string = COLOURS.white): Svg {
  return lettering(title, { x, y, room, fill, size: 28 });
}

/** One sea as large as can be: the editor, or a review's heat map. */
export function seaPicture(sea: Sea): Svg {
  return canvas(WIDTH, COLOURS.night, at(MARGIN, MARGIN - 4, 1, namedWaters(sea, WIDTH - 2 * MARGIN - 4)));
}

/** What a turn needs, low enough to leave room for its buttons: the sea fired at, and the player's own if any. */
export function panelPicture(target: Board, own?: Board): Svg {
  const side = own ? 452 : 484;
  const top = 48;
  const bottom = top + side;
  const left = side + 2 * MARGIN + 2;
  const width = WIDTH - left - MARGIN;
  const rosterTop = top + side * 0.072;
  const height = (own ? bottom - width - 62 : bottom) - rosterTop;
  return canvas(
    bottom + MARGIN,
    COLOURS.night,
    caption(target.title, MARGIN, 26, WIDTH - 2 * MARGIN),
    at(MARGIN, top, 1, namedWaters(target.sea, side)),
    roster(target, { x: left, y: rosterTop, width, height }),
    own && [
      lettering(own.title, { x: left, y: bottom - width - 20, size: 25, fill: COLOURS.label, room: width }),
      at(left, bottom - width, 1, waters(own.sea, width)),
    ],
  );
}

export interface Score {
  readonly seat: number;
  readonly points: number;
  readonly isAfloat: boolean;
}

/** A party's shared sea, beside each seat's number and points. */
export function partyPicture({ sea, title }: Board, scores: readonly Score[], reader?: number): Svg {
  const side = 484;
  const box = { x: side + 2 * MARGIN, y: -33, width: WIDTH - side - 3 * MARGIN, height: 66 };
  return canvas(
    48 + side + MARGIN,
    COLOURS.night,
    caption(title, MARGIN, 26, WIDTH - 2 * MARGIN),
    at(MARGIN, 48, 1, namedWaters(sea, side)),
    scores.map(({ seat, points, isAfloat }, index) =>
      at(
        0,
        116 + index * 76,
        1,
        slab(box, 14, COLOURS.panel, seat === reader ? outline(COLOURS.white, 4) : {}),
        at(box.x + 36, 0, 0.78, seatBadge(seat), !isAfloat && at(28, 18, 0.62, BURNING)),
        lettering(String(points), { x: box.x + 102, y: 0, size: 38, fill: COLOURS.white, align: "middle" }),
      ),
    ),
  );
}

export const PAIR_HEIGHT = 44 + HALF;

/** Two boards side by side, from the origin down to `PAIR_HEIGHT`. */
export function pair(boards: readonly Board[], marked?: number): Svg {
  return joined(
    boards.map(({ sea, title }, index) =>
      at(
        MARGIN + index * (HALF + MARGIN),
        0,
        1,
        caption(title, 2, 22, HALF - 4, index === marked ? COLOURS.gold : COLOURS.white),
        index === marked && line(`M2 41H${HALF - 2}`, COLOURS.gold, 3),
        at(0, 44, 1, namedWaters(sea, HALF)),
      ),
    ),
  );
}

/** Both seas of a duel, for its public board. The title of the `marked` one is underlined. */
export function duelPicture(boards: readonly [Board, Board], marked?: number): Svg {
  const y = PAIR_HEIGHT + 18;
  return canvas(
    y + 64,
    COLOURS.night,
    at(0, 6, 1, pair(boards, marked)),
    boards.map((board, index) =>
      roster(board, { x: MARGIN + 22 + index * (HALF + MARGIN), y, width: HALF - 22, height: 54 }),
    ),
  );
}
