import type { Fleet, Placement } from "./fleet.ts";
import { cellAt, columnOf, rowOf } from "./grid.ts";
import type { Ruleset } from "./rules.ts";
import type { Adjustment } from "../terms.ts";

/** Moves or turns one ship. It stops at the edge of the grid, but may cross other ships on its way. */
export function adjust(rules: Ruleset, fleet: Fleet, ship: number, adjustment: Adjustment): Fleet {
  const kind = rules.ships[ship];
  const placement = fleet[ship];
  if (!kind || !placement) return fleet;

  const { column, row, direction } = moved(placement, adjustment);
  const inside = (start: number, extent: number): number => Math.max(0, Math.min(start, rules.size - extent));
  const origin = cellAt(
    inside(column, direction === "h" ? kind.length : 1),
    inside(row, direction === "v" ? kind.length : 1),
  );
  return fleet.with(ship, { origin, direction });
}

interface Pose {
  readonly column: number;
  readonly row: number;
  readonly direction: Placement["direction"];
}

function moved({ origin, direction }: Placement, adjustment: Adjustment): Pose {
  const from = { column: columnOf(origin), row: rowOf(origin), direction };
  switch (adjustment) {
    case "left":
      return { ...from, column: from.column - 1 };
    case "right":
      return { ...from, column: from.column + 1 };
    case "up":
      return { ...from, row: from.row - 1 };
    case "down":
      return { ...from, row: from.row + 1 };
    case "turn":
      return { ...from, direction: direction === "h" ? "v" : "h" };
    default:
      return { ...from, ...adjustment };
  }
}
