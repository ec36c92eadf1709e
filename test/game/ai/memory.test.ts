import { describe, expect, test } from "vitest";
import { sink } from "../../../bench/arena/games.ts";
import { layOut } from "../../../bench/arena/layouts.ts";
import { hideFleet } from "../../../src/game/ai/computer.ts";
import { expectedHabits, KEPT, type Memory, remember } from "../../../src/game/ai/memory/memory.ts";
import { decidingRecall } from "../../../src/game/ai/memory/recall.ts";
import { dealFleet } from "../../../src/game/board/deal.ts";
import type { Fleet } from "../../../src/game/board/fleet.ts";
import { allCells, type Cell, rowOf } from "../../../src/game/board/grid.ts";
import { seededRandom } from "../../../src/game/random.ts";
import { RULESETS } from "../../../src/game/board/rules.ts";
import { survey } from "../../../src/game/board/waters.ts";
import { ALL_RULES, chartAfter, FLEETS, isLegal, shipCells } from "../fixtures.ts";
import { times } from "./fixtures.ts";

const { classic } = RULESETS;

const learn = (fleets: readonly Fleet[], fired: readonly Cell[] = [], rules = classic) =>
  fleets.reduce<Memory | undefined>((memory, fleet) => remember(memory, rules, fleet, fired), undefined)!;
const shuffles = (count: number, rules = classic) =>
  times(count, (seed) => dealFleet(rules, seededRandom(seed)));
const repeats = (count: number) => times(count, () => FLEETS.classic);
const beliefIn = (name: string, memory?: Memory) =>
  expectedHabits(classic, memory).reduce((sum, habit) => sum + (habit.name === name ? habit.prior : 0), 0);

const FROM_THE_TOP = allCells(10).slice(0, 70);

describe("trust", () => {
  test("in a shuffle grows while a player shuffles", () => {
    expect(beliefIn("none", learn(shuffles(10)))).toBeGreaterThan(beliefIn("none"));
  });

  test("in a repeat is earned by repeating, and lost by one fleet that is new", () => {
    expect(beliefIn("repeat", learn(repeats(1)))).toBeLessThan(0.05);
    expect(beliefIn("repeat", learn(repeats(3)))).toBeGreaterThan(0.85);
    expect(beliefIn("repeat", learn([...repeats(3), ...shuffles(1)]))).toBeLessThan(0.05);
  });
});

test("a repeated fleet with one ship moved is still known", () => {
  const moved = FLEETS.classic.with(0, { origin: 0, direction: "v" });
  const { chart } = sink("admiral", classic, moved, seededRandom(1), { memory: learn(repeats(3)) });
  expect(chart.shots.slice(0, 16).filter(({ result }) => result === "sunk")).toHaveLength(4);
});

test("a player who searches from the top finds the destroyer at the bottom", () => {
  const memory = learn(shuffles(3), FROM_THE_TOP);
  const rows = times(20, (seed) =>
    rowOf(hideFleet("admiral", classic, seededRandom(seed), memory).at(-1)!.origin),
  );
  expect(Math.min(...rows)).toBeGreaterThanOrEqual(5);
});

test("one game says nothing of how a player searches", () => {
  expect(hideFleet("admiral", classic, seededRandom(1), learn(shuffles(1), FROM_THE_TOP))).toEqual(
    hideFleet("admiral", classic, seededRandom(1)),
  );
});

test.each(["easy", "normal", "hard"] as const)("%s makes no use of a memory", (level) => {
  const memory = learn(repeats(3), FROM_THE_TOP);
  const play = (known?: Memory) => [
    sink(level, classic, FLEETS.classic, seededRandom(1), { memory: known }).chart.shots,
    hideFleet(level, classic, seededRandom(1), known),
  ];
  expect(play(memory)).toEqual(play());
});

test.each(ALL_RULES)("a memory of $id games stays small and plain, and its play legal", (rules) => {
  const memory = learn(shuffles(30, rules), allCells(rules.size), rules);

  expect(memory.fleets).toHaveLength(KEPT.fleets);
  expect(JSON.stringify(memory).length).toBeLessThan(7000);
  expect(JSON.parse(JSON.stringify(memory))).toEqual(memory);
  expect(isLegal(rules, hideFleet("admiral", rules, seededRandom(1), memory))).toBe(true);
  expect(sink("admiral", rules, FLEETS[rules.id], seededRandom(1), { memory }).chart.afloat).toEqual([]);
});

describe("memory decided a game", () => {
  function recallOf(memory: Memory | undefined, fleet: Fleet) {
    const { chart } = sink("admiral", classic, fleet, seededRandom(1), { memory });
    return decidingRecall(
      memory,
      { fleet, chart: chartAfter(classic, "A1") },
      { fleet: FLEETS.classic, chart },
    );
  }

  test("when it knew the fleet, or the habit", () => {
    const corners = times(5, (seed) => layOut("corners", classic, seededRandom(seed)));
    expect(recallOf(learn(repeats(2)), FLEETS.classic)).toBe("fleet");
    expect(recallOf(learn(corners.slice(1)), corners[0]!)).toBe("habits");
  });

  test("not when there was none, when the fleet was new, or when the admiral lost", () => {
    const losing = { fleet: FLEETS.classic, chart: chartAfter(classic, "B2 C2") };
    expect(recallOf(undefined, FLEETS.classic)).toBeUndefined();
    expect(shuffles(10).map((fleet) => recallOf(learn(repeats(3)), fleet))).toEqual(
      times(10, () => undefined),
    );
    expect(decidingRecall(learn(repeats(3)), losing, losing)).toBeUndefined();
  });

  test("when the player sank all but the ship that it hid", () => {
    const memory = learn(shuffles(3), FROM_THE_TOP);
    const hidden = hideFleet("admiral", classic, seededRandom(1), memory);
    const admiral = { fleet: hidden, chart: sink("easy", classic, FLEETS.classic, seededRandom(1)).chart };
    const after = (hits: number) => {
      const chart = survey(classic, { fleet: hidden, shots: shipCells(classic, hidden).slice(0, hits) });
      return decidingRecall(memory, { fleet: FLEETS.classic, chart }, admiral);
    };
    expect([after(12), after(15), after(16)]).toEqual([undefined, "search", undefined]);
  });
});
