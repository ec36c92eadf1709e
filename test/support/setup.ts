import fc from "fast-check";
import { afterAll, vi } from "vitest";

// Property tests are seeded, so a failure repeats. SEED=n explores other cases.
fc.configureGlobal({ seed: Number(process.env["SEED"] ?? 1805) });

// The next file runs in the same process.
afterAll(() => void vi.useRealTimers());
