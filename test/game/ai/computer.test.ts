import { describe, expect, test } from "vitest";
import { sink } from "../../../bench/arena/games.ts";
import { layOut, LAYOUTS } from "../../../bench/arena/layouts.ts";
import { chooseShot, hideFleet } from "../../../src/game/ai/computer.ts";
import { openCells } from "../../../src/game/board/chart.ts";
import { dealFleet } from "../../../src/game/board/deal.ts";
import type { Fleet } from "../../../src/game/board/fleet.ts";
import { allCells, cellName } from "../../../src/game/board/grid.ts";
import { seededRandom } from "../../../src/game/random.ts";
import { HUNT_RULES, type Ruleset, RULESETS } from "../../../src/game/board/rules.ts";
import { type Level, LEVELS } from "../../../src/game/terms.ts";
import { survey } from "../../../src/game/board/waters.ts";
import { cell, chartAfter, fleet, FLEETS, isLegal, shipCells } from "../fixtures.ts";
import { EVERY_RULESET, mean, tangle, times } from "./fixtures.ts";

const { quick, classic } = RULESETS;

const shotsAt = (level: Level, rules: Ruleset, hidden: Fleet, seed: number) =>
  sink(level, rules, hidden, seededRandom(seed)).chart.shots;

describe.each(LEVELS)("%s", (level) => {
  test.each(EVERY_RULESET)("fires the same shots at two %s fleets while they answer alike", (_, rules) => {
    const alike = times(4, (seed) => {
      // The fleets differ in their last ship alone, so that they answer alike for long.
      const first = dealFleet(rules, seededRandom(seed));
      const second = allCells(rules.size)
        .map((origin) => first.with(-1, { origin, direction: "h" }))
        .find((other) => isLegal(rules, other) && other.at(-1)!.origin !== first.at(-1)!.origin)!;
      const [one, other] = [first, second].map((hidden) => shotsAt(level, rules, hidden, 100 + seed));
      const parting = one!.findIndex((shot, at) => JSON.stringify(shot) !== JSON.stringify(other![at]));

      // Where the two games part, the shot was the same and only its answer differed.
      expect(one![parting]!.cell).toBe(other![parting]!.cell);
      return parting;
    });
    expect(mean(alike)).toBeGreaterThan(5);
  });

  test("replays a game from its seed, and plays another from another seed", () => {
    const game = shotsAt(level, classic, FLEETS.classic, 7);
    const other = shotsAt(level, classic, FLEETS.classic, 8);

    expect(shotsAt(level, classic, FLEETS.classic, 7)).toEqual(game);
    expect(other).not.toEqual(game);
  });

  test.each(EVERY_RULESET)("sinks %s fleets of every habit with legal shots", (_, rules) => {
    for (const [seed, layout] of LAYOUTS.entries()) {
      // `sink` throws at a shot that the rules refuse.
      const { chart } = sink(
        level,
        rules,
        layOut(layout, rules, seededRandom(seed)),
        seededRandom(50 + seed),
      );
      expect(chart.sunk).toHaveLength(rules.ships.length);
    }
  });

  test.each(EVERY_RULESET)("finds an open cell in a tangle of %s hits that it did not make", (_, rules) => {
    for (let seed = 0; seed < 8; seed++) {
      const random = seededRandom(seed);
      const chart = tangle(rules, layOut(seed % 2 ? "huddled" : "uniform", rules, random), random);
      expect(openCells(chart)).toContain(chooseShot(level, chart, random));
    }
  });

  test.each([0, 1 - 2 ** -53])("stays legal when every random number is %d", (value) => {
    for (const [, rules] of EVERY_RULESET)
      expect(sink(level, rules, FLEETS[rules.id], () => value).chart.afloat).toEqual([]);
  });

  test("takes the last open cell", () => {
    const shots = allCells(quick.size).filter((other) => other !== cell("H7"));
    const chart = survey(quick, { fleet: FLEETS.quick, shots });
    expect(cellName(chooseShot(level, chart, seededRandom(1)))).toBe("H7");
  });

  test.each(EVERY_RULESET)("hides legal %s fleets, all different", (_, rules) => {
    const fleets = times(20, (seed) => hideFleet(level, rules, seededRandom(seed)));
    expect(fleets.filter((hidden) => !isLegal(rules, hidden))).toEqual([]);
    expect(new Set(fleets.map((hidden) => JSON.stringify(hidden))).size).toBe(20);
  });
});

describe.each(["normal", "hard", "admiral"] as const)("%s", (level) => {
  test("finishes a ship that can lie only one way", () => {
    const chart = chartAfter(quick, "A2 B2 C2 B1 B3 C1 C3");
    expect(cellName(chooseShot(level, chart, seededRandom(1)))).toBe("D2");
  });

  test("sees that a line of hits between two misses is ships side by side", () => {
    const chart = chartAfter(classic, "D5 E5 F5 G5", fleet("ve3 vf4 ha10 he10 hi10"));
    const shots = times(10, (seed) => cellName(chooseShot(level, chart, seededRandom(seed))));
    expect(shots.filter((name) => !/^[EF][3467]$/.test(name))).toEqual([]);
  });

  test("wastes no missile beside a sunk ship, though a hunt does not mark that water", () => {
    const seeds = times(3, (seed) => seed);
    const games = (rules: Ruleset) => seeds.map((seed) => shotsAt(level, rules, FLEETS.seabattle, seed));
    expect(games(HUNT_RULES)).toEqual(games(RULESETS.seabattle));
  });
});

test("the admiral leaves no cell that its ships never use", () => {
  const used = times(200, (seed) => shipCells(classic, hideFleet("admiral", classic, seededRandom(seed))));
  expect(new Set(used.flat()).size).toBe(100);
});
