import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import type { Figures } from "../../bench/load/measure.ts";
import { parseOptions } from "../../bench/load/options.ts";
import { describe } from "../../bench/load/report.ts";
import { percentile } from "../../bench/load/statistics.ts";
import { bundle } from "../support/bundle.ts";

const positive = expect.toSatisfy((value) => typeof value === "number" && value > 0);
const versus = { bot: positive, floor: positive, ratio: positive };
const scaling = { small: positive, large: positive, ratio: positive };
const speed = {
  perSecond: versus,
  p99Ms: positive,
  cpuMsEach: versus,
  callsEach: versus,
  tapsPerShot: positive,
  callsPerShot: positive,
};

test("the benchmark runs in miniature, and gives every figure", { timeout: 300_000 }, async () => {
  const flags = ["--length", "tiny", "--json", "--bot", await bundle("src/main.ts")];
  const { stdout } = await promisify(execFile)(process.execPath, [
    "--import",
    "tsx",
    "bench/load/main.ts",
    ...flags,
  ]);
  const figures = JSON.parse(stdout) as Figures;

  expect(figures).toMatchObject({
    length: "tiny",
    machine: { cores: positive, node: process.version },
    solo: { ...speed, callsEach: { bot: 1, floor: 1, ratio: 1 } },
    duel: speed,
    memory: { halfwayMb: versus, atEndMb: versus },
    games: { shot: scaling, stats: scaling, sweep: scaling, startUp: scaling },
    ladder: { leaderboard: scaling, finish: scaling },
    overload: { capacity: positive, driverLoad: positive, shotsLost: 0, peakMb: positive },
    slowed: { slowdown: 3, capacity: positive, shotsLost: 0 },
    pictures: { perSecond: positive, largestKb: positive, shotP50Ms: { ratio: positive } },
    replays: { medianCpuMs: positive, largestKb: positive, peakMb: positive },
    // A visit holds three shots: one, another after the opponent's lined-up shot, and one lined up.
    ahead: {
      seconds: { ratio: positive },
      visits: 1,
    },
  });
  expect(describe(figures)).toMatch(/Interactions a second ( +[\d,.]+){3}\n/);
  expect(describe(figures)).not.toMatch(/NaN|undefined|∞/);
});

test("a line of the report gives two figures and their ratio", () => {
  const even = { small: 1, large: 1, ratio: 1 };
  const ladder = {
    sizes: [1, 10],
    leaderboard: { small: 2, large: 3, ratio: 1.5 },
    finish: even,
    stats: even,
  } as const;
  const machine = { cpu: "a processor", cores: 2, node: "v20", loadAtStart: 0 };

  const lines = describe({ length: "full", machine, ladder }).split("\n");
  expect(lines.find((line) => line.includes("leaderboard"))).toMatch(/^ +leaderboard +3 +2 +1\.50$/);
});

test("a percentile is a value that was measured", () => {
  const waits = Array.from({ length: 200 }, (_, index) => 200 - index);
  expect([0.5, 0.99, 1].map((share) => percentile(waits, share))).toEqual([100, 198, 200]);
});

test.each([
  [["--only", "solo,speed"], 'not "speed"'],
  [["--length", "long"], "--length must be one of full, short, tiny"],
  [["--bot", "nowhere.js"], "nowhere.js, which does not exist"],
  [["--fast"], "Usage: npm run bench"],
])("%j is refused with the cause", (args, cause) => {
  expect(() => parseOptions(args)).toThrow(cause);
});
