import fc from "fast-check";
import { describe, expect, test } from "vitest";
import type { Match, Seat } from "../../../src/game/match/match.ts";
import { cellsFiredBy, chartFor, fleetOf } from "../../../src/game/match/seas.ts";
import { shotsFired } from "../../../src/game/match/turns.ts";
import { type Chart, openCells, type Shot } from "../../../src/game/board/chart.ts";
import { dealFleet } from "../../../src/game/board/deal.ts";
import { type Fleet, placementsOf, shipsOf } from "../../../src/game/board/fleet.ts";
import { allCells, type Cell } from "../../../src/game/board/grid.ts";
import { publicView } from "../../../src/game/modes/battle.ts";
import { viewFor } from "../../../src/game/modes/modes.ts";
import { pick, type Random, seededRandom } from "../../../src/game/random.ts";
import type { Ruleset } from "../../../src/game/board/rules.ts";
import type { Firing } from "../../../src/game/terms.ts";
import { ALL_RULES, distance, isLegal, refusalOf, valueOf } from "../fixtures.ts";
import { at, begin, fire, turnOf } from "./playing.ts";

const SEATS = [0, 1];
const otherSeat = (seat: Seat) => 1 - seat;

interface Move {
  seat: Seat;
  target: Cell;
  shot: Shot;
  before: Match;
  /** Of `before`, made before the shot was fired. */
  copy: Match;
  after: Match;
}

/** A whole game of random fire. */
function playOut(rules: Ruleset, firing: Firing, first: Seat, random: Random) {
  let battle = begin(rules.id, { firing, first, fleets: SEATS.map(() => dealFleet(rules, random)) });
  const moves: Move[] = [];
  while (!battle.ending) {
    const seat = turnOf(battle);
    const target = pick(random, openCells(chartFor(battle, seat)));
    const copy = structuredClone(battle);
    const after = valueOf(fire(battle, seat, target)).match;
    moves.push({ seat, target, shot: chartFor(after, seat).shots.at(-1)!, before: battle, copy, after });
    battle = after;
  }
  return moves;
}

/** The rules again, worked out from the hidden fleet and in no order. */
function truth(rules: Ruleset, { after, seat }: Move) {
  const [fleet, shots] = [fleetOf(after, otherSeat(seat))!, cellsFiredBy(after, seat)];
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

const variants = ALL_RULES.flatMap((rules) =>
  (["single", "extra-shot"] as const).map((firing) => ({ rules, firing })),
);

describe.each(variants)("$rules.id firing $firing", ({ rules, firing }) => {
  const inEveryGame = (check: (moves: Move[], random: Random) => void) =>
    fc.assert(
      fc.property(fc.constantFrom(...SEATS), fc.nat(), (first, seed) => {
        const random = seededRandom(seed);
        check(playOut(rules, firing, first, random), random);
      }),
      { numRuns: 5 },
    );

  test("the turn passes, unless a hit earns another shot", () => {
    inEveryGame((moves) => {
      expect(moves[0]!.seat).toBe(moves[0]!.before.first);
      for (const { seat, shot, before, after } of moves) {
        expect(turnOf(after)).toBe(
          firing === "extra-shot" && shot.result !== "miss" ? seat : otherSeat(seat),
        );
        const waiting = otherSeat(seat);
        const cell = openCells(chartFor(before, waiting))[0]!;
        const { match: linedUp } = valueOf(fire(before, waiting, cell));
        expect(shotsFired(linedUp)).toBe(shotsFired(before));
        expect(linedUp.seats[waiting]!.aim).toEqual({ cells: [cell], isSent: true });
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
      for (const { before, copy, after } of moves) {
        expect(before).toEqual(copy);
        expect(after.seas).toEqual(copy.seas);
      }
    });
  });

  test("whoever sinks the whole fleet wins, and nobody fires again", () => {
    inEveryGame((moves) => {
      const last = moves.at(-1)!;
      expect(moves.findIndex((move) => truth(rules, move).sunk.length === rules.ships.length)).toBe(
        moves.length - 1,
      );
      expect(last.after.ending?.winners).toEqual([last.seat]);
      for (const seat of SEATS) expect(refusalOf(fire(last.after, seat, 0))).toEqual({ why: "game-over" });
    });
  });

  test("the latest volleys retell the last two turns", () => {
    inEveryGame((moves) => {
      const turns: { side: Seat; shots: Cell[] }[] = [];
      for (const { seat, target, after } of moves) {
        if (turns.at(-1)?.side !== seat) turns.push({ side: seat, shots: [] });
        turns.at(-1)!.shots.push(target);
        const told = publicView({ id: "", match: after }, at()).latest.map((turn) => ({
          ...turn,
          shots: turn.shots.map(({ cell }) => cell),
        }));
        expect(JSON.stringify(told)).toBe(JSON.stringify(turns.slice(-2)));
      }
    });
  });

  test("two fleets that give the same answers give the same view", () => {
    let compared = 0;
    inEveryGame((moves, random) => {
      const opening = moves.slice(0, 1 + Math.floor(random() * 30));
      const { after: battle } = opening.at(-1)!;
      const twin = twinOf(rules, fleetOf(battle, 1)!, chartFor(battle, 0), random);
      if (!twin) return;
      const replay = opening.reduce(
        (now, { seat, target }) => valueOf(fire(now, seat, target)).match,
        begin(rules.id, { firing, first: battle.first, fleets: [fleetOf(battle, 0)!, twin] }),
      );
      if (battle.ending) return;
      expect(viewFor({ id: "", match: replay }, 0, at())).toStrictEqual(
        viewFor({ id: "", match: battle }, 0, at()),
      );
      compared++;
    });
    expect(compared).toBeGreaterThan(0);
  });
});
