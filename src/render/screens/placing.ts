import { cellName, columnName, columnOf, lines, rowName, rowOf } from "../../game/grid.ts";
import { countKinds } from "../../game/rules.ts";
import { otherSide } from "../../game/sides.ts";
import type { Nudge, Style } from "../../game/terms.ts";
import type { PanelView } from "../../game/views.ts";
import { paint } from "../grids/paint.ts";
import { GLYPHS, hullsOf, inline } from "../grids/symbols.ts";
import { formatId } from "../ids.ts";
import {
  type Button,
  button,
  type Part,
  type PrivateScreen,
  privateScreen,
  row,
  select,
  text,
} from "../parts.ts";
import { seaOf } from "../sea.ts";
import { say } from "../text/say.ts";
import { commanderAs, shipAs } from "../text/subjects.ts";
import { scoreLine, termsLine } from "./announcements.ts";
import { claimButton, clockLine } from "./clocks.ts";
import { fleetList, heading, small, specialRules, withIcon } from "./phrases.ts";
import { clashSentence } from "./refusals.ts";

const ARROWS = { left: "←", up: "↑", down: "↓", right: "→" } as const;

export function placingPanel(style: Style, view: PanelView, notice: Part | undefined): PrivateScreen {
  const { battle, side, layout } = view;
  const game = battle.gameId;
  const isReady = battle.ready[side];
  const leave =
    battle.phase === "challenge"
      ? button(say(style, "button.cancel"), formatId("cancel", { game }))
      : button(say(style, "button.resign"), formatId("resign", { game }));

  return privateScreen(isReady ? "ready" : accentOf(view), [
    text(
      isReady
        ? heading(style, "✅", say(style, "placing.ready"))
        : heading(style, "🚢", say(style, "placing.title", commanderAs("player", battle.commanders[side]))),
      small(termsLine(style, battle)),
      small(specialRules(style, battle.rules)),
      scoreLine(style, battle),
    ),
    fleetGrid(style, view, undefined),
    text(...fleetKey(style, view).map(small)),
    text(clashWarning(style, view), rivalStatus(style, view), small(clockLine(style, battle, side))),
    notice,
    !isReady &&
      row(
        button(say(style, "button.shuffle"), formatId("shuffle", { game, layout })),
        button(say(style, "button.edit"), formatId("edit", { game })),
        readyButton(style, view),
      ),
    row(
      battle.clock && button(say(style, "button.refresh"), formatId("look", { game })),
      leave,
      claimButton(style, battle, side),
    ),
  ]);
}

/** Arrows for a short way, and a column and a row to pick for a long one. */
export function editorPanel(
  style: Style,
  view: PanelView,
  picked: number,
  notice: Part | undefined,
): PrivateScreen {
  const { battle, layout, ships } = view;
  const { gameId: game, rules } = battle;
  const ship = ships[picked] ?? ships[0];
  const origin = ship?.cells[0];
  if (!ship || origin === undefined) return placingPanel(style, view, notice);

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

  return privateScreen(accentOf(view), [
    text(
      heading(style, "🔧", say(style, "editor.title", shipAs("ship", rules, ship.index))),
      scoreLine(style, battle),
    ),
    fleetGrid(style, view, ship.index),
    text(
      small(
        `${inline(style, GLYPHS[style.theme].picked)} ${say(style, "editor.picked", { ...shipAs("ship", rules, ship.index), cells: extent(ship.cells) })}`,
      ),
      clashWarning(style, view),
      small(clockLine(style, battle, view.side)),
    ),
    notice,
    select(
      formatId("ship", { game }),
      ships.map(({ index, length, cells }) => ({
        label: say(style, "editor.ship", { ...shipAs("ship", rules, index), length }),
        description: extent(cells),
        value: String(index),
        default: index === ship.index,
      })),
    ),
    jump("column", columnOf(origin), (column) => say(style, "editor.column", { column: columnName(column) })),
    jump("row", rowOf(origin), (line) => say(style, "editor.row", { row: rowName(line) })),
    row(nudge("left"), nudge("up"), nudge("down"), nudge("right")),
    row(
      nudge("turn"),
      button(say(style, "button.back"), formatId("look", { game })),
      readyButton(style, view),
    ),
  ]);
}

function accentOf({ clashes }: PanelView): "warning" | "calm" {
  return clashes.length > 0 ? "warning" : "calm";
}

function readyButton(style: Style, { battle, layout, clashes }: PanelView): Button {
  return button(
    say(style, "button.ready"),
    formatId("ready", { game: battle.gameId, layout }),
    "go",
    clashes.length === 0,
  );
}

function fleetGrid(
  style: Style,
  { battle, side, ships, clashes }: PanelView,
  picked: number | undefined,
): Part | undefined {
  return text(paint(style, seaOf(battle.charts[otherSide(side)], { ships, clashes, picked })));
}

function extent(cells: readonly number[]): string {
  return [...new Set([cells[0], cells.at(-1)])].map((cell) => cellName(cell ?? 0)).join("–");
}

/** Which symbol is which ship. */
function fleetKey(style: Style, { battle, ships }: PanelView): string[] {
  const hulls = hullsOf(style.theme, battle.rules.size, ships);
  return countKinds(ships).map(({ kind }) => {
    const kin = ships.filter(({ name }) => name === kind.name);
    const symbols = [...new Set(kin.map(({ index }) => hulls[index]))].join("");
    return `${inline(style, symbols)} ${fleetList(style, kin)}`;
  });
}

function clashWarning(style: Style, { battle, clashes: [clash] }: PanelView): string | undefined {
  return clash && withIcon(style, GLYPHS.emoji.clash, clashSentence(style, battle.rules, clash));
}

function rivalStatus(style: Style, { battle, side }: PanelView): string | undefined {
  const enemy = otherSide(side);
  const rival = battle.commanders[enemy];
  if (rival.kind === "computer") return undefined;
  if (rival.kind === "anyone") return say(style, "placing.awaiting-anyone");
  const opponent = commanderAs("opponent", rival);
  if (battle.phase === "challenge") return say(style, "placing.awaiting-accept", opponent);
  if (battle.ready[enemy]) return say(style, "placing.opponent-ready", opponent);
  return say(style, battle.ready[side] ? "placing.awaiting-ready" : "placing.opponent-placing", opponent);
}
