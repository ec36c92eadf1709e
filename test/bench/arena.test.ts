import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll, describe, expect, test } from "vitest";
import { readFleets } from "../../bench/arena/fleet-file.ts";
import { layOut, LAYOUTS } from "../../bench/arena/layouts.ts";
import { measure } from "../../bench/arena/measure.ts";
import { type Options, parseOptions } from "../../bench/arena/options.ts";
import { cellName } from "../../src/game/board/grid.ts";
import { seededRandom } from "../../src/game/random.ts";
import { RULESETS } from "../../src/game/board/rules.ts";
import { ALL_RULES, fleet, isLegal, shipCells } from "../game/fixtures.ts";
import { bundle } from "../support/bundle.ts";

const { quick, classic, seabattle } = RULESETS;
const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const folder = mkdtempSync(join(tmpdir(), "battleship-arena-"));
afterAll(() => rmSync(folder, { recursive: true, force: true }));

function fileOf(text: string) {
  const path = join(folder, "fleets.txt");
  writeFileSync(path, text);
  return path;
}

const ARENA = await bundle("bench/arena/main.ts");
const arena = (...args: string[]) =>
  spawnSync(process.execPath, [ARENA, ...args], {
    cwd: ROOT,
    encoding: "utf8",
  });

const figuresFor = (flags: string, games: number) =>
  measure(parseOptions(flags.split(" ")) as Options, games, undefined, () => {});

describe("the command", () => {
  test("prints one JSON object, whose figures follow from its trace of the file's fleets", () => {
    const lines = ["ha1 ha3 vg2", "vh1 ha8 hc4"];
    const { status, stdout, stderr } = arena(
      "--rules",
      "quick",
      "--fleets",
      fileOf(lines.join("\n")),
      "--json",
      "--trace",
    );
    const figures = JSON.parse(stdout);
    const [first, second] = figures.shots.map((shots: string[]) => shots.length);

    expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
    expect(Object.keys(figures)).toEqual(["games", "mean", "stderr", "msPerMove", "p99Ms", "shots"]);
    expect(figures).toMatchObject({
      games: 2,
      mean: (first + second) / 2,
      stderr: Math.abs(first - second) / 2,
    });
    for (const [game, line] of lines.entries()) {
      const ships = shipCells(quick, fleet(line)).map(cellName);
      expect(figures.shots[game]).toEqual(expect.arrayContaining(ships));
      expect(ships).toContain(figures.shots[game].at(-1));
    }
  });

  test("tells a person the same figures in words", () => {
    const { stdout } = arena("--rules", "quick", "--level", "hard", "--games", "3", "--review");
    const { mean, skill } = figuresFor("--rules quick --level hard --review", 3);

    expect(stdout).toContain("hard on quick, uniform fleets, seed 1");
    expect(stdout).toContain(`Shots   ${mean.toFixed(2)} ±`);
    expect(stdout).toContain(`Skill   ${skill!.toFixed(1)}`);
  });

  test("reports matches against a model player, with memory and without", () => {
    const figures = JSON.parse(
      arena("--rules", "quick", "--player", "repeats", "--games", "2", "--json").stdout,
    );
    expect(figures).toMatchObject({ matches: 2, mean: 12 });
    expect(figures.change).toBeCloseTo(12 - figures.without);
    expect(figures.without).toBeGreaterThan(15);
  });

  test("fails on a bad line with its number and cause, and prints no figures", () => {
    const path = fileOf("ha1 ha3 vg2\n\nha1 va1 vg2\n");
    expect(arena("--rules", "quick", "--fleets", path, "--json")).toMatchObject({
      status: 2,
      stdout: "",
      stderr: `${path}, line 3: ship 2 (Battleship) overlaps ship 1 (Carrier) at A1.\n`,
    });
  });
});

test("in duels of salvos, going first is no great advantage", () => {
  const { firstWins, salvos, mean } = figuresFor("--rules quick --level hard --salvo", 500);
  expect(Math.abs(firstWins! - 0.5)).toBeLessThan(0.08);
  expect(salvos).toBeCloseTo(mean / 3);
});

test.each([
  ["normal", "easy"],
  ["hard", "normal"],
])("in duels of salvos, %s beats %s", (level, other) => {
  expect(figuresFor(`--rules quick --level ${level} --salvo --against ${other}`, 60).wins).toBeGreaterThan(
    0.6,
  );
});

test("a seed replays its games, and a longer run begins with the same ones", () => {
  const { shots } = figuresFor("--rules quick --seed 5 --trace", 3);
  expect(figuresFor("--rules quick --seed 5 --trace", 5).shots!.slice(0, 3)).toEqual(shots);
  expect(figuresFor("--rules quick --seed 6 --trace", 3).shots).not.toEqual(shots);
});

test.each([
  ["--rules chess", '--rules must be one of quick, classic, armada, seabattle, hunt, not "chess".'],
  ["--rules constructor", "--rules must be one of"],
  ["--level expert", "--level must be one of easy, normal, hard, admiral"],
  ["--layout spiral", "--layout must be one of uniform, admiral, border"],
  ["--games 0", '--games must be a whole number from 1 to 1000000, not "0".'],
  ["--games 2.5", "--games must be a whole number"],
  ["--seed=", "--seed must be a whole number"],
  ["--games", "argument missing"],
  ["--speed 9", "Unknown option '--speed'"],
  ["classic", "Unexpected argument 'classic'"],
  ["--fleets mine.txt --layout border", "Give one of them."],
  ["--salvo --rules armada", "--salvo is played under quick or classic rules."],
  ["--against easy", "--against goes with --salvo."],
  ["--player cheats", "--player must be one of repeats, mirrors"],
  ["--player repeats --layout border", "does not go with --layout."],
  ["--player repeats --level hard", "only admiral has."],
])("%s is refused", (flags, message) => {
  expect(() => parseOptions(flags.split(" "))).toThrow(message);
});

describe("a file of fleets", () => {
  test("may have a byte order mark, Windows line endings and blank lines", () => {
    expect(readFleets(fileOf("\uFEFFha1 ha3 vg2\r\n\r\nvh1 ha8 hc4\r\n"), quick)).toEqual([
      fleet("ha1 ha3 vg2"),
      fleet("vh1 ha8 hc4"),
    ]);
  });

  test.each([
    [quick, "ha1 ha3", "line 1: these rules take 3 ships, not 2."],
    [quick, "hf1 ha3 vg2", "line 1: ship 1 (Carrier) runs off the grid."],
    [quick, "ha1 ha3 vg2\nha1 zzz vg2", 'line 2: "zzz" is not a placement for ship 2 (Battleship).'],
    [seabattle, "ha1 ha2 hb4 hf4 hi4 hb6 he6 hg6 hi6 hj10", "ship 2 (Battleship) touches ship 1 (Carrier)"],
    [quick, "\n \n", "holds no fleet."],
  ])("is refused with the cause (%#)", (rules, text, message) => {
    expect(() => readFleets(fileOf(text), rules)).toThrow(message);
  });

  test("that is missing is named", () => {
    expect(() => readFleets(join(folder, "none.txt"), quick)).toThrow(
      /Cannot read the fleets in .*none\.txt/,
    );
  });
});

describe("layouts", () => {
  test.each(LAYOUTS)("%s is legal on every ruleset", (layout) => {
    const illegal = ALL_RULES.filter((rules) => !isLegal(rules, layOut(layout, rules, seededRandom(1))));
    expect(illegal).toEqual([]);
  });

  test("border keeps every classic ship wholly on the border", () => {
    for (let seed = 0; seed < 100; seed++) {
      const names = shipCells(classic, layOut("border", classic, seededRandom(seed))).map(cellName);
      expect(names.filter((name) => !/^[AJ]|\D(1|10)$/.test(name))).toEqual([]);
    }
  });
});
