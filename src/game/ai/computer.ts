import type { Chart } from "../chart.ts";
import { dealFleet } from "../deal.ts";
import type { Fleet } from "../fleet.ts";
import type { Cell } from "../grid.ts";
import type { Random } from "../random.ts";
import type { Ruleset } from "../rules.ts";
import type { Level } from "../terms.ts";
import { admiralShot } from "./admiral.ts";
import { concealFleet } from "./conceal.ts";
import { easyShot, hardShot, normalShot } from "./levels.ts";

const GUNNERS: Readonly<Record<Level, (chart: Chart, random: Random) => Cell>> = {
  easy: easyShot,
  normal: normalShot,
  hard: hardShot,
  admiral: admiralShot,
};

/** An open cell. Nothing is kept between shots, so the same chart and random stream give the same cell. */
export function chooseShot(level: Level, chart: Chart, random: Random): Cell {
  return GUNNERS[level](chart, random);
}

/** The computer's own fleet. */
export function hideFleet(level: Level, rules: Ruleset, random: Random): Fleet {
  return level === "admiral" ? concealFleet(rules, random) : dealFleet(rules, random);
}
