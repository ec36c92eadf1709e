import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  type Chart,
  followUps,
  hitCount,
  liveHits,
  openCells,
  sankLastOfKind,
} from "../../src/game/board/chart.ts";
import { allCells, type Cell, columnOf, rowOf } from "../../src/game/board/grid.ts";
import { RULESETS } from "../../src/game/board/rules.ts";
import { survey } from "../../src/game/board/waters.ts";
import { ALL_RULES, chartAfter, dealt, fleet, names } from "./fixtures.ts";

const { quick, classic, armada, seabattle } = RULESETS;

const marked = (chart: Chart, mark: string) =>
  names(allCells(chart.rules.size).filter((cell) => chart.marks[cell] === mark));

describe("marks", () => {
  test("in armada one hit sinks the whole ship, and not its neighbour", () => {
    const chart = chartAfter(armada, "C2");
    expect(marked(chart, "sunk")).toBe("A2 B2 C2 D2");
    expect(chart.afloat).toHaveLength(9);
    expect(hitCount(chart)).toBe(1);
  });

  test("in sea battle the water round a sunk ship is marked, and a miss there stays a miss", () => {
    expect(marked(chartAfter(seabattle, "H3 I4"), "clear")).toBe("");
    const chart = chartAfter(seabattle, "H3 I4 J4");
    expect(marked(chart, "clear")).toBe("I3 J3 H4 H5 I5 J5");
    expect(marked(chart, "miss")).toBe("H3");
  });

  test("a hit is live until its ship goes down", () => {
    expect(names(liveHits(chartAfter(quick, "H5 B2 H6")))).toBe("H5 B2 H6");
    expect(names(liveHits(chartAfter(quick, "H5 B2 H6 H7")))).toBe("B2");
  });
});

describe("follow-ups", () => {
  test.each([
    ["nothing before a hit", "A1", ""],
    ["the four sides of a hit", "C2", "C1 B2 D2 C3"],
    ["no spent cell, and none across the edge", "H6 H5 H4 G6", "H7 G5"],
    ["the ends of a line first", "C2 D2", "E2 B2 D1 D3 C1 C3"],
    ["an old line's ends before a new hit's sides", "C2 D2 H6", "E2 B2 H5 G6 H7 D1 D3 C1 C3"],
    ["a gap between two hits once", "B2 D2", "D1 C2 E2 D3 B1 A2 B3"],
    ["nothing beside a wreck", "H5 H6 H7", ""],
  ])("offer %s", (_, shots, expected) => {
    expect(names(followUps(chartAfter(quick, shots)))).toBe(expected);
  });

  test("do not wrap from column J to column A", () => {
    expect(names(followUps(chartAfter(classic, "J9")))).toBe("J8 I9 J10");
  });

  test("do not take a wreck for part of a line", () => {
    const chart = chartAfter(quick, "A3 B3 C3 D3", fleet("vd2 vh1 ha3"));
    expect(names(followUps(chart))).toBe("D2 E3 D4");
  });

  const isBeside = (a: Cell, b: Cell) =>
    Math.abs(columnOf(a) - columnOf(b)) + Math.abs(rowOf(a) - rowOf(b)) === 1;

  test.each(ALL_RULES)("are the open cells beside a live hit, line ends first, in $id", (rules) => {
    fc.assert(
      fc.property(dealt(rules), fc.shuffledSubarray(allCells(rules.size)), (hidden, shots) => {
        const chart = survey(rules, { fleet: hidden, shots });
        const hits = liveHits(chart);
        const offered = followUps(chart);
        expect(offered.toSorted((a, b) => a - b)).toEqual(
          openCells(chart).filter((cell) => hits.some((hit) => isBeside(cell, hit))),
        );

        const endsLine = (cell: Cell) =>
          hits.some(
            (hit) => isBeside(cell, hit) && hits.includes(2 * hit - cell) && isBeside(hit, 2 * hit - cell),
          );
        expect(offered).toEqual([...offered.filter(endsLine), ...offered.filter((cell) => !endsLine(cell))]);
      }),
    );
  });
});

describe("the last of a kind", () => {
  const announced = (chart: Chart) =>
    names(chart.shots.filter((shot) => sankLastOfKind(chart, shot)).map(({ cell }) => cell));

  test("is the ship that sinks last, wherever it stands in the fleet", () => {
    expect(announced(chartAfter(armada, "D10"))).toBe("");
    expect(announced(chartAfter(armada, "D10 J1 A10 A1"))).toBe("A10");
  });

  test("is never a ship that had no kin, even one of the same length", () => {
    expect(announced(chartAfter(armada, "J10"))).toBe("");
    expect(announced(chartAfter(classic, "B6 C6 D6 B8 C8 D8"))).toBe("");
  });

  test("comes once for each kind with several ships, over a whole game", () => {
    const everyCell = fc.shuffledSubarray(allCells(10), { minLength: 100 });
    fc.assert(
      fc.property(dealt(seabattle), everyCell, (hidden, shots) => {
        const chart = survey(seabattle, { fleet: hidden, shots });
        const sinkings = chart.shots.filter((shot) => shot.result === "sunk");
        const lasts = ["Battleship", "Cruiser", "Destroyer"].map((name) =>
          sinkings.findLast(({ ship }) => ship.name === name),
        );
        expect(new Set(chart.shots.filter((shot) => sankLastOfKind(chart, shot)))).toEqual(new Set(lasts));
      }),
    );
  });
});
