import { expect, test } from "vitest";
import { HOUR, SECOND } from "../../src/game/time.ts";
import { hasTurn, panelOf, startDuel, tap } from "../support/play.ts";
import { startTrial } from "../support/trials.ts";

test("fleets stand as they lie after a minute, and a turn's deadline is given to the second", async () => {
  const { ada, ben, advance, now } = await startTrial();
  const board = await ada.run("challenge", { opponent: ben, pace: "blitz" });
  expect(board.text).toContain("You have 30 seconds a turn");
  await ben.click("Accept", board);
  await advance(59 * SECOND);
  expect(panelOf(ada).buttons).toContain("Ready");
  await advance(SECOND);

  expect([ada, ben].filter(hasTurn)).toHaveLength(1);
  expect(panelOf(ada).text).toContain(`Deadline: <t:${now() / SECOND + 30}:T>`);
});

test("a late shot is fired at random, the third in a row loses, and nobody is pinged", async () => {
  const { ada, ben, advance, channel } = await startTrial();
  const [late, prompt] = await startDuel(ada, ben, { pace: "blitz" });
  const pings = channel.pings.length;

  await advance(30 * SECOND);
  expect(panelOf(late).text).toMatch(
    /You were late: a random shot (misses|HITS) at.*2 more late turns and you lose/s,
  );
  await tap(prompt, "H8");
  await advance(30 * SECOND);
  expect(panelOf(late).text).toContain("One more late turn and you lose");
  await tap(prompt, "H7");
  await advance(30 * SECOND);

  expect(panelOf(late).text).toMatch(/Defeat.*You ran out of time/s);
  expect(panelOf(prompt).text).toMatch(new RegExp(`VICTORY!.*${late.name} ran out of time`, "s"));
  expect(channel.pings).toHaveLength(pings);
});

test("a salvo has a minute, and keeps the cells chosen when it runs out", async () => {
  const { ada, ben, advance } = await startTrial();
  const [first, second] = await startDuel(ada, ben, { pace: "blitz", salvo: true });
  await first.run("fire", { cell: "H8" });
  await tap(second, "A1");
  await advance(59 * SECOND);
  expect(hasTurn(second)).toBe(true);
  await advance(SECOND);
  expect(panelOf(first).text).toContain(`${second.name} strikes at A1`);
});

test("an hour of downtime takes no second of a turn", async () => {
  const { ada, ben, advance, restart } = await startTrial();
  const [first] = await startDuel(ada, ben, { pace: "blitz" });
  await advance(20 * SECOND);
  await restart(HOUR);
  await advance(9 * SECOND);
  expect((await first.run("show")).text).toContain("Your turn");
  await advance(2 * SECOND);
  expect(hasTurn(first)).toBe(false);
});
