import { setImmediate as settle } from "node:timers/promises";
import { expect, test } from "vitest";
import { LiveMessage } from "../../src/discord/messages/live-message.ts";

const EDITABLE = { token: "token", expiresAt: Infinity, messageId: "1" };

/** A message whose edits stay in flight until the test lands them or fails them. */
function editedMessage() {
  const message = new LiveMessage();
  const edits: number[] = [];
  let finish = (_hasLanded: boolean) => {};
  const paint = (latest) =>
    new Promise((resolve) => {
      const update = latest();
      edits.push(update.revision);
      finish = (hasLanded) => resolve(hasLanded ? update : undefined);
    });
  const end = (hasLanded: boolean) => {
    finish(hasLanded);
    return settle();
  };
  return {
    message,
    edits,
    want(this: void, revision: number) {
      message.offer({ revision });
      void message.keepUp(paint);
    },
    land: () => end(true),
    fail: () => end(false),
  };
}

test("changes that come during an edit are drawn as one, the newest", async () => {
  const { edits, want, land } = editedMessage();
  for (const revision of [1, 2, 3]) want(revision);
  expect(edits).toEqual([1]);
  await land();
  await land();
  expect(edits).toEqual([1, 3]);
});

test("what an answer drew is not drawn again", () => {
  const { message, edits, want } = editedMessage();
  message.answered(EDITABLE, 2);
  want(2);
  expect(edits).toEqual([]);
});

test("a late answer that drew an older state is painted over", async () => {
  const { message, edits, want, land } = editedMessage();
  want(2);
  await land();
  message.answered(EDITABLE, 1);
  want(2);
  expect(edits).toEqual([2, 2]);
});

test.each([
  { edit: 1, answer: 2 },
  { edit: 2, answer: 1 },
])("when an edit of $edit races an answer of $answer, the newer is drawn again", async ({ edit, answer }) => {
  const { message, edits, want, land } = editedMessage();
  want(edit);
  message.answered(EDITABLE, answer);
  want(2);
  await land();
  await land();
  expect(edits).toEqual([edit, 2]);
});

test("a failed edit waits to be asked again", async () => {
  const { edits, want, fail } = editedMessage();
  want(1);
  await fail();
  expect(edits).toEqual([1]);
  want(1);
  expect(edits).toEqual([1, 1]);
});

test("a failed edit is tried again at once if a newer state or a fresh token came meanwhile", async () => {
  const { message, edits, want, fail } = editedMessage();
  want(1);
  want(2);
  await fail();
  message.answered(EDITABLE, 1);
  await fail();
  await fail();
  expect(edits).toEqual([1, 2, 2]);
});

test("a painter that throws does not block the next", async () => {
  const { message, edits, want } = editedMessage();
  const broken = () => Promise.reject(new Error("Broken"));
  message.offer({ revision: 1 });
  await expect(message.keepUp(broken)).rejects.toThrow("Broken");
  want(1);
  expect(edits).toEqual([1]);
});
