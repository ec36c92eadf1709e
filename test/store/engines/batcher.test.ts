import { expect, test } from "vitest";
import { Batcher } from "../../../src/store/engines/batcher.ts";

function recording(spacingMs: number) {
  const batches: { jobs: string[]; at: number }[] = [];
  const batcher = new Batcher(async (jobs: string[]) => {
    batches.push({ jobs, at: performance.now() });
    return jobs;
  }, spacingMs);
  return { batcher, batches };
}

test("a lone job is followed at once, however wide the spacing", async () => {
  const { batcher, batches } = recording(3_600_000);
  for (const job of ["a", "b"]) expect(await batcher.add(job)).toBe(job);
  expect(batches.map(({ jobs }) => jobs)).toEqual([["a"], ["b"]]);
});

test("after jobs that came in company, the next batch waits for more", async () => {
  const { batcher, batches } = recording(200);
  await Promise.all([batcher.add("a"), batcher.add("b")]);
  await batcher.add("c");
  expect(batches.map(({ jobs }) => jobs)).toEqual([["a", "b"], ["c"]]);
  expect(batches[1]!.at - batches[0]!.at).toBeGreaterThan(100);
});
