import type { Chart, Mark, Numbers } from "../game/board/chart.ts";
import type { Clash, Ship } from "../game/board/fleet.ts";
import type { Cell } from "../game/board/grid.ts";

/** All that one grid shows to one reader. Each theme has a painter for it, which is given nothing else. */
export interface Sea {
  readonly size: number;
  /** By cell. */
  readonly marks: readonly (Mark | undefined)[];
  /** The ships that the reader may see: wrecks, their own, and any once the game is over. */
  readonly ships: readonly SeenShip[];
  /** Where the newest turn's shots fell. */
  readonly latest: readonly Cell[];
  /** The reader's own shots that are chosen and have not landed. */
  readonly chosen?: readonly Cell[];
  /** The column picked with the first tap. A picture ignores it, so that the tap uploads nothing. */
  readonly column?: number | undefined;
  /** Where ships overlap or touch against the rules. */
  readonly clashes?: readonly Cell[];
  /** On a sea that several share: by cell, the seat whose ship was hit there. */
  readonly owners?: readonly (number | undefined)[];
  /** For a puzzle: how many ship cells each line still hides. */
  readonly numbers?: Numbers | undefined;
  /** For a puzzle: a certain cell, and the line or the ship's places that prove it. */
  readonly hint?: { readonly cell: Cell; readonly lit: readonly Cell[] } | undefined;
  /** On such a sea, the reader's seat. */
  readonly reader?: number | undefined;
  /** For a review: by cell, the chance of a ship as a share of the best cell's. */
  readonly heat?: { readonly shares: readonly (number | undefined)[]; readonly best: Cell };
}

export interface SeenShip extends Ship {
  readonly isSunk: boolean;
  /** The ship being moved in the editor. */
  readonly isPicked?: boolean;
  /** On a sea that several share: whose it is. */
  readonly seat?: number;
}

export interface Overlay extends Pick<Sea, "chosen" | "column"> {
  /** The ships to show: the reader's own, or any once the game is over. */
  readonly ships?: readonly Ship[] | undefined;
  /** The ship being moved in the editor. */
  readonly picked?: number | undefined;
  readonly clashes?: readonly Clash[];
  /** The last shot, unless given. */
  readonly latest?: readonly Cell[];
}

/** One player's waters: the shots fired at them, over whatever else the reader may see. */
export function seaOf(chart: Chart, overlay: Overlay = {}): Sea {
  const { ships = chart.sunk, picked, clashes = [], chosen, column } = overlay;
  return {
    size: chart.rules.size,
    marks: chart.marks,
    numbers: chart.numbers,
    ships: ships.map(({ name, length, index, cells }) => ({
      name,
      length,
      index,
      cells,
      isSunk: chart.sunk.some((wreck) => wreck.index === index),
      isPicked: index === picked,
    })),
    latest: overlay.latest ?? chart.shots.slice(-1).map(({ cell }) => cell),
    chosen,
    column,
    clashes: clashes.map(({ cell }) => cell),
  };
}
