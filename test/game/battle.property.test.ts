import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { type Battle, chartFor, fire, latestVolleys, shotsFired, victor } from "../../src/game/battle.ts";
import { type Chart, openCells, type Shot } from "../../src/game/chart.ts";
import { dealFleet } from "../../src/game/deal.ts";
import { type Fleet, placementsOf, shipsOf } from "../../src/game/fleet.ts";
import { allCells, type Cell } from "../../src/game/grid.ts";
import { pick, type Random, seededRandom } from "../../src/game/random.ts";
import type { Ruleset } from "../../src/game/rules.ts";
import { otherSeat, pairOf, type Seat, SEATS } from "../../src/game/seats.ts";
import { ALL_RULES, begin, distance, isLegal, refusalOf, valueOf } from "./fixtures.ts";

interface Move {
  seat: Seat;
  target: Cell;
  shot: Shot;
  before: Battle;
  after: Battle;
}

/** A whole game of random fire. */
function playOut(rules: Ruleset, extraShot: boolean, first: Seat, random: Random) {
  let battle = begin(rules.id, { extraShot, first, fleets: pairOf(() => dealFleet(rules, random)) });
  const moves: Move[] = [];
  while (victor(battle) === undefined) {
    const seat = battle.turn;
    const target = pick(random, openCells(chartFor(battle, seat)));
    const after = valueOf(fire(battle, seat, target));
    moves.push({ seat, target, shot: chartFor(after, seat).shots.at(-1)!, before: battle, after });
    battle = after;
  }
  return moves;
}

/** The rules again, worked out from the hidden fleet and in no order. */
function truth(rules: Ruleset, { after, seat }: Move) {
  const { fleet, shots } = after.sides[otherSeat(seat)];
  const ships = shipsOf(rules, fleet);
  const isShot = (cell: Cell) => shots.includes(cell);
  const sunk = ships.filter(({ cells }) =>
    rules.id === "armada" ? cells.some(isShot) : cells.every(isShot),
  );
  const wrecks = sunk.flatMap(({ cells }) => cells);
  const markAt = (cell: Cell) => {
    if (wrecks.includes(cell)) return "sunk";
    if (isShot(cell)) return ships.some(({ cells }) => cells.includes(cell)) ? "hit" : "miss";
    return rules.id === "seabattle" && wrecks.some((wreck) => distance(cell, wreck) === 1)
      ? "clear"
      : undefined;
  };
  return { ships, sunk, markAt };
}

/** Another fleet that gives the same answers, if an untouched ship has room to move. */
function twinOf(rules: Ruleset, fleet: Fleet, chart: Chart, random: Random): Fleet | undefined {
  const isUntouched = (cells: readonly Cell[]) => cells.every((cell) => !chart.marks[cell]);
  const ship = shipsOf(rules, fleet).find(({ cells }) => isUntouched(cells));
  if (!ship) return undefined;
  const twins = placementsOf(rules.size, ship.length)
    .filter(({ origin }) => origin !== ship.cells[0])
    .map((placement) => fleet.with(ship.index, placement))
    .filter((twin) => isUntouched(shipsOf(rules, twin)[ship.index]!.cells) && isLegal(rules, twin));
  return twins.length > 0 ? pick(random, twins) : undefined;
}

const variants = ALL_RULES.flatMap((rules) => [false, true].map((extraShot) => ({ rules, extraShot })));

describe.each(variants)("$rules.id with extra shot $extraShot", ({ rules, extraShot }) => {
  const inEveryGame = (check: (moves: Move[], random: Random) => void) =>
    fc.assert(
      fc.property(fc.constantFrom(...SEATS), fc.nat(), (first, seed) => {
        const random = seededRandom(seed);
        check(playOut(rules, extraShot, first, random), random);
      }),
      { numRuns: 5 },
    );

  test("the turn passes, unless a hit earns another shot", () => {
    inEveryGame((moves) => {
      expect(moves[0]!.seat).toBe(moves[0]!.before.first);
      for (const { seat, target, shot, before, after } of moves) {
        expect(after.turn).toBe(extraShot && shot.result !== "miss" ? seat : otherSeat(seat));
        expect(refusalOf(fire(before, otherSeat(seat), target))).toEqual({ why: "not-your-turn" });
      }
    });
  });

  test("every shot is answered truly, and the chart marks just what has been told", () => {
    const grid = allCells(rules.size);
    inEveryGame((moves) => {
      for (const move of moves) {
        const { ships, sunk, markAt } = truth(rules, move);
        const chart = chartFor(move.after, move.seat);
        const ship = sunk.find(({ cells }) => cells.includes(move.target));
        expect(move.shot).toEqual({ cell: move.target, result: markAt(move.target), ship });
        expect(grid.map((cell) => chart.marks[cell]).join()).toBe(grid.map(markAt).join());
        expect(chart.afloat.map(({ name }) => name)).toEqual(
          ships.filter((other) => !sunk.includes(other)).map(({ name }) => name),
        );
      }
    });
  });

  test("a shot changes neither fleet, nor the battle that it was fired in", () => {
    inEveryGame((moves) => {
      expect(moves.map(({ before }) => shotsFired(before))).toEqual(moves.map((_, index) => index));
      const fleets = (battle: Battle) => battle.sides.map(({ fleet }) => fleet);
      expect(fleets(moves.at(-1)!.after)).toEqual(fleets(moves[0]!.before));
    });
  });

  test("whoever sinks the whole fleet wins, and nobody fires again", () => {
    inEveryGame((moves) => {
      const last = moves.at(-1)!;
      expect(moves.findIndex((move) => truth(rules, move).sunk.length === rules.ships.length)).toBe(
        moves.length - 1,
      );
      expect(victor(last.after)).toBe(last.seat);
      for (const seat of SEATS) expect(refusalOf(fire(last.after, seat, 0))).toEqual({ why: "game-over" });
    });
  });

  test("the latest volleys retell the last two turns", () => {
    inEveryGame((moves) => {
      const turns: { seat: Seat; shots: Cell[] }[] = [];
      for (const { seat, target, after } of moves) {
        if (turns.at(-1)?.seat !== seat) turns.push({ seat, shots: [] });
        turns.at(-1)!.shots.push(target);
        const told = latestVolleys(after, [chartFor(after, 0), chartFor(after, 1)]).map((turn) => ({
          ...turn,
          shots: turn.shots.map(({ cell }) => cell),
        }));
        expect(JSON.stringify(told)).toBe(JSON.stringify(turns.slice(-2)));
      }
    });
  });

  test("two fleets that give the same answers give the same chart", () => {
    let compared = 0;
    inEveryGame((moves, random) => {
      const opening = moves.slice(0, 1 + Math.floor(random() * 30));
      const { after: battle } = opening.at(-1)!;
      const twin = twinOf(rules, battle.sides[1].fleet, chartFor(battle, 0), random);
      if (!twin) return;
      const replay = opening.reduce(
        (now, { seat, target }) => valueOf(fire(now, seat, target)),
        begin(rules.id, { extraShot, first: battle.first, fleets: [battle.sides[0].fleet, twin] }),
      );
      expect(chartFor(replay, 0)).toStrictEqual(chartFor(battle, 0));
      compared++;
    });
    expect(compared).toBeGreaterThan(0);
  });
});
