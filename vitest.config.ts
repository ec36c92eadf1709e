import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/**/*.test.ts"],
    setupFiles: ["test/support/setup.ts"],
    // Generous, since no test measures speed: the limit only ends a hang.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
