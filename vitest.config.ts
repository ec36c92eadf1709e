import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/**/*.test.ts"],
    setupFiles: ["test/support/setup.ts"],
    // Loading discord.js and compiling Discord's spec take longer than most files' tests, so files share them.
    isolate: false,
    restoreMocks: true,
    unstubEnvs: true,
    unstubGlobals: true,
    // The default leaves a core idle, which is half of a small machine.
    maxWorkers: "100%",
    // Generous, since no test measures speed: the limit only ends a hang.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
