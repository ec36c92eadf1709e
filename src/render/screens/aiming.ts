import { type Chart, followUps } from "../../game/chart.ts";
import { cellAt, cellName, columnName, lines, rowName } from "../../game/grid.ts";
import type { Style } from "../../game/terms.ts";
import { formatId } from "../ids.ts";
import { type Button, button, type Nothing, type Part, row, rows } from "../parts.ts";
import { say } from "../text/say.ts";

const MAX_FOLLOW_UPS = 5;

export interface Aiming {
  readonly game: string;
  readonly turn: number;
  readonly chart: Chart;
  readonly canFire: boolean;
  /** The column chosen with the first tap. It travels in the buttons, so aiming saves nothing. */
  readonly column: number | undefined;
}

export function aimingPrompt(style: Style, { column }: Aiming): string {
  return column === undefined
    ? say(style, "firing.pick-column")
    : say(style, "firing.pick-row", { column: columnName(column) });
}

/** The columns stay in place while waiting, disabled, so that the panel does not jump under a thumb. */
export function aimingControls(style: Style, aiming: Aiming, extra?: Button | Nothing): (Part | undefined)[] {
  const { game, turn, chart, canFire, column } = aiming;
  const all = lines(chart.rules.size);
  const isOpen = (across: number, down: number): boolean => !chart.marks[cellAt(across, down)];
  const fire = (label: string, cell: number, enabled: boolean): Button =>
    button(label, formatId("fire", { game, turn, cell }), enabled ? "danger" : "plain", enabled);
  const aim = (across: number): Button => {
    const enabled = canFire && all.some((down) => isOpen(across, down));
    return button(
      columnName(across),
      formatId("aim", { game, turn, column: across }),
      enabled ? "main" : "plain",
      enabled,
    );
  };

  if (column !== undefined) {
    return [
      ...rows(all.map((down) => fire(rowName(down), cellAt(column, down), isOpen(column, down)))),
      row(button(say(style, "button.back"), formatId("look", { game }))),
    ];
  }
  const nearby = followUps(chart).slice(0, MAX_FOLLOW_UPS);
  return [
    row(...nearby.map((cell) => fire(cellName(cell), cell, canFire))),
    ...rows(all.map(aim)),
    row(
      button(say(style, "button.refresh"), formatId("look", { game })),
      button(say(style, "button.resign"), formatId("resign", { game })),
      extra,
    ),
  ];
}
