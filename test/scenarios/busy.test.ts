import { expect, test } from "vitest";
import { hasTurn, panelOf, startDuel, storedGame, tap } from "../support/play.ts";
import { gate, startTrial } from "../support/trials.ts";

/** A duel whose first player has picked column H, on a bot that another player's slow save has filled. */
async function swampedDuel() {
  const world = await startTrial({ tuning: { maxPending: 1 } });
  const [first, second] = await startDuel(world.ada, world.ben);
  const aimed = await first.click("H", panelOf(first));

  const { pass, reached, open } = gate();
  world.disk.beforeCommit = pass;
  const solo = world.cleo.run("solo");
  await reached;
  const relieve = () => {
    open();
    return solo;
  };
  return { world, first, second, aimed, relieve };
}

test("a shot that is told the bot is busy is not made, and can be made once there is room", async () => {
  const { world, first, second, aimed, relieve } = await swampedDuel();
  const before = await storedGame(world, first, "duel");

  const answer = await first.hasty.click("8", aimed);
  expect(answer.text).toContain("too busy");
  expect(answer.ephemeral).toBe(true);
  expect(world.bot.pending()).toBe(1);

  expect((await relieve()).buttons).toContain("Ready");
  expect(await storedGame(world, first, "duel")).toEqual(before);
  expect(panelOf(first).text).toBe(aimed.text);

  await first.click("8", aimed);
  expect(hasTurn(second)).toBe(true);
  await tap(second, "H8");
  expect(hasTurn(first)).toBe(true);
});

test("a busy bot answers a whole crowd, and takes on none of its work", async () => {
  const { world, first, relieve } = await swampedDuel();
  const crowd = Array.from({ length: 40 }, (_, n) => world.addPerson(`Player ${n}`).hasty);

  const answers = await Promise.all(crowd.map((person) => person.run("solo")));
  expect(answers.filter(({ text }) => text.includes("too busy"))).toHaveLength(40);
  expect(await first.hasty.suggest("fire", { cell: "h" })).toEqual([]);

  await relieve();
  expect(world.bot.pending()).toBe(0);
  for (const person of crowd) expect(await storedGame(world, person, "private")).toBeUndefined();
});

test("an interaction that is old only because the host's clock is wrong is served", async () => {
  const world = await startTrial({ now: () => Date.UTC(2031, 0, 1) });
  expect((await world.ada.run("solo")).buttons).toContain("Ready");
});
