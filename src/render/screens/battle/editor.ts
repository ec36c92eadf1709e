import { cellName, columnName, columnOf, lines, rowName, rowOf } from "../../../game/board/grid.ts";
import type { Nudge, Style } from "../../../game/terms.ts";
import type { PanelView } from "../../../game/views/match.ts";
import { formatId } from "../../ids.ts";
import {
  type Button,
  button,
  type Part,
  type PrivateScreen,
  privateScreen,
  row,
  select,
  text,
} from "../../parts.ts";
import { say } from "../../text/say.ts";
import { shipAs } from "../../text/subjects.ts";
import { turnClockLine } from "../common/clocks.ts";
import { clashWarning, readyButton, withFleet } from "./fleet-grid.ts";
import { heading, small } from "../common/phrases.ts";
import { placingPanel } from "./placing.ts";
import { scoreLine } from "./terms.ts";

const ARROWS = { left: "←", up: "↑", down: "↓", right: "→" } as const;

/** Arrows for a short way, and a column and a row to pick for a long one. */
export function editorPanel(
  style: Style,
  view: PanelView,
  picked: number,
  refusal: string | undefined,
): PrivateScreen {
  const { battle, layout, ships } = view;
  const { gameId: game, rules } = battle;
  const ship = ships[picked] ?? ships[0];
  const origin = ship?.cells[0];
  if (!ship || origin === undefined) return placingPanel(style, view, refusal);

  const about = { game, layout, ship: ship.index };
  const isAcross = ship.cells[1] === origin + 1;
  const furthest = {
    column: rules.size - (isAcross ? ship.length : 1),
    row: rules.size - (isAcross ? 1 : ship.length),
  };
  const canNudge: Record<Nudge, boolean> = {
    left: columnOf(origin) > 0,
    up: rowOf(origin) > 0,
    down: rowOf(origin) < furthest.row,
    right: columnOf(origin) < furthest.column,
    turn: ship.length > 1,
  };
  const nudge = (way: Nudge): Button =>
    button(
      way === "turn" ? say(style, "button.turn-ship") : ARROWS[way],
      formatId("nudge", { ...about, nudge: way }),
      "main",
      canNudge[way],
    );
  const jump = (axis: "column" | "row", now: number, label: (line: number) => string): Part =>
    select(
      formatId("move", { ...about, axis }),
      lines(furthest[axis] + 1).map((line) => ({
        label: label(line),
        value: String(line),
        default: line === now,
      })),
    );

  return withFleet(style, view, ship.index, (grid, key) =>
    privateScreen(view.clashes.length > 0 ? "warning" : "calm", [
      text(
        heading(style, "🔧", say(style, "editor.title", shipAs("ship", rules, ship.index))),
        scoreLine(style, battle),
      ),
      grid,
      text(small(clashWarning(style, view)) ?? key, small(turnClockLine(style, battle, view.side))),
      text(refusal),
      select(
        formatId("ship", { game }),
        ships.map(({ index, length, cells }) => ({
          label: say(style, "editor.ship", { ...shipAs("ship", rules, index), length }),
          description: cellName(cells[0]!),
          value: String(index),
          default: index === ship.index,
        })),
      ),
      jump("column", columnOf(origin), (column) =>
        say(style, "editor.column", { column: columnName(column) }),
      ),
      jump("row", rowOf(origin), (line) => say(style, "editor.row", { row: rowName(line) })),
      row(nudge("left"), nudge("up"), nudge("down"), nudge("right")),
      row(
        nudge("turn"),
        button(say(style, "button.back"), formatId("look", { game })),
        readyButton(style, view),
      ),
    ]),
  );
}
