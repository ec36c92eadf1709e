import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

/** Tests that start other programs, try thousands of cases, or play on whole databases. */
const LONG = [
  "test/bench/*.test.ts",
  "test/**/*.browser.test.ts",
  "test/**/postgres.test.ts",
  "test/game/{match,notation,puzzle}/*.property.test.ts",
  "test/host/{install,maintenance,running,start}.test.ts",
  "test/playground/{games,page,page-channels,phone}.test.ts",
  "test/render/{limits,party}.test.ts",
  "test/scenarios/{model,month,released-database,shards,tournament-night}.test.ts",
];

const COMMON = {
  setupFiles: ["test/support/setup.ts"],
  // Loading discord.js and compiling Discord's spec take longer than most files' tests, so files share them.
  isolate: false,
  // Keeps compiled sources between runs. Compiling them is most of the time that one file takes.
  experimental: { fsModuleCache: true, fsModuleCachePath: ".vitest" },
  restoreMocks: true,
  unstubEnvs: true,
  unstubGlobals: true,
  // Generous, since no test measures speed: the limit only ends a hang.
  testTimeout: 300_000,
  hookTimeout: 120_000,
};

export default defineConfig({
  test: {
    // Many tests wait for a browser, a bot or a disk, so one worker a core would leave cores idle.
    maxWorkers: availableParallelism() + 1,
    experimental: COMMON.experimental,
    // The projects do not extend this, or they would ignore --maxWorkers.
    projects: [
      { test: { ...COMMON, name: "quick", include: ["test/**/*.test.ts"], exclude: LONG } },
      { test: { ...COMMON, name: "long", include: LONG } },
    ],
  },
});
