import { type Chart, openCells } from "../board/chart.ts";
import { dealFleet } from "../board/deal.ts";
import type { Fleet } from "../board/fleet.ts";
import type { Cell } from "../board/grid.ts";
import type { Random } from "../random.ts";
import type { Ruleset } from "../board/rules.ts";
import type { Level } from "../terms.ts";
import { admiralAim } from "./admiral.ts";
import type { CellPicker } from "./choice.ts";
import { concealFleet } from "./conceal.ts";
import { easyAim, hardAim, normalAim } from "./levels.ts";
import type { Memory } from "./memory/memory.ts";

// Only the admiral makes use of a memory.
const GUNNERS: Readonly<Record<Level, (chart: Chart, random: Random, memory?: Memory) => CellPicker>> = {
  easy: easyAim,
  normal: normalAim,
  hard: hardAim,
  admiral: admiralAim,
};

/** An open cell. Nothing is kept between shots, so the same chart, memory and random stream give the same cell. */
export function chooseShot(level: Level, chart: Chart, random: Random, memory?: Memory): Cell {
  return GUNNERS[level](chart, random, memory)([]);
}

/** `count` different open cells, or all of them if there are fewer, chosen before any is answered. */
export function chooseSalvo(
  level: Level,
  chart: Chart,
  count: number,
  random: Random,
  memory?: Memory,
): Cell[] {
  const aim = GUNNERS[level](chart, random, memory);
  const size = Math.min(count, openCells(chart).length);
  const salvo: Cell[] = [];
  while (salvo.length < size) salvo.push(aim(salvo));
  return salvo;
}

/** The computer's own fleet. */
export function hideFleet(level: Level, rules: Ruleset, random: Random, memory?: Memory): Fleet {
  return level === "admiral" ? concealFleet(rules, random, memory) : dealFleet(rules, random);
}
