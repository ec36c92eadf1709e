import { cellName } from "../../src/game/board/grid.ts";
import { openCells } from "../../src/game/board/chart.ts";
import { heldOrInvitedSeat } from "../../src/game/match/match.ts";
import { chartFor, shipsOfSeat } from "../../src/game/match/seas.ts";
import type { Person } from "./person.ts";
import { storedGame } from "./play.ts";
import type { World } from "./world.ts";

/** Ada, Ben, Cleo and as many more as it takes. */
export function friends({ ada, ben, cleo, addPerson }: World, count: number) {
  const more = ["Dev", "Eve", "Finn", "Gus"].slice(0, Math.max(0, count - 3));
  return [ada, ben, cleo, ...more.map((name) => addPerson(name))].slice(0, count);
}

/** The first opens a party, and the rest join. Gives its board. */
export async function gather([host, ...guests]: readonly Person[]) {
  const board = await host!.run("party");
  for (const guest of guests) await guest.click("Join", board);
  return board;
}

export async function startParty(people: readonly Person[]) {
  const board = await gather(people);
  await people[0]!.click("Start", board);
  return board;
}

/** Peeks in the database at the open cells of someone's party: their own ships', the others' and the water. */
export async function peek(world: World, person: Person) {
  const { match } = (await storedGame(world, person, "duel"))!;
  const open = openCells(chartFor(match, 0));
  const fleets = match.seats.map((_, seat) =>
    shipsOfSeat(match, seat)
      .flatMap(({ cells }) => cells.filter((cell) => open.includes(cell)))
      .map(cellName),
  );
  const water = open.map(cellName).filter((cell) => !fleets.flat().includes(cell));
  return { match, fleets, own: fleets[heldOrInvitedSeat(match, person.id)!]!, water };
}

/** Each types a shot at the cell beside them. */
export async function fireAll(people: readonly Person[], cells: readonly string[]) {
  for (const [index, person] of people.entries()) await person.run("fire", { cell: cells[index]! });
}

/** The first sinks every other fleet, with the second's help once that one's own is gone, while the rest miss. */
export async function playParty(world: World, people: readonly Person[]) {
  for (;;) {
    const { match, fleets, water } = await peek(world, people[0]!);
    if (match.ending) return;
    const targets = fleets.slice(1).flat();
    const second = fleets[1]!.length === 0 ? targets[0] : undefined;
    await fireAll(people, [targets[0]!, second ?? water[0]!, ...people.map(() => water[0]!)]);
  }
}
