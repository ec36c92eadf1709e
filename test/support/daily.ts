import { PermissionFlagsBits } from "discord-api-types/v10";
import { hiddenShips, waterRound } from "./play.ts";
import type { Person } from "./person.ts";
import { startTrial } from "./trials.ts";
import type { World } from "./world.ts";

/** A trial at noon UTC, in which Cleo has Manage Server. */
export async function startOrganised() {
  const world = await startTrial();
  world.cleo.member.permissions |= PermissionFlagsBits.ManageGuild;
  return world;
}

export async function winDaily(world: World, person: Person, misses = 0) {
  await person.run("daily");
  const ships = await hiddenShips(world, person);
  for (const cell of [...waterRound(ships).slice(0, misses), ...ships.flat()])
    await person.run("fire", { cell });
  return person.screen;
}

/** One shot, and then a resignation. */
export async function loseDaily(person: Person) {
  await person.run("daily");
  await person.run("fire", { cell: "A1" });
  return person.click("Yes, resign", await person.run("resign"));
}
