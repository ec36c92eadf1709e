import { type Ship, shipsOf } from "../../game/board/fleet.ts";
import type { Cell } from "../../game/board/grid.ts";
import { otherSide } from "../../game/sides.ts";
import type { Preferences } from "../../game/terms.ts";
import type { PlayerView } from "../../game/views/match.ts";

/** The same for two layouts that differ only in which of two like ships lies where. */
export function cellsUnder(ships: readonly Ship[]): Cell[] {
  return ships.flatMap(({ cells }) => cells).toSorted((a, b) => a - b);
}

/** A view, with what the player's earlier games let its placing screen offer, and warn of. */
export function withLastFleetButton(view: PlayerView, chosen: Preferences): PlayerView {
  if (view.phase === "firing" || !("battle" in view)) return view;
  const fleet = chosen.lastFleets?.[view.battle.rules.id];
  if (!fleet) return view;
  const rival = view.battle.commanders[otherSide(view.side)];
  const shown = (chosen.shownFleets ?? []).filter(
    ({ rivalId }) => rival.kind === "anyone" || (rival.kind === "person" && rivalId === rival.id),
  );
  const wasSeen = (ships: readonly Ship[]): boolean =>
    shown.some(({ cells }) => cells.join() === cellsUnder(ships).join());
  const rivalHasSeen = wasSeen(view.ships)
    ? "this"
    : wasSeen(shipsOf(view.battle.rules, fleet))
      ? "last"
      : undefined;
  return { ...view, hasLastFleet: true, rivalHasSeen };
}
