import { setImmediate } from "node:timers/promises";
import { expect, test } from "vitest";
import { Batcher } from "../../../src/store/engines/batcher.ts";

test("jobs that arrive during one batch share the next", async () => {
  const batches: string[][] = [];
  let finish!: () => void;
  const finished = new Promise<void>((resolve) => (finish = resolve));
  const batcher = new Batcher(async (jobs: string[]) => {
    batches.push(jobs);
    await finished;
    return jobs;
  });

  const results = [];
  for (const job of ["a", "b", "c"]) {
    results.push(batcher.add(job));
    await setImmediate();
  }
  finish();

  expect(await Promise.all(results)).toEqual(["a", "b", "c"]);
  expect(batches).toEqual([["a"], ["b", "c"]]);
});
