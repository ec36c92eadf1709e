import { describe, expect, test } from "vitest";
import { type Chart, openCells } from "../../../src/game/board/chart.ts";
import type { Fleet } from "../../../src/game/board/fleet.ts";
import { survey } from "../../../src/game/board/waters.ts";
import { missesOf, playOut, type PuzzlePool, tryPuzzle } from "../../../src/game/puzzle/deal.ts";
import { hunches } from "../../../src/game/puzzle/hunches.ts";
import { proofOf, proofsOf } from "../../../src/game/puzzle/proofs.ts";
import { PUZZLE_RULES } from "../../../src/game/puzzle/sizes.ts";
import { pick, seededRandom } from "../../../src/game/random.ts";
import { PUZZLE_SIZES, type PuzzleSize } from "../../../src/game/terms.ts";
import type { Proof } from "../../../src/game/views/puzzle.ts";
import { afterShot, areApart, certainIn, placesFor, type Solution, solutions } from "./exact.ts";

const SEEDS = 2000;

function deal(size: PuzzleSize, seed: number, pool: PuzzlePool = "daily") {
  const random = seededRandom(seed);
  for (;;) {
    const fleet = tryPuzzle(size, pool, random);
    if (fleet) return fleet;
  }
}

const isIn = ({ axis, index }: { axis: string; index: number }, cell: number) =>
  (axis === "row" ? Math.floor(cell / 10) : cell % 10) === index;

/** Whether all that a hint says of the position is so, by the exact solver's own geometry. */
function isTrue(proof: Proof, chart: Chart, possible: Solution[]) {
  const open = openCells(chart);
  const afloat = possible[0]!.filter((ship) => open.includes(ship[0]!));
  const hidden = (line: { axis: string; index: number }) =>
    afloat.flat().filter((cell) => isIn(line, cell)).length;
  if (proof.reason === "full-line") {
    const cells = open.filter((cell) => isIn(proof.line, cell));
    return cells.length === hidden(proof.line) && cells.join() === proof.shown.join();
  }
  const ruledOut = proof.reason === "short-line" ? proof.ruledOut : [];
  const places = placesFor(chart.rules.size, proof.length).filter((place) => {
    const along =
      place[1] === place[0]! + 10
        ? { axis: "column", index: place[0]! % 10 }
        : { axis: "row", index: Math.floor(place[0]! / 10) };
    return (
      place.every((cell) => open.includes(cell)) &&
      hidden(along) >= place.length &&
      !ruledOut.some(({ cells }) => cells.join() === place.join())
    );
  });
  const leavesShort = ({ cells, line }: (typeof ruledOut)[number]) =>
    open.filter((cell) => isIn(line, cell) && (cells.includes(cell) || areApart([cell], [...cells]))).length <
    hidden(line);
  return (
    proof.length === Math.max(...afloat.map((ship) => ship.length)) &&
    proof.places === places.length &&
    places.every((place) => proof.certain.every((cell) => place.includes(cell))) &&
    new Set(places.flat()).size === proof.shown.length &&
    ruledOut.every(leavesShort)
  );
}

describe.each(PUZZLE_SIZES)("size %i", (size) => {
  const rules = PUZZLE_RULES[size];

  /** Tries every order in which the ships can be sunk by certain cells, and gives what went wrong. */
  function faultsOf(fleet: Fleet, reasons: Set<string>) {
    const { row, column } = survey(rules, { fleet, shots: [] }).numbers!;
    const lengths = rules.ships.map(({ length }) => length);
    const [faults, seen] = [new Set<string>(), new Set<string>()];

    function visit(shots: number[], before: Solution[]) {
      const chart = survey(rules, { fleet, shots });
      const key = chart.sunk
        .map(({ index }) => index)
        .sort((a, b) => a - b)
        .join();
      if (seen.has(key) || chart.afloat.length === 0) return;
      seen.add(key);
      const possible =
        shots.length === 0 ? before : afterShot(before, shots.at(-1)!, chart.sunk.at(-1)!.cells);
      const certain = certainIn(possible).filter((cell) => !chart.marks[cell]);
      const proofs = [...proofsOf(chart)];
      if (proofs.length === 0) faults.add("no reason proves a cell");
      else reasons.add(proofs[0]!.reason);
      if (proofs.some((proof) => proof.certain.some((cell) => !certain.includes(cell))))
        faults.add("a proved cell is not certain");
      if (proofs.some((proof) => !isTrue(proof, chart, possible))) faults.add("a hint is untrue");
      if (possible.flat(2).some((cell) => chart.marks[cell] === "clear"))
        faults.add("marked water may hold a ship");
      for (const cell of certain) visit([...shots, cell], possible);
    }
    visit([], solutions({ size, lengths, rows: [...row], columns: [...column] }));
    return [...faults];
  }

  test(
    "no puzzle needs a guess, whichever certain cells come first, and every hint is true",
    { timeout: 600_000 },
    () => {
      const reasons = new Set<string>();
      const faults = Array.from({ length: SEEDS }, (_, seed) =>
        faultsOf(deal(size, seed, seed % 2 ? "daily" : "practice"), reasons).map(
          (fault) => `seed ${seed}: ${fault}`,
        ),
      );
      expect(faults.flat()).toEqual([]);
      expect(reasons.size).toBe(3);
    },
  );

  test("a cell that is proved stays proved through any shots, and hunches never get through unscathed", () => {
    const random = seededRandom(size);
    for (let seed = 0; seed < 30; seed++) {
      const fleet = deal(size, seed);
      let proved: number[] = [];
      playOut(rules, fleet, (chart) => {
        expect(proved.filter((cell) => !chart.marks[cell] && !proofOf(chart, cell))).toEqual([]);
        proved = [...proofsOf(chart)].flatMap(({ certain }) => certain);
        expect(proved).not.toEqual([]);
        return pick(random, openCells(chart));
      });
      expect(missesOf(playOut(rules, fleet, (chart) => pick(random, hunches(chart))))).toBeGreaterThan(0);
    }
  });
});

test("practice never deals a daily, even from the same seeds", () => {
  const dealt = (pool: PuzzlePool) =>
    Array.from({ length: 40 }, (_, seed) =>
      JSON.stringify(survey(PUZZLE_RULES[6], { fleet: deal(6, seed, pool), shots: [] }).numbers),
    );
  const dailies = new Set(dealt("daily"));
  expect(dealt("practice").filter((numbers) => dailies.has(numbers))).toEqual([]);
});
