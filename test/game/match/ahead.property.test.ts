import fc from "fast-check";
import { expect, test } from "vitest";
import { openCells } from "../../../src/game/board/chart.ts";
import { dealFleet } from "../../../src/game/board/deal.ts";
import { RULESET_IDS, RULESETS } from "../../../src/game/board/rules.ts";
import { survey } from "../../../src/game/board/waters.ts";
import { awaited } from "../../../src/game/match/turns.ts";
import { boardView, viewFor } from "../../../src/game/modes/modes.ts";
import { pick, seededRandom } from "../../../src/game/random.ts";
import { THEMES } from "../../../src/game/terms.ts";
import { board, confirmResign, panel } from "../../../src/render/screens/game.ts";
import { valueOf } from "../fixtures.ts";
import { at, begin, fire, take, turnOf } from "./playing.ts";

/** Two fleets, and for each side the shots that sink the other's: mostly hits, so that games are short and close. */
const anyDuel = fc
  .record({
    rules: fc.constantFrom(...RULESET_IDS),
    firing: fc.constantFrom("single", "extra-shot"),
    first: fc.constantFrom(0, 1),
    seed: fc.nat(),
  })
  .map(({ rules, firing, first, seed }) => {
    const random = seededRandom(seed);
    const fleets = [0, 1].map(() => dealFleet(RULESETS[rules], random));
    const attacks = [1, 0].map((owner) => attackOn(RULESETS[rules], fleets[owner], random));
    const start = (pace) => begin(rules, { firing, first, fleets, pace });
    return { start, attacks, random };
  });

function attackOn(rules, fleet, random) {
  const shots = [];
  for (let chart; (chart = survey(rules, { fleet, shots })).afloat.length > 0;) {
    const tries = [1, 2, 3, 4, 5, 6].map(() => pick(random, openCells(chart)));
    const hits = (cell) => survey(rules, { fleet, shots: [cell] }).shots[0].result !== "miss";
    shots.push(tries.find(hits) ?? tries[0]);
  }
  return shots;
}

const shoot = (match, seat, cell) => valueOf(fire(match, seat, cell)).match;

test("in whatever order and however far ahead shots are fired, the duel is the one played in turn", () => {
  const margins = new Set();
  fc.assert(
    fc.property(anyDuel, fc.constantFrom(0, 0.2, 0.5, 0.8, 1), ({ start, attacks, random }, eagerness) => {
      let [inTurn, slow] = [start("live"), start("slow")];
      const [due, left] = [attacks.map((it) => [...it]), attacks.map((it) => [...it])];
      while (!inTurn.ending) inTurn = shoot(inTurn, turnOf(inTurn), due[turnOf(inTurn)].shift());
      while (!slow.ending) {
        expect(
          awaited(slow).filter((seat) => left[seat].length === 0),
          "who has finished, and is awaited",
        ).toEqual([]);
        const eager = random() < eagerness ? 0 : 1;
        const seat = left[eager].length > 0 ? eager : 1 - eager;
        slow = shoot(slow, seat, left[seat].shift());
      }
      expect([slow.log, slow.ending.winners, slow.ending.counted]).toEqual([
        inTurn.log,
        inTurn.ending.winners,
        true,
      ]);
      const loser = 1 - slow.ending.winners[0];
      const { margin } = boardView({ id: "a", match: slow }, at()).ending;
      margins.add(margin.unit);
      const hasFinished = left[loser].length === 0;
      expect(margin.unit).toBe(hasFinished ? "shots" : "hits");
      expect(
        hasFinished
          ? margin.count === due[loser].length
          : margin.count > 0 && margin.count <= due[loser].length,
      ).toBe(true);
    }),
    { numRuns: 150, seed: 1 },
  );
  expect(margins).toEqual(new Set(["shots", "hits"]));
});

test("two games that differ only in what one player has fired ahead look the same to everybody else", () => {
  fc.assert(
    fc.property(
      anyDuel,
      fc.nat(8),
      fc.nat(80),
      fc.constantFrom(...THEMES),
      ({ start, attacks }, turns, more, theme) => {
        let level = start("slow");
        const left = attacks.map((it) => [...it]);
        for (let turn = 0; turn < turns; turn++)
          level = shoot(level, turnOf(level), left[turnOf(level)].shift());
        const other = turnOf(level);
        const ahead = left[1 - other]
          .slice(0, more + 1)
          .reduce((match, cell) => shoot(match, 1 - other, cell), level);

        const style = { theme, locale: "en" };
        const seen = (match) => {
          const game = { id: "a", match };
          const [own, all] = [viewFor(game, other, at()), boardView(game, at())];
          const screens = [panel(style, own), confirmResign(style, own), board(style, all)];
          return [own, all, screens.map(({ container }) => container)];
        };
        expect(seen(ahead)).toEqual(seen(level));
      },
    ),
    { numRuns: 60, seed: 2 },
  );
});

test("whoever has fired twice ahead cannot resign uncounted, although nothing has landed", () => {
  const once = shoot(begin("quick", { pace: "slow", first: 0 }), 1, 0);
  const counts = (match) => take(match, 1, { kind: "resign" }).ending.counted;
  expect([once.log, counts(once), counts(shoot(once, 1, 1))]).toEqual([[], false, true]);
});
