import fc from "fast-check";
import { expect, test } from "vitest";
import { NEWCOMER, newSeries, pointsOf, type Skill, withDuel } from "../../src/app/players/series.ts";

const RUNS = { seed: 1, numRuns: 200 };
const results = fc.array(fc.boolean(), { minLength: 1, maxLength: 60, size: "max" });
const skills = fc.record({
  mu: fc.double({ min: 10, max: 45, noNaN: true }),
  sigma: fc.double({ min: 1, max: NEWCOMER.sigma, noNaN: true }),
});

/** The player's points before a day's duels against one rival, and after each. */
function pointsThrough(wins: readonly boolean[], own: Skill = NEWCOMER, rival: Skill = NEWCOMER) {
  let state = { skill: own, series: newSeries(own, rival) };
  return [own, ...wins.map((won) => (state = withDuel(state.skill, state.series, won)).skill)].map(pointsOf);
}

test("of two newcomers who have met only each other in a day, the one with more wins ranks higher", () => {
  const property = fc.property(results, (wins) => {
    const lead = wins.reduce((sum, won) => sum + (won ? 1 : -1), 0);
    const gap = pointsThrough(wins).at(-1)! - pointsThrough(wins.map((won) => !won)).at(-1)!;
    expect(Math.sign(gap)).toBe(Math.sign(lead));
  });
  fc.assert(property, { ...RUNS, examples: [[[true, true, true, true, true, false, false]]] });
});

test("the order of a day's duels does not matter", () => {
  const property = fc.property(results, skills, skills, (wins, own, rival) => {
    const winsFirst = wins.toSorted((a, b) => Number(b) - Number(a));
    expect(pointsThrough(wins, own, rival).at(-1)).toBe(pointsThrough(winsFirst, own, rival).at(-1));
  });
  fc.assert(property, RUNS);
});

test("a win never costs points, and a loss never earns any", () => {
  const property = fc.property(results, skills, skills, (wins, own, rival) => {
    const points = pointsThrough(wins, own, rival);
    const against = wins.filter((won, index) => (points[index + 1]! - points[index]!) * (won ? 1 : -1) < 0);
    expect(against).toEqual([]);
  });
  fc.assert(property, RUNS);
});

test("all of a day's duels against one account earn at most a third more than one win", () => {
  const property = fc.property(results, skills, skills, (wins, own, rival) => {
    const [start, afterOne] = pointsThrough([true], own, rival) as [number, number];
    // Each figure is rounded.
    expect(Math.max(...pointsThrough(wins, own, rival)) - start).toBeLessThanOrEqual(
      ((afterOne - start) * 4) / 3 + 2,
    );
  });
  fc.assert(property, RUNS);
});
