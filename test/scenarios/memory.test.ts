import { expect, test } from "vitest";
import { allCells, cellName } from "../../src/game/board/grid.ts";
import { cellsFiredBy, chartFor } from "../../src/game/match/seas.ts";
import { memories, skills } from "../../src/store/records/learning.ts";
import { Store } from "../../src/store/store.ts";
import type { Person } from "../support/person.ts";
import { hiddenShips, storedGame } from "../support/play.ts";
import { startWorld, type World } from "../support/world.ts";

const USUAL = "hb2 vg4 hc7";

/** Fires only at water, until the computer has won or `shots` have been fired and the player resigns. */
async function playSolo(world: World, person: Person, level: string, shots = Infinity) {
  await person.run("solo", { level, rules: "quick" });
  let screen = await person.click("Ready", await person.run("place", { ships: USUAL }));
  const ships = (await hiddenShips(world, person)).flat();
  const water = allCells(8)
    .map(cellName)
    .filter((cell) => !ships.includes(cell));
  for (const cell of water.slice(0, shots))
    if (!screen.buttons.includes("Rematch")) screen = await person.run("fire", { cell });
  if (!screen.buttons.includes("Rematch"))
    screen = await person.click("Yes, resign", await person.run("resign"));
  return { ...(await storedGame(world, person, "private"))!, screen };
}

const memoryOf = (world: World, person: Person) =>
  new Store(world.database).get(memories.at(person.id, "quick"));

test("the admiral learns a player's fleet from games at any level, across a restart, and nobody else's", async () => {
  const world = await startWorld();
  for (const level of ["easy", "admiral"]) await playSolo(world, world.ada, level, 1);
  await world.restart();

  const known = await playSolo(world, world.ada, "admiral");
  expect(cellsFiredBy(known.match, 1)).toHaveLength(12);
  expect(known.screen.text).toContain("The Admiral knew this fleet from an earlier game.");

  await world.ada.click("Review", known.screen);
  const review = world.ada.screen.text;
  expect(review).toMatch(
    /12 shots\*\*\n🧠 The Admiral knew this fleet.*Your fleet: known to the Admiral.*Shuffle/s,
  );
  expect(review.match(/Luck:/g)).toHaveLength(1);
  expect((await world.ada.click("Other side")).text).not.toMatch(/Luckiest|Costliest|Expected hits/);
  expect((await world.ada.click("Next")).text).toContain("Without its memory");

  const stranger = await playSolo(world, world.ben, "admiral", 8);
  expect(chartFor(stranger.match, 1).shots.filter(({ result }) => result === "miss")).not.toEqual([]);
  expect(stranger.results?.[0]?.recall).toBeUndefined();
});

test("a fleet is remembered only once its game is over, and only if the battle began", async () => {
  const world = await startWorld();
  const { ada } = world;
  await ada.run("solo", { level: "admiral" });
  await ada.click("Yes, resign", await ada.run("resign"));
  await ada.click("Ready", await ada.run("solo", { level: "admiral" }));
  await ada.run("fire", { cell: "A1" });
  expect(await memoryOf(world, ada)).toBeUndefined();

  await ada.click("Yes, resign", await ada.run("resign"));
  expect((await memoryOf(world, ada))?.memory.fleets).toHaveLength(1);
});

test("forget erases the memory and the trend of skill", async () => {
  const world = await startWorld();
  const { ada } = world;
  const stored = async () => [
    await memoryOf(world, ada),
    await new Store(world.database).get(skills.at(ada.id)),
  ];
  await playSolo(world, ada, "easy", 10);
  expect(await stored()).toEqual([expect.anything(), expect.anything()]);

  const prompt = await ada.run("forget");
  await ada.forge("bs:forget", prompt);
  expect(await stored()).toEqual([undefined, undefined]);
});

test("a corrupt memory is reported and kept, and stops no game", async () => {
  const world = await startWorld();
  const { key } = memories.at(world.ada.id, "quick");
  await world.database.commit([{ key, before: undefined, after: "{}" }]);

  expect((await playSolo(world, world.ada, "admiral", 1)).match.ending?.reason).toBe("resigned");
  expect(await world.database.get(key)).toBe("{}");
  expect(JSON.stringify(world.logs)).toContain(`${key} is corrupt`);
});
