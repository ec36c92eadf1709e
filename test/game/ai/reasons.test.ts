import fc from "fast-check";
import { expect, test } from "vitest";
import { withoutPause } from "../../../bench/arena/games.ts";
import { chooseShot } from "../../../src/game/ai/computer.ts";
import { type Chart, chartOf } from "../../../src/game/board/chart.ts";
import { dealFleet } from "../../../src/game/board/deal.ts";
import { cellsOf, placementsOf } from "../../../src/game/board/fleet.ts";
import { allCells, type Cell, cellName } from "../../../src/game/board/grid.ts";
import { RULESETS, type Ruleset } from "../../../src/game/board/rules.ts";
import { survey } from "../../../src/game/board/waters.ts";
import { pick, seededRandom } from "../../../src/game/random.ts";
import { momentsOf } from "../../../src/game/review/moments.ts";
import type { Moment } from "../../../src/game/views/review.ts";

// Nothing here is shared with the code that chooses a reason. Each claim is held against every whole fleet that
// fits the chart, which is why the fleets are small.

type Hull = Cell[];

const ships = (...lengths: number[]) => lengths.map((length) => ({ name: "Cruiser" as const, length }));
const RULES: Ruleset[] = [
  RULESETS.quick,
  { ...RULESETS.classic, size: 6, ships: ships(3, 3, 2) },
  { ...RULESETS.seabattle, size: 6, ships: ships(4, 2, 1), marksWater: false },
  { ...RULESETS.armada, size: 6, ships: ships(4, 3, 1) },
];

const gaps = (a: Cell, b: Cell) => [
  Math.abs((a % 10) - (b % 10)),
  Math.abs(Math.floor(a / 10) - Math.floor(b / 10)),
];
const areBeside = (a: Cell, b: Cell) => gaps(a, b)[0]! + gaps(a, b)[1]! === 1;
const touch = (a: Cell, b: Cell) => Math.max(...gaps(a, b)) === 1;
const through = (hulls: Hull[], ...cells: Cell[]) =>
  hulls.filter((hull) => cells.every((it) => hull.includes(it)));

/** Where one ship could lie, were it the only one afloat. */
function placesFor({ rules, marks }: Chart, length: number): Hull[] {
  const struck = allCells(rules.size).filter((cell) => marks[cell] === "hit" || marks[cell] === "sunk");
  return placementsOf(rules.size, length)
    .map((placement) => cellsOf(length, placement))
    .filter(
      (hull) =>
        hull.every((cell) => !marks[cell] || marks[cell] === "hit") && hull.some((cell) => !marks[cell]),
    )
    .filter(
      (hull) =>
        rules.mayTouch || !struck.some((it) => !hull.includes(it) && hull.some((own) => touch(own, it))),
    );
}

function fleetsFor(chart: Chart, hits: Cell[]): Hull[][] {
  const keepClear = (one: Hull, other: Hull) =>
    one.every((a) => other.every((b) => a !== b && (chart.rules.mayTouch || !touch(a, b))));
  let fleets: Hull[][] = [[]];
  for (const { length } of chart.afloat) {
    const places = placesFor(chart, length);
    fleets = fleets.flatMap((fleet) =>
      places.filter((hull) => fleet.every((other) => keepClear(hull, other))).map((hull) => [...fleet, hull]),
    );
  }
  return fleets.filter((fleet) => hits.every((hit) => through(fleet, hit).length > 0));
}

/** Whether all that the reason's message says is true. */
function isTrue({ chart, shot: { cell }, best, reason }: Moment): boolean {
  const hits = allCells(chart.rules.size).filter((it) => chart.marks[it] === "hit");
  const fleets = fleetsFor(chart, hits);
  const possible = [...new Set(fleets.flat())];
  const alone = [...new Set(chart.afloat.map(({ length }) => length))].flatMap((it) => placesFor(chart, it));
  const fleetsOn = (target: Cell) => fleets.filter((fleet) => through(fleet, target).length > 0).length;
  const continuesLine = (target: Cell) =>
    hits.some(
      (near) =>
        areBeside(near, target) &&
        hits.includes(2 * near - target) &&
        through(possible, target, near, 2 * near - target).length > 0,
    );

  if (!reason || fleetsOn(best) <= fleetsOn(cell)) return false;
  if ("hit" in reason && !hits.includes(reason.hit)) return false;
  switch (reason.why) {
    case "only-way": {
      const isOnBestsSide = (it: Cell) => (it - reason.hit) * (best - reason.hit) > 0;
      const goesOnAtBest = (hull: Hull) =>
        hull.includes(best) && hull.every((it) => chart.marks[it] || isOnBestsSide(it));
      return areBeside(reason.hit, best) && through(possible, reason.hit).every(goesOnAtBest);
    }
    case "must-cover":
      return through(possible, reason.hit).every((hull) => hull.includes(best));
    case "only-place":
      return placesFor(chart, reason.ship.length).every((hull) => hull.includes(best));
    case "no-fit":
      return through(alone, cell).length === 0;
    case "would-touch": {
      const isOtherShips = (it: Cell) =>
        chart.marks[it] === "sunk" || (hits.includes(it) && !areBeside(it, cell));
      return (
        !chart.rules.mayTouch && allCells(chart.rules.size).some((it) => touch(it, cell) && isOtherShips(it))
      );
    }
    case "line":
      return continuesLine(best) && !continuesLine(cell);
    case "near-hit":
      return (
        areBeside(reason.hit, best) &&
        through(possible, reason.hit, best).length > 0 &&
        !hits.some((it) => areBeside(it, cell))
      );
    case "damaged-room":
      return (
        through(possible, reason.hit, best).length > 0 &&
        through(alone, reason.hit, best).length > through(alone, reason.hit, cell).length
      );
    case "room": {
      const [ways, ownWays] = [best, cell].map(
        (it) => through(placesFor(chart, reason.ship.length), it).length,
      );
      return reason.ways === ways && reason.ownWays === ownWays && ways! > ownWays!;
    }
    case "more-fleets":
      // Its one claim is made by every reason, and was checked above.
      return true;
  }
}

/** A casual player's turns, once a few shots have thinned out the fleets. */
function* turnsOf(rules: Ruleset, seed: number) {
  const random = seededRandom(seed);
  const fleet = dealFleet(rules, random);
  const shots: Cell[] = [];
  for (let chart = survey(rules, { fleet, shots }); chart.afloat.length > 0;) {
    const fired = shots.length;
    shots.push(chooseShot(pick(random, ["easy", "easy", "normal"] as const), chart, random));
    chart = survey(rules, { fleet, shots });
    if (fired >= rules.size ** 2 / 4)
      yield { chart: chartOf(rules, chart.shots.slice(0, fired)), shots: chart.shots.slice(fired) };
  }
}

test("every reason is true of its position, and every kind of reason comes up", () => {
  const seen = new Set<string>();
  const property = fc.property(fc.constantFrom(...RULES), fc.nat(), (rules, seed) => {
    for (const turn of turnsOf(rules, seed)) {
      const [moment] = withoutPause(momentsOf(turn, seededRandom(1))) ?? [];
      if (!moment?.reason) continue;
      seen.add(moment.reason.why);
      const shots = [...turn.chart.shots, moment.shot].map(
        ({ cell, result }) => `${cellName(cell)} ${result}`,
      );
      expect(isTrue(moment), JSON.stringify([shots, cellName(moment.best), moment.reason])).toBe(true);
    }
  });
  fc.assert(property, { numRuns: Number(process.env["MODEL_RUNS"] ?? 40), endOnFailure: true });
  expect(seen.size).toBe(10);
});
