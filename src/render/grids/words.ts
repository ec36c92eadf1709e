import { subtext } from "@discordjs/builders";
import { openLines } from "../../game/board/chart.ts";
import {
  allCells,
  areNeighbours,
  type Cell,
  cellAt,
  cellName,
  columnName,
  lineName,
  lines,
  rowName,
} from "../../game/board/grid.ts";
import type { Style } from "../../game/terms.ts";
import type { Sea } from "../sea.ts";
import { list, say } from "../text/say.ts";

function cellList(style: Style, cells: readonly Cell[]): { cells: string; count: number } {
  return { cells: list(style, cells.map(cellName)), count: cells.length };
}

/** A line for each ship that the reader may see. */
export function shipsInWords(style: Style, { ships, marks, reader }: Sea): string {
  const described = ships.map(({ name, cells, isSunk, isPicked, seat }) => {
    const hits = cells.filter((cell) => marks[cell]);
    const state = isSunk ? "sunk" : isPicked ? "picked" : hits.length > 0 ? "hit" : "whole";
    const place = { from: cellName(cells[0]!), to: cellName(cells.at(-1)!), length: cells.length };
    const ship = say(style, "words.ship", { ship: name, ...place, state, ...cellList(style, hits) });
    if (seat === undefined) return ship;
    return seat === reader
      ? say(style, "party.words-own-ship", { ship })
      : say(style, "party.words-ship", { number: seat + 1, ship });
  });
  return described.join("\n");
}

/** On a shared sea, a line for each owner. */
function hitsInWords(style: Style, { owners }: Sea, hits: readonly Cell[]): string[] {
  return [...new Set(hits.map((cell) => owners?.[cell]))].map((seat) => {
    const own = cellList(
      style,
      hits.filter((cell) => owners?.[cell] === seat),
    );
    return seat === undefined
      ? say(style, "words.hits", own)
      : say(style, "party.words-hits", { cells: own.cells, number: seat + 1 });
  });
}

/** "A1, C1 to H1": it is the runs that tell where a ship can lie. */
function runsInWords(style: Style, cells: readonly Cell[]): string {
  const firsts = cells.filter((cell, at) => at === 0 || !areNeighbours(cells[at - 1]!, cell));
  const lasts = cells.filter((cell, at) => at === cells.length - 1 || !areNeighbours(cell, cells[at + 1]!));
  const runs = firsts.map((first, at) => [cellName(first), cellName(lasts[at]!)] as const);
  return runs.map(([from, to]) => (from === to ? from : say(style, "words.run", { from, to }))).join(", ");
}

/** All that a puzzle needs is in the lines that still hide a ship. */
function linesInWords(style: Style, sea: Sea): string {
  const told = openLines(sea.size, sea).map(({ line, hidden, cells }) =>
    say(style, "words.line", {
      axis: line.axis,
      line: lineName(line),
      hidden,
      cells: runsInWords(style, cells),
    }),
  );
  return [say(style, "words.lines"), ...told.map(subtext)].join("\n");
}

/** No grid, for screen readers and alt text. What matters most to the next shot comes last, by the buttons. */
export function paintWords(style: Style, sea: Sea): string {
  if (sea.numbers) return linesInWords(style, sea);
  const { size, marks, ships, chosen = [], heat } = sea;
  const all = lines(size);
  const tried = all.flatMap((row) => {
    const columns = all.filter((column) => marks[cellAt(column, row)]).map(columnName);
    return columns.length === 0
      ? []
      : say(style, "words.row", { row: rowName(row), columns: columns.join(" ") });
  });
  const hits = allCells(size).filter(
    (cell) => marks[cell] === "hit" && !ships.some(({ cells }) => cells.includes(cell)),
  );
  return [
    shipsInWords(style, sea),
    say(style, tried.length > 0 ? "words.tried" : "words.untried"),
    // Ten rows in full size would not fit on a phone, and a shared sea needs more room still for its hits.
    ...(sea.owners ? [tried.join(" ")] : tried.map(subtext)),
    ...hitsInWords(style, sea, hits),
    chosen.length > 0 && say(style, "words.chosen", cellList(style, chosen)),
    heat && say(style, "words.likeliest", { cell: cellName(heat.best) }),
  ]
    .filter(Boolean)
    .join("\n");
}
