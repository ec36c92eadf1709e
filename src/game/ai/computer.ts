import { type Chart, openCells } from "../chart.ts";
import { dealFleet } from "../deal.ts";
import type { Fleet } from "../fleet.ts";
import type { Cell } from "../grid.ts";
import type { Random } from "../random.ts";
import type { Ruleset } from "../rules.ts";
import type { Level } from "../terms.ts";
import { admiralAim } from "./admiral.ts";
import type { Aim } from "./choice.ts";
import { concealFleet } from "./conceal.ts";
import { easyAim, hardAim, normalAim } from "./levels.ts";

const GUNNERS: Readonly<Record<Level, (chart: Chart, random: Random) => Aim>> = {
  easy: easyAim,
  normal: normalAim,
  hard: hardAim,
  admiral: admiralAim,
};

/** An open cell. Nothing is kept between shots, so the same chart and random stream give the same cell. */
export function chooseShot(level: Level, chart: Chart, random: Random): Cell {
  return GUNNERS[level](chart, random)([]);
}

/** `count` different open cells, or all of them if there are fewer, chosen before any is answered. */
export function chooseSalvo(level: Level, chart: Chart, count: number, random: Random): Cell[] {
  const aim = GUNNERS[level](chart, random);
  const size = Math.min(count, openCells(chart).length);
  const salvo: Cell[] = [];
  while (salvo.length < size) salvo.push(aim(salvo));
  return salvo;
}

/** The computer's own fleet. */
export function hideFleet(level: Level, rules: Ruleset, random: Random): Fleet {
  return level === "admiral" ? concealFleet(rules, random) : dealFleet(rules, random);
}
