import type { Ship } from "./fleet.ts";
import {
  allCells,
  AXES,
  type Axis,
  byCell,
  type Cell,
  cellsIn,
  type Heading,
  type Line,
  lines,
  SIDES,
  step,
  surroundings,
} from "./grid.ts";
import type { Ruleset, ShipKind } from "./rules.ts";

/** What the one who fires is told. */
export type Shot =
  | { readonly cell: Cell; readonly result: "miss" | "hit" }
  | { readonly cell: Cell; readonly result: "sunk"; readonly ship: Ship };

/** `hit` is on a ship still afloat; `clear` is water that the rules mark without a shot. */
export type Mark = "miss" | "hit" | "sunk" | "clear";

/** All that a player knows of the waters they fire at. It is made from what they have been told alone. */
export interface Chart {
  readonly rules: Ruleset;
  readonly shots: readonly Shot[];
  /** By cell. A cell without a mark is open to fire. */
  readonly marks: readonly (Mark | undefined)[];
  /** In the order that they went down. */
  readonly sunk: readonly Ship[];
  readonly afloat: readonly ShipKind[];
  /** Where the rules show them. They are told, and do not follow from the shots. */
  readonly numbers?: Numbers | undefined;
}

/** How many ship cells each row, and each column, still hides. */
export type Numbers = Readonly<Record<Axis, readonly number[]>>;

export function chartOf(rules: Ruleset, shots: readonly Shot[]): Chart {
  const marks = byCell<Mark>();
  const sunk: Ship[] = [];
  for (const shot of shots) {
    marks[shot.cell] = shot.result;
    if (shot.result !== "sunk") continue;
    sunk.push(shot.ship);
    for (const cell of shot.ship.cells) marks[cell] = "sunk";
    if (!rules.marksWater) continue;
    for (const cell of surroundings(rules.size, shot.ship.cells)) marks[cell] ??= "clear";
  }
  const afloat = rules.ships.filter((_, index) => !sunk.some((ship) => ship.index === index));
  return { rules, shots, marks, sunk, afloat };
}

export function openCells(chart: Chart): Cell[] {
  return allCells(chart.rules.size).filter((cell) => !chart.marks[cell]);
}

/** A line that still hides a ship, with the cells that are open in it. */
export interface OpenLine {
  readonly line: Line;
  readonly hidden: number;
  readonly cells: readonly Cell[];
}

/** Rows first. A chart without numbers has none. */
export function openLines(size: number, { marks, numbers }: Pick<Chart, "marks" | "numbers">): OpenLine[] {
  const open: OpenLine[] = [];
  for (const axis of AXES)
    for (const index of lines(size)) {
      const [line, hidden] = [{ axis, index }, numbers?.[axis][index]];
      if (hidden) open.push({ line, hidden, cells: cellsIn(size, line).filter((cell) => !marks[cell]) });
    }
  return open;
}

/** Hits on ships still afloat, oldest first. */
export function liveHits(chart: Chart): Cell[] {
  return chart.shots.filter(({ cell }) => chart.marks[cell] === "hit").map(({ cell }) => cell);
}

export function hitCount(chart: Chart): number {
  return chart.shots.filter(({ result }) => result !== "miss").length;
}

/** Open cells beside a live hit: those that extend a line of hits first, then by the newest hit. */
export function followUps(chart: Chart): Cell[] {
  const lineEnds: Cell[] = [];
  const others: Cell[] = [];
  for (const hit of liveHits(chart).toReversed()) {
    for (const heading of SIDES) {
      const next = step(chart.rules.size, hit, heading);
      if (next === undefined || chart.marks[next]) continue;
      (isHitBehind(chart, hit, heading) ? lineEnds : others).push(next);
    }
  }
  return [...new Set([...lineEnds, ...others])];
}

function isHitBehind(chart: Chart, cell: Cell, [across, down]: Heading): boolean {
  const behind = step(chart.rules.size, cell, [-across, -down]);
  return behind !== undefined && chart.marks[behind] === "hit";
}

/** Whether this shot sank the last ship of a kind that had several. */
export function sankLastOfKind(chart: Chart, shot: Shot): boolean {
  if (shot.result !== "sunk") return false;
  const isKin = (ship: ShipKind): boolean => ship.name === shot.ship.name;
  return (
    chart.rules.ships.filter(isKin).length > 1 &&
    !chart.afloat.some(isKin) &&
    chart.sunk.findLast(isKin)?.index === shot.ship.index
  );
}
