import { type Chart, followUps, openCells } from "../chart.ts";
import type { Cell } from "../grid.ts";
import { pick, type Random } from "../random.ts";
import { nearBest } from "./choice.ts";
import { countBerths } from "./counting.ts";
import { positionOf } from "./position.ts";

/** How often `easy` remembers that it has hit something. */
const EASY_ATTENTION = 0.4;
/** `hard` takes any cell that counts this share of the best. */
const HARD_STANDARD = 0.78;

/** Fires anywhere, and now and then beside a hit. */
export function easyShot(chart: Chart, random: Random): Cell {
  const beside = followUps(chart);
  return pick(random, beside.length > 0 && random() < EASY_ATTENTION ? beside : openCells(chart));
}

/** Follows a line of hits; otherwise thinks of one kind of ship, and fires anywhere that it would fit. */
export function normalShot(chart: Chart, random: Random): Cell {
  const { squadrons } = positionOf(chart);
  const damaged = squadrons.flatMap(({ berths, intact }) => berths.slice(intact));
  const followUp = followUps(chart).find((cell) => damaged.some(({ cells }) => cells.includes(cell)));
  if (followUp !== undefined) return followUp;

  // A damaged ship always has an open cell beside its hits, so from here on every berth is wholly open.
  const roomy = new Set<Cell>();
  for (const { cells } of pick(random, squadrons).berths) for (const cell of cells) roomy.add(cell);
  return pick(random, [...roomy]);
}

/** Counts the ways that each ship could lie, and takes one of the better cells. */
export function hardShot(chart: Chart, random: Random): Cell {
  const position = positionOf(chart);
  return nearBest(position.open, countBerths(position), HARD_STANDARD, random);
}
