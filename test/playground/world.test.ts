import { expect, test } from "vitest";
import { DAY, MINUTE, startWorld } from "../support/world.ts";

test("a challenge pings its opponent, and expires", async () => {
  const { ada, ben, channel, advance } = await startWorld();

  await ada.run("challenge", { opponent: ben, pace: "live" });
  expect(channel.pings).toEqual(["Ben"]);
  expect(channel.messages[0]?.buttons).toContain("Accept");

  await advance(31 * MINUTE);
  expect(channel.messages[0]?.buttons).not.toContain("Accept");
});

test("a restart brings a new bot to the same database and channel", async () => {
  const world = await startWorld();
  const { ada, bot } = world;
  await ada.run("solo");

  await world.restart(DAY);

  expect(world.bot).not.toBe(bot);
  expect((await ada.click("Ready")).text).toContain("Your turn");
});
