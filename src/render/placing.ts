import { cellName, columnName, columnOf, lines, rowName, rowOf } from "../game/grid.ts";
import { countKinds } from "../game/rules.ts";
import { otherSeat } from "../game/seats.ts";
import type { Nudge } from "../game/terms.ts";
import type { PanelView } from "../game/views.ts";
import { scoreLine, termsLine } from "./announcements.ts";
import { claimButton, clockLine } from "./clocks.ts";
import { formatId } from "./ids.ts";
import { leadingName, nameOf } from "./names.ts";
import {
  type Button,
  button,
  type Part,
  type PrivateScreen,
  privateScreen,
  row,
  select,
  text,
} from "./parts.ts";
import { fleetList, heading, shipLabel, small, specialRules, theShip, withIcon } from "./phrases.ts";
import { clashSentence } from "./refusals.ts";
import { GLYPHS, hullsOf, inline } from "./symbols.ts";
import { drawWaters } from "./waters.ts";

const NUDGE_LABELS: Readonly<Record<Nudge, string>> = {
  left: "←",
  up: "↑",
  down: "↓",
  right: "→",
  turn: "Turn",
};

export function placingPanel(view: PanelView, notice: Part | undefined): PrivateScreen {
  const { battle, seat, theme, layout } = view;
  const game = battle.gameId;
  const isReady = battle.ready[seat];
  const leave =
    battle.phase === "challenge"
      ? button("Cancel", formatId("cancel", { game }))
      : button("Resign", formatId("resign", { game }));

  return privateScreen(isReady ? "ready" : accentOf(view), [
    text(
      isReady
        ? heading(theme, "✅", "Your fleet is ready")
        : heading(theme, "🚢", `Place your fleet, ${nameOf(battle.commanders[seat])}`),
      small(termsLine(battle)),
      small(specialRules(battle.rules)),
      scoreLine(battle),
    ),
    fleetGrid(view, undefined),
    text(...fleetKey(view).map(small)),
    text(clashWarning(view), rivalStatus(view), small(clockLine(battle, seat))),
    notice,
    !isReady &&
      row(
        button("Shuffle", formatId("shuffle", { game, layout })),
        button("Edit", formatId("edit", { game })),
        readyButton(view),
      ),
    row(battle.clock && button("Refresh", formatId("look", { game })), leave, claimButton(battle, seat)),
  ]);
}

/** Arrows for a short way, and a column and a row to pick for a long one. */
export function editorPanel(view: PanelView, picked: number, notice: Part | undefined): PrivateScreen {
  const { battle, theme, layout, ships } = view;
  const { gameId: game, rules } = battle;
  const ship = ships[picked] ?? ships[0];
  const origin = ship?.cells[0];
  if (!ship || origin === undefined) return placingPanel(view, notice);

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
    button(NUDGE_LABELS[way], formatId("nudge", { ...about, nudge: way }), "main", canNudge[way]);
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
    text(heading(theme, "🔧", `Move ${theShip(rules, ship.index)}`), scoreLine(battle)),
    fleetGrid(view, ship.index),
    text(
      small(
        `${inline(theme, GLYPHS[theme].picked)} ${shipLabel(rules, ship.index)}, on ${extent(ship.cells)}`,
      ),
      clashWarning(view),
      small(clockLine(battle, view.seat)),
    ),
    notice,
    select(
      formatId("ship", { game }),
      ships.map(({ index, length, cells }) => ({
        label: `${shipLabel(rules, index)} (${length})`,
        description: extent(cells),
        value: String(index),
        default: index === ship.index,
      })),
    ),
    jump("column", columnOf(origin), (column) => `Column ${columnName(column)}`),
    jump("row", rowOf(origin), (line) => `Row ${rowName(line)}`),
    row(nudge("left"), nudge("up"), nudge("down"), nudge("right")),
    row(nudge("turn"), button("Back", formatId("look", { game })), readyButton(view)),
  ]);
}

function accentOf({ clashes }: PanelView): "warning" | "calm" {
  return clashes.length > 0 ? "warning" : "calm";
}

function readyButton({ battle, layout, clashes }: PanelView): Button {
  return button("Ready", formatId("ready", { game: battle.gameId, layout }), "go", clashes.length === 0);
}

function fleetGrid(
  { battle, seat, theme, ships, clashes }: PanelView,
  picked: number | undefined,
): Part | undefined {
  return text(drawWaters(theme, battle.charts[otherSeat(seat)], { ships, clashes, picked }));
}

function extent(cells: readonly number[]): string {
  return [...new Set([cells[0], cells.at(-1)])].map((cell) => cellName(cell ?? 0)).join("–");
}

/** Which symbol is which ship. */
function fleetKey({ battle, theme, ships }: PanelView): string[] {
  const hulls = hullsOf(theme, battle.rules.size, ships);
  return countKinds(ships).map(({ kind }) => {
    const kin = ships.filter(({ name }) => name === kind.name);
    const symbols = [...new Set(kin.map(({ index }) => hulls[index]))].join("");
    return `${inline(theme, symbols)} ${fleetList(kin)}`;
  });
}

function clashWarning({ battle, theme, clashes: [clash] }: PanelView): string | undefined {
  return clash && withIcon(theme, GLYPHS.emoji.clash, clashSentence(battle.rules, clash));
}

function rivalStatus({ battle, seat }: PanelView): string | undefined {
  const enemy = otherSeat(seat);
  const rival = battle.commanders[enemy];
  if (rival.kind === "computer") return undefined;
  if (battle.phase === "challenge")
    return `Waiting for ${rival.kind === "anyone" ? "someone" : nameOf(rival)} to accept.`;
  if (battle.ready[enemy]) return `**${leadingName(rival)} is ready.**`;
  return battle.ready[seat]
    ? `**Waiting for ${nameOf(rival)}** to get ready.`
    : `${leadingName(rival)} is placing too.`;
}
