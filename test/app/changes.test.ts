import { expect, test } from "vitest";
import { panelOf, startDuel, tap } from "../support/play.ts";
import { startTrial } from "../support/trials.ts";
import { HOUR } from "../support/world.ts";

/** A duel whose reminder could not be sent, so that even a look at it saves a change: the reminder goes again. */
async function withLostReminder() {
  const { ada, ben, addDm, disk, stop, start, advance } = await startTrial();
  const dm = addDm(ada, ben);
  for (const { user } of [ada, ben]) user.installed = true;
  const [first, second] = await startDuel(ada.in(dm), ben.in(dm), { pace: "slow" });
  await tap(first, "A1");
  disk.beforeCommit = () => Promise.reject(new Error("The process is dead"));
  await stop();
  disk.beforeCommit = undefined;
  await start();
  await advance(HOUR);
  expect(dm.pings).toEqual(["Ben"]);
  const gameId = /^bs:\w+:(\w+)/.exec(panelOf(first).controls[0]!.customId)![1]!;
  return { dm, first, second, gameId };
}

test.each(["show", "resign"])("what the command %s saves is published", async (name) => {
  const { dm, first, second } = await withLostReminder();
  await first.run(name);
  expect(dm.pings).toEqual(["Ben", second.name]);
});

test.each(["look:#", "resign:#", "lastFleet:#:0", "accept:#", "decline:#", "cancel:#", "shareDaily:#"])(
  "what the press %s saves is published, even if it asks a question or is refused",
  async (id) => {
    const { dm, first, second, gameId } = await withLostReminder();
    await first.forge(`bs:${id.replace("#", gameId)}`, panelOf(first));
    expect(dm.pings).toEqual(["Ben", second.name]);
  },
);
