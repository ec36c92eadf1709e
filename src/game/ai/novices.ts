import { type Chart, followUps, openCells } from "../chart.ts";
import type { Cell } from "../grid.ts";
import { pick, type Random } from "../random.ts";
import { nearBest } from "./choice.ts";
import { countBerths } from "./counting.ts";
import { positionOf } from "./position.ts";

/** How often `easy` remembers that it has hit something. */
const EASY_ATTENTION = 0.4;
/** `hard` takes any cell that counts this share of the best. */
const HARD_STANDARD = 0.85;

/** Fires anywhere, and now and then beside a hit. */
export function easyShot(chart: Chart, random: Random): Cell {
  const beside = followUps(chart);
  return pick(random, beside.length > 0 && random() < EASY_ATTENTION ? beside : openCells(chart));
}

/** Follows a line of hits; otherwise fires anywhere that the longest ship afloat would fit. */
export function normalShot(chart: Chart, random: Random): Cell {
  const { squadrons, open } = positionOf(chart);
  const fits = (cell: Cell): boolean =>
    squadrons.some(({ berths, intact }) => berths.slice(intact).some(({ cells }) => cells.includes(cell)));
  const followUp = followUps(chart).find(fits);
  if (followUp !== undefined) return followUp;
  const berths = squadrons.at(-1)?.berths ?? [];
  const roomy = new Set(berths.flatMap(({ cells }) => cells));
  return pick(random, roomy.size > 0 ? open.filter((cell) => roomy.has(cell)) : open);
}

/** Counts the ways that each ship could lie, and takes one of the better cells. */
export function hardShot(chart: Chart, random: Random): Cell {
  const position = positionOf(chart);
  return nearBest(position.open, countBerths(position), HARD_STANDARD, random);
}
