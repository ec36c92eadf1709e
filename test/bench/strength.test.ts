import { describe, expect, test } from "vitest";
import { wallClock } from "../../bench/arena/figures.ts";
import { sink, withoutPause } from "../../bench/arena/games.ts";
import { type Layout, layOut } from "../../bench/arena/layouts.ts";
import { playMatches } from "../../bench/arena/matches.ts";
import type { ModelPlayer } from "../../bench/arena/players.ts";
import { rateShots } from "../../src/game/review/analysis.ts";
import { USUAL_SHOTS } from "../../src/game/ai/usual.ts";
import type { Chart } from "../../src/game/board/chart.ts";
import { rateHiding } from "../../src/game/review/hiding.ts";
import { seededRandom } from "../../src/game/random.ts";
import { RULESET_IDS, type RulesetId, RULESETS } from "../../src/game/board/rules.ts";
import { type Level, LEVELS } from "../../src/game/terms.ts";
import { mean, times } from "../game/ai/fixtures.ts";
import { fleet } from "../game/fixtures.ts";

// What takes many games to show. Each seeded game is played once, and every level meets the same fleets.

const { classic } = RULESETS;
const played = new Map<string, Chart>();

function charts(level: Level, id: RulesetId, games: number, layout: Layout = "uniform", salvo = 1) {
  return times(games, (game) => {
    const key = [level, id, layout, salvo, game].join();
    const hidden = () => layOut(layout, RULESETS[id], seededRandom(game));
    if (!played.has(key))
      played.set(key, sink(level, RULESETS[id], hidden(), seededRandom(-1 - game), { salvo }).chart);
    return played.get(key)!;
  });
}

const meanShots = (...games: Parameters<typeof charts>) =>
  mean(charts(...games).map(({ shots }) => shots.length));

// For each level, the games that it takes to tell it from the one below.
test.each([
  ["quick", 1, [10, 30, 500]],
  ["classic", 1, [10, 20, 300]],
  ["seabattle", 1, [20, 200, 60]],
  ["quick", 3, [10, 20, 200]],
  ["classic", 5, [15, 15, 50]],
] as const)(
  "on %s, at %d a turn, each level sinks a fleet sooner than the one below",
  (id, salvo, samples) => {
    const gains = samples.map((games, below) => {
      const [worse, better] = LEVELS.slice(below, below + 2).map((level) =>
        meanShots(level, id, games, "uniform", salvo),
      );
      return worse! - better!;
    });
    expect(gains.filter((gain) => !(gain > 0))).toEqual([]);
  },
);

// Luck with the one-cell ship swamps the shot between hard and admiral, which takes the arena's thousands of games.
test("on armada, hard and admiral beat normal, which beats easy", () => {
  const [easy, normal, hard, admiral] = LEVELS.map((level) => meanShots(level, "armada", 100));
  expect(normal).toBeLessThan(easy!);
  expect(Math.max(hard!, admiral!)).toBeLessThan(normal!);
});

describe("the admiral", () => {
  test("is not beaten by hugging the edge, as hard is", () => {
    expect(meanShots("admiral", "classic", 25, "border")).toBeLessThan(33);
    expect(meanShots("hard", "classic", 25, "border")).toBeGreaterThan(45);
  });

  test("learns that a player likes corners", () => {
    expect(meanShots("admiral", "classic", 25, "corners")).toBeLessThan(
      meanShots("hard", "classic", 25, "corners") - 4,
    );
  });

  test("hides a fleet that takes hard longer to sink", () => {
    expect(meanShots("hard", "classic", 300, "admiral") - meanShots("hard", "classic", 300)).toBeGreaterThan(
      1.5,
    );
  });
});

describe("with a memory, over games 4 to 10, the admiral", () => {
  const against = (player: ModelPlayer, matches: number) =>
    playMatches({ rules: classic, seed: 1, salvo: false, clock: wallClock }, player, matches, () => {});

  test.each(["repeats", "mirrors"] as const)("needs under 20 shots for a player who %s", (player) => {
    expect(against(player, 1).mean).toBeLessThan(20);
  });

  test.each(["edges", "corners"] as const)("saves shots on a player who likes %s", (player) => {
    expect(against(player, 1).change).toBeLessThan(-5);
  });

  test("loses little to a player who repeats and then shuffles", () => {
    expect(against("baits", 5).mean).toBeLessThan(48);
  });

  test("hides where a player who searches like hard needs more shots", () => {
    expect(against("searches-hard", 30).change).toBeGreaterThan(3);
  });
});

describe("a review", () => {
  test("ranks the levels in order on skill, and their luck evens out", () => {
    const scores = LEVELS.map((level) =>
      charts(level, "quick", 15).map((chart, game) => withoutPause(rateShots(chart, seededRandom(game)))),
    );
    const [easy, normal, hard, admiral] = scores.map((own) => mean(own.map(({ skill }) => skill)));

    expect(easy).toBeLessThan(normal!);
    expect(normal).toBeLessThan(hard!);
    expect(hard).toBeLessThan(admiral!);
    // One game's luck has a spread of about two hits, so the mean of 60 has about 0.25.
    expect(Math.abs(mean(scores.flat().map(({ luck }) => luck)))).toBeLessThan(0.5);
  });

  test("calls ships along the border poorly hidden, and a destroyer in a corner well hidden", () => {
    const rated = (text: string) => withoutPause(rateHiding(classic, fleet(text), seededRandom(1)));
    expect(rated("ha1 vj3 hb10 hf10 va5").grade).toBe("poorly");
    expect(rated("hb2 vj4 hf8 ve4 va9")).toMatchObject({ grade: "well", safest: { name: "Destroyer" } });
  });

  test.each(RULESET_IDS)("holds a fleet against what the admiral usually needs on %s", (id) => {
    expect(
      Math.abs(meanShots("admiral", id, id === "seabattle" ? 60 : 100) / USUAL_SHOTS[id] - 1),
    ).toBeLessThan(0.08);
  });
});
