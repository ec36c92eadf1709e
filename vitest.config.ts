import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/**/*.test.ts"],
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
