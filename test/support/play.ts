import { allCells, cellName } from "../../src/game/board/grid.ts";
import { shipsOfSeat } from "../../src/game/match/seas.ts";
import { privateGameIn, publicGamesIn } from "../../src/app/games/places.ts";
import { Store } from "../../src/store/store.ts";
import type { Person } from "./person.ts";
import type { World } from "./world.ts";

/** A `quick` fleet on rows 1 to 3, with its cells, and some water that it leaves open. */
export const FLEET = "ha1 ha2 ha3";
export const FLEET_CELLS = ["A1", "B1", "C1", "D1", "E1", "A2", "B2", "C2", "D2", "A3", "B3", "C3"];
export const WATER = ["8", "7", "6", "5"].flatMap((row) =>
  "ABCDEFGH".split("").map((column) => column + row),
);

/** Their newest panel, passing over any notices under it. */
export function panelOf(person: Person) {
  const panel = person.messages.findLast(({ ephemeral, controls }) => ephemeral && controls.length > 0);
  if (!panel) throw new Error(`${person.name} has no panel`);
  return panel;
}

/** Fires by buttons: one tap where the cell is offered, else two. */
export async function tap(person: Person, cell: string) {
  const panel = panelOf(person);
  if (panel.buttons.includes(cell)) return person.click(cell, panel);
  return person.click(cell.slice(1), await person.click(cell.charAt(0), panel));
}

export function hasTurn(person: Person) {
  return panelOf(person).text.includes("**Your turn");
}

/** Presses Resign, which a firing panel keeps under More, and gives the question. */
export async function askToResign(person: Person, panel = panelOf(person)) {
  return person.click("Resign", panel.buttons.includes("More") ? await person.click("More", panel) : panel);
}

/** Presses Refresh, which a firing panel keeps under More. */
export async function refresh(person: Person, panel = panelOf(person)) {
  return person.click("Refresh", panel.buttons.includes("More") ? await person.click("More", panel) : panel);
}

/** Challenge, accept, and both ready, by default on `FLEET`. Gives the players in the order that they fire. */
export async function startDuel(
  challenger: Person,
  invitee: Person,
  {
    fleet = FLEET,
    ...options
  }: { fleet?: string; rules?: string; pace?: string; "extra-shot"?: boolean; salvo?: boolean } = {},
): Promise<[first: Person, second: Person]> {
  const board = await challenger.run("challenge", { opponent: invitee, ...options });
  await invitee.click("Accept", board);
  for (const person of [challenger, invitee])
    await person.click("Ready", await person.run("place", { ships: fleet }));
  return hasTurn(challenger) ? [challenger, invitee] : [invitee, challenger];
}

/** Plays out a duel on `FLEET` from its first shot: the winner only hits, and the loser only misses. */
export async function playDuel(winner: Person, loser: Person) {
  const [hits, misses] = [[...FLEET_CELLS], [...WATER]];
  while (hits.length > 0) await (hasTurn(winner) ? tap(winner, hits.shift()!) : tap(loser, misses.shift()!));
}

/** The shortest duel that counts: a shot each, then a resignation. */
export async function quickDuel(winner: Person, loser: Person) {
  for (const person of await startDuel(winner, loser)) await tap(person, "H8");
  await loser.click("Yes, resign", await askToResign(loser));
}

/** Their latest public or private game in their room. */
export async function storedGame(world: World, person: Person, slot: "duel" | "private") {
  const where = [{ records: new Store(world.database), report() {} }, person.id, person.room.id] as const;
  return slot === "duel" ? (await publicGamesIn(...where)).at(-1) : privateGameIn(...where);
}

/** Peeks in the database at the ships that someone's private game hides from them. */
export async function hiddenShips(world: World, person: Person) {
  const game = await storedGame(world, person, "private");
  if (!game) throw new Error(`${person.name} has no private game`);
  return shipsOfSeat(game.match, 1).map(({ cells }) => cells.map(cellName));
}

/** The cells of a 10×10 grid that these ships leave empty. */
export function waterRound(ships: string[][]) {
  return allCells(10)
    .map(cellName)
    .filter((cell) => !ships.flat().includes(cell));
}
