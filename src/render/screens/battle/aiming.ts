import { type Chart, followUps } from "../../../game/board/chart.ts";
import {
  type Cell,
  cellAt,
  cellName,
  columnName,
  columnOf,
  lines,
  rowName,
} from "../../../game/board/grid.ts";
import type { Style } from "../../../game/terms.ts";
import type { PanelView } from "../../../game/views/match.ts";
import { formatId } from "../../ids.ts";
import { type Button, button, type Part, row, rows } from "../../parts.ts";
import { say } from "../../text/say.ts";

/** A fifth would wrap, since "H10" is wider than a letter. */
const MAX_SHORTCUTS = 4;

export interface Aiming {
  readonly game: string;
  readonly turn: number;
  readonly chart: Chart;
  /** The column chosen with the first tap. It travels in the buttons, so that tap saves nothing. */
  readonly column: number | undefined;
  /** Whether a shot would be lined up for later, and not fired now. */
  readonly isAhead?: boolean;
  readonly isLinedUp?: boolean;
  /** Under salvo a tap only chooses a cell, or takes it back. */
  readonly salvo?: PanelView["aim"] | undefined;
}

export function aimingPrompt(style: Style, { column, salvo, isAhead }: Aiming): string {
  if (column !== undefined) return say(style, "firing.pick-row", { column: columnName(column) });
  if (salvo)
    return say(style, "firing.salvo-progress", { chosen: salvo.cells.length, allowed: salvo.allowed });
  return say(style, isAhead ? "firing.aim-ahead" : "firing.pick-column");
}

export function isSalvoFull({ salvo }: Aiming): boolean {
  return salvo !== undefined && salvo.cells.length >= salvo.allowed;
}

function cellButton(aiming: Aiming, label: string, cell: Cell): Button {
  const { game, turn, chart, salvo, isAhead } = aiming;
  if (salvo?.cells.includes(cell)) return button(label, formatId("unchoose", { game, turn, cell }), "go");
  const isOpen = !chart.marks[cell] && !isSalvoFull(aiming);
  const look = !isOpen ? "plain" : salvo || isAhead ? "main" : "danger";
  return button(label, formatId(salvo ? "choose" : "fire", { game, turn, cell }), look, isOpen);
}

/** Cells for one tap: those last chosen for a salvo, to take back, and then those beside a hit. */
function shortcuts(aiming: Aiming): Button[] {
  const chosen = aiming.salvo?.cells ?? [];
  const nearby = isSalvoFull(aiming) ? [] : followUps(aiming.chart).filter((cell) => !chosen.includes(cell));
  const newest = chosen.slice(-Math.max(MAX_SHORTCUTS / 2, MAX_SHORTCUTS - nearby.length));
  return [...newest, ...nearby]
    .slice(0, MAX_SHORTCUTS)
    .map((cell) => cellButton(aiming, cellName(cell), cell));
}

/** A battle's lines keep their places, so that nothing jumps under a thumb. A puzzle's close too fast to be worth their room. */
function lineRows({ numbers }: Chart, buttons: readonly Button[]): (Part | undefined)[] {
  return rows(numbers ? buttons.filter(({ disabled }) => !disabled) : buttons);
}

/** The columns, or a column's rows, come last. */
export function aimingControls(
  style: Style,
  aiming: Aiming,
  offers: readonly Button[] = [],
): (Part | undefined)[] {
  const { game, turn, chart, column, isLinedUp, salvo } = aiming;
  if (chart.afloat.length === 0) return [row(...offers)];
  const all = lines(chart.rules.size);
  if (column !== undefined)
    return lineRows(
      chart,
      all.map((down) => cellButton(aiming, rowName(down), cellAt(column, down))),
    );

  const columns = all.map((across) => {
    const isOpen = isSalvoFull(aiming)
      ? !isLinedUp && salvo!.cells.some((cell) => columnOf(cell) === across)
      : all.some((down) => !chart.marks[cellAt(across, down)]);
    const id = formatId("aim", { game, turn, column: across });
    return button(columnName(across), id, isOpen ? "main" : "plain", isOpen);
  });
  const cancel =
    isLinedUp && button(say(style, "button.cancel-shot"), formatId("cancelShot", { game, turn }));
  return [
    row(...(offers.length > 0 ? offers : cancel ? [cancel] : shortcuts(aiming))),
    ...lineRows(chart, columns),
  ];
}
