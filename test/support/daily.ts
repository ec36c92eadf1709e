import { PermissionFlagsBits } from "discord-api-types/v10";
import { openCells } from "../../src/game/board/chart.ts";
import { cellName } from "../../src/game/board/grid.ts";
import { chartFor } from "../../src/game/match/seas.ts";
import { hiddenShips, storedGame } from "./play.ts";
import type { Person } from "./person.ts";
import { startTrial } from "./trials.ts";
import type { World } from "./world.ts";

/** A trial at noon UTC, in which Cleo has Manage Server. */
export async function startOrganised() {
  const world = await startTrial();
  world.cleo.member.permissions |= PermissionFlagsBits.ManageGuild;
  return world;
}

/** Asks for the daily, and goes past its rules if they are shown. */
export async function startDaily(person: Person) {
  const screen = await person.run("daily");
  const start = screen.controls.find(({ customId }) => customId === "bs:start:daily.go");
  return start ? person.forge(start.customId, screen) : screen;
}

/** The open cells of someone's private game that hide no ship. */
export async function openWater(world: World, person: Person) {
  const ships = (await hiddenShips(world, person)).flat();
  const open = openCells(chartFor((await storedGame(world, person, "private"))!.match, 0));
  return open.map(cellName).filter((cell) => !ships.includes(cell));
}

/** Misses so many times in the puzzle that they have, and then sinks what is afloat. */
export async function solve(world: World, person: Person, misses = 0) {
  const { sunk } = chartFor((await storedGame(world, person, "private"))!.match, 0);
  const afloat = (await hiddenShips(world, person)).filter(
    (_, at) => !sunk.some(({ index }) => index === at),
  );
  for (const cell of [
    ...(await openWater(world, person)).slice(0, misses),
    ...afloat.map((ship) => ship[0]!),
  ])
    await person.run("fire", { cell });
  return person.screen;
}

export async function winDaily(world: World, person: Person, misses = 0) {
  await startDaily(person);
  return solve(world, person, misses);
}

/** One shot, and then a resignation. */
export async function loseDaily(person: Person) {
  await startDaily(person);
  await person.run("fire", { cell: "A1" });
  return person.click("Yes, resign", await person.run("resign"));
}
