import { subtext } from "@discordjs/builders";
import { cellName, type Line, lineName } from "../../../game/board/grid.ts";
import type { Style } from "../../../game/terms.ts";
import { DAY } from "../../../game/time.ts";
import type { Hint, PuzzleView } from "../../../game/views/puzzle.ts";
import { type Sea, seaOf } from "../../sea.ts";
import { say } from "../../text/say.ts";
import { withIcon } from "../common/phrases.ts";

export function puzzleTitle(style: Style, { daily, chart }: PuzzleView): string {
  return daily
    ? say(style, "puzzle.daily-title", { day: daily.day * DAY })
    : say(style, "puzzle.practice-title", { size: chart.rules.size });
}

/** The chart of a hint, with its line or its ship lit. */
export function seaOfHint({ chart, cell, proof }: Hint): Sea {
  return { ...seaOf(chart, { latest: [] }), hint: { cell, lit: proof.shown } };
}

/** The cell stands out, and its reason is in small type, which leaves a phone room for the largest grid. */
export function hintLines(style: Style, hint: Hint): string[] {
  const certain = say(style, "hint.certain", { cell: cellName(hint.cell) });
  return [withIcon(style, "⭐", certain), subtext(reasonFor(style, hint))];
}

function reasonFor(style: Style, { cell: certain, proof }: Hint): string {
  const cell = cellName(certain);
  const named = (line: Line): { axis: string; line: string } => ({ axis: line.axis, line: lineName(line) });
  if (proof.reason === "full-line")
    return say(style, "hint.full-line", { count: proof.shown.length, ...named(proof.line) });
  const { length, places } = proof;
  if (proof.reason === "longest-ship") return say(style, "hint.longest-ship", { cell, length, places });
  // There is one, or the easier reason would have done.
  const { cells, line } = proof.ruledOut.find((place) => !place.cells.includes(certain))!;
  const [from, to] = [cellName(cells[0]!), cellName(cells.at(-1)!)];
  return say(style, "hint.short-line", { cell, length, from, to, ...named(line) });
}
