import { setImmediate as settle } from "node:timers/promises";
import { expect, test } from "vitest";
import { Surface } from "../../src/discord/surface.ts";

const HANDLE = { token: "token", expiresAt: Infinity, messageId: "1" };

/** A surface whose edits stay in flight until the test lands them or fails them. */
function easel() {
  const surface = new Surface();
  const edits: number[] = [];
  let wanted = 0;
  let finish = (_hasLanded: boolean) => {};
  const paint = (revision = wanted) =>
    new Promise<number | undefined>((resolve) => {
      edits.push(revision);
      finish = (hasLanded) => resolve(hasLanded ? revision : undefined);
    });
  const end = (hasLanded: boolean) => {
    finish(hasLanded);
    return settle();
  };
  return {
    surface,
    edits,
    want(this: void, revision: number) {
      wanted = revision;
      void surface.keepUp(() => wanted, paint);
    },
    land: () => end(true),
    fail: () => end(false),
  };
}

test("changes that come during an edit are drawn as one, the newest", async () => {
  const { edits, want, land } = easel();
  for (const revision of [1, 2, 3]) want(revision);
  expect(edits).toEqual([1]);
  await land();
  await land();
  expect(edits).toEqual([1, 3]);
});

test("what an answer drew is not drawn again", () => {
  const { surface, edits, want } = easel();
  surface.answered(HANDLE, 2);
  want(2);
  expect(edits).toEqual([]);
});

test("a late answer that drew an older state is painted over", async () => {
  const { surface, edits, want, land } = easel();
  want(2);
  await land();
  surface.answered(HANDLE, 1);
  want(2);
  expect(edits).toEqual([2, 2]);
});

test.each([
  { edit: 1, answer: 2 },
  { edit: 2, answer: 1 },
])("when an edit of $edit races an answer of $answer, the newer is drawn again", async ({ edit, answer }) => {
  const { surface, edits, want, land } = easel();
  want(edit);
  surface.answered(HANDLE, answer);
  want(2);
  await land();
  await land();
  expect(edits).toEqual([edit, 2]);
});

test("a failed edit waits to be asked again", async () => {
  const { edits, want, fail } = easel();
  want(1);
  await fail();
  expect(edits).toEqual([1]);
  want(1);
  expect(edits).toEqual([1, 1]);
});

test("a failed edit is tried again at once if a newer state or a fresh token came meanwhile", async () => {
  const { surface, edits, want, fail } = easel();
  want(1);
  want(2);
  await fail();
  surface.answered(HANDLE, 1);
  await fail();
  await fail();
  expect(edits).toEqual([1, 2, 2]);
});

test("a painter that throws does not block the next", async () => {
  const { surface, edits, want } = easel();
  const broken = () => Promise.reject(new Error("Broken"));
  await expect(surface.keepUp(() => 1, broken)).rejects.toThrow("Broken");
  want(1);
  expect(edits).toEqual([1]);
});
