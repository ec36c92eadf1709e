import { type Chart, followUps, openCells } from "../board/chart.ts";
import type { Cell } from "../board/grid.ts";
import { pick, type Random } from "../random.ts";
import { type CellPicker, nearBest } from "./choice.ts";
import { countBerths } from "./counting.ts";
import { afterChoosing, positionOf } from "./position.ts";

/** How often `easy` remembers that it has hit something. */
const EASY_ATTENTION = 0.4;
/** `hard` takes any cell that counts this share of the best. */
const HARD_STANDARD = 0.78;

/** Fires anywhere, and now and then beside a hit. */
export function easyAim(chart: Chart, random: Random): CellPicker {
  return (chosen) => {
    const beside = followUps(chart).filter((cell) => !chosen.includes(cell));
    const attends = beside.length > 0 && random() < EASY_ATTENTION;
    return pick(random, attends ? beside : openCells(chart).filter((cell) => !chosen.includes(cell)));
  };
}

/** Follows a line of hits; otherwise thinks of one kind of ship, and fires anywhere that it would fit. */
export function normalAim(chart: Chart, random: Random): CellPicker {
  const { squadrons, open } = positionOf(chart);
  const damaged = squadrons.flatMap(({ berths, intact }) => berths.slice(intact));
  const leads = followUps(chart).filter((cell) => damaged.some(({ cells }) => cells.includes(cell)));
  return (chosen) => {
    const isFree = (cell: Cell): boolean => !chart.marks[cell] && !chosen.includes(cell);
    const lead = leads.find(isFree);
    if (lead !== undefined) return lead;

    const roomy = new Set<Cell>();
    for (const { cells } of pick(random, squadrons).berths) for (const cell of cells) roomy.add(cell);
    const free = [...roomy].filter(isFree);
    return pick(random, free.length > 0 ? free : open.filter(isFree));
  };
}

/** Counts the ways that each ship could lie, and takes one of the better cells. */
export function hardAim(chart: Chart, random: Random): CellPicker {
  const position = positionOf(chart);
  return (chosen) => {
    const rest = afterChoosing(position, chosen);
    return nearBest(rest.open, countBerths(rest), HARD_STANDARD, random);
  };
}
