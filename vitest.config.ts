import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

/** Tests that start other programs, or that try thousands of cases. */
const LONG = [
  "test/bench/*.test.ts",
  "test/**/*.browser.test.ts",
  "test/**/postgres.test.ts",
  "test/game/puzzle/*.property.test.ts",
  "test/host/{maintenance,running,start}.test.ts",
  "test/playground/{games,page,page-channels,phone}.test.ts",
  "test/render/limits.test.ts",
  "test/scenarios/{model,shards,tournament-night}.test.ts",
];

export default defineConfig({
  test: {
    projects: [
      { extends: true, test: { name: "quick", include: ["test/**/*.test.ts"], exclude: LONG } },
      { extends: true, test: { name: "long", include: LONG } },
    ],
    setupFiles: ["test/support/setup.ts"],
    // Loading discord.js and compiling Discord's spec take longer than most files' tests, so files share them.
    isolate: false,
    // Keeps compiled sources between runs. Compiling them is most of the time that one file takes.
    experimental: { fsModuleCache: true, fsModuleCachePath: ".vitest" },
    restoreMocks: true,
    unstubEnvs: true,
    unstubGlobals: true,
    // Many tests wait for a browser, a bot or a disk, so one worker a core would leave cores idle.
    maxWorkers: availableParallelism() + 1,
    // Generous, since no test measures speed: the limit only ends a hang.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
