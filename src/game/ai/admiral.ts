import type { Chart } from "../chart.ts";
import type { Cell } from "../grid.ts";
import type { Random } from "../random.ts";
import { nearBest } from "./choice.ts";
import { countBerths } from "./counting.ts";
import { chancesOf, oddsOf } from "./odds.ts";
import { positionOf } from "./position.ts";

export function admiralShot(chart: Chart, random: Random): Cell {
  const position = positionOf(chart);
  const odds = oddsOf(position, 200, random);
  return nearBest(position.open, odds ? chancesOf(position, odds) : countBerths(position), 0.999, random);
}
