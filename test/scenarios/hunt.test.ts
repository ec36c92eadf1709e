import { expect, test } from "vitest";
import { GLYPHS } from "../../src/render/grids/symbols.ts";
import { hiddenShips, tap, waterRound } from "../support/play.ts";
import { startWorld } from "../support/world.ts";

test.each([
  ["easy", 80],
  ["normal", 70],
  ["hard", 60],
  ["expert", 50],
])("a %s hunt opens on its first shot, with %i missiles", async (difficulty, missiles) => {
  const { ada } = await startWorld();
  const panel = await ada.run("hunt", { difficulty });
  expect(panel.text).toContain(`${missiles} missiles left`);
  expect(panel.buttons.slice(1).join("")).toBe("ABCDEFGHIJ");
  expect((await ada.run("place", { ships: "ha1" })).text).toContain("no fleet of yours to place");
});

test("sinking the last ship with the last missile wins, and no water is marked on the way", async () => {
  const world = await startWorld();
  const { ada } = world;
  await ada.run("hunt", { difficulty: "expert" });
  const ships = await hiddenShips(world, ada);
  for (const cell of waterRound(ships).slice(0, 30)) await tap(ada, cell);

  const announced: string[] = [];
  for (const cell of ships.flat()) announced.push((await tap(ada, cell)).text);
  expect(announced.filter((text) => text.includes("You sank a"))).toHaveLength(10);
  expect(announced.flatMap((text) => /the last (\w+)/.exec(text)?.[1] ?? [])).toEqual([
    "Battleship",
    "Cruiser",
    "Destroyer",
  ]);
  expect(ada.screen.text).toMatch(/VICTORY!.*\*\*50\*\* of 50 missiles.*1 played · 1 won · 0 lost/s);
  expect(announced.join()).not.toContain(GLYPHS.emoji.clear);

  expect((await ada.click("Rematch")).text).toContain("50 missiles left");
  for (const cell of (await hiddenShips(world, ada)).flat()) await tap(ada, cell);
  expect((await ada.run("stats")).text).toContain("Expert: 2 won · 0 lost · best 20 missiles");
});

test("running out of missiles loses, and reveals the fleet", async () => {
  const world = await startWorld();
  const { ada } = world;
  await ada.run("settings", { theme: "text" });
  await ada.run("hunt", { difficulty: "expert" });
  for (const cell of waterRound(await hiddenShips(world, ada)).slice(0, 50)) await ada.run("fire", { cell });

  expect(ada.screen.text).toMatch(/Out of missiles.*1 played · 0 won · 1 lost/s);
  expect(
    ada.screen.text
      .split("```")[1]
      ?.replace(/^\n.*/, "")
      .match(/[CBRD]/g),
  ).toHaveLength(20);
  expect((await ada.run("fire", { cell: "a1" })).text).toContain("This game is over");
});
