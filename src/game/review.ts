import type { Chart, Shot } from "./chart.ts";
import type { Cell } from "./grid.ts";

/** One shot, judged by what could be known before it. Chances run from 0 to 1. */
export interface Moment {
  /** The shot's number, from 1. */
  readonly number: number;
  readonly shot: Shot;
  /** The chart before the shot. */
  readonly chart: Chart;
  /** The chance of a ship in each open cell. */
  readonly chances: ReadonlyMap<Cell, number>;
  readonly chance: number;
  readonly best: Cell;
  readonly bestChance: number;
}

/** A finished game, from one player's side. */
export interface Review {
  /** From 0, for firing at random, to 100, for always choosing the likeliest cell or one that the admiral would. */
  readonly skill: number;
  /** The hits that the chosen cells promised. */
  readonly expectedHits: number;
  readonly hits: number;
  /** Hits beyond those promised; negative when unlucky. */
  readonly luck: number;
  readonly luckiest: Moment | undefined;
  /** Up to three, costliest first. */
  readonly costliest: readonly Moment[];
}
