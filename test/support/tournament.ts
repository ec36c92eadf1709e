import { PermissionFlagsBits } from "discord-api-types/v10";
import { openCells } from "../../src/game/board/chart.ts";
import { cellName } from "../../src/game/board/grid.ts";
import { heldSeat } from "../../src/game/match/match.ts";
import { cellsFiredBy, chartFor, shipsOfSeat } from "../../src/game/match/seas.ts";
import type { Game } from "../../src/store/records/games.ts";
import { Store } from "../../src/store/store.ts";
import { channelTournaments, tournaments } from "../../src/store/records/tournaments.ts";
import type { Person } from "./person.ts";
import { storedGame } from "./play.ts";
import { startTrial } from "./trials.ts";
import type { World, WorldOptions } from "./world.ts";

/** A trial with Olga, who has Manage Events and nothing else. */
export async function startArena(options: WorldOptions = {}) {
  const world = await startTrial(options);
  const olga = world.addPerson("Olga");
  olga.member.permissions |= PermissionFlagsBits.ManageEvents;
  const standings = () => world.channel.messages[0]!;

  async function open(players: Person[], terms = {}) {
    await olga.run("tournament", terms);
    for (const person of players) await person.click("Join", standings());
  }

  async function begin(players: Person[], terms = {}) {
    await open(players, terms);
    await olga.click("Start", standings());
  }

  return Object.assign(world, { olga, standings, open, begin });
}

export async function storedTournament({ database, channel }: World) {
  const store = new Store(database);
  const id = await store.get(channelTournaments.at(channel.id));
  return id === undefined ? undefined : (await store.get(tournaments.at(id)))?.tournament;
}

/** The cells of the opponent's fleet that this player has yet to hit. */
export function unhitCells({ match }: Game, person: Person) {
  const seat = heldSeat(match, person.id)!;
  const fired = cellsFiredBy(match, seat);
  const cells = shipsOfSeat(match, 1 - seat).flatMap((ship) => ship.cells);
  return cells.filter((cell) => !fired.includes(cell));
}

/** Two who have just been paired get ready, and fire a shot each. */
export async function exchangeShots(world: World, ...players: Person[]) {
  for (const person of players) await person.click("Ready", person.screen);
  for (const person of players)
    await person.run("fire", {
      cell: cellName(unhitCells((await storedGame(world, person, "duel"))!, person)[0]!),
    });
}

export async function resign(person: Person) {
  await person.click("Yes, resign", await person.run("resign"));
}

/** Two who have just been paired get ready, and fire five shots each, of which so many hit. */
export async function fireFive(world: World, ...players: [person: Person, hits: number][]) {
  for (const [person] of players) await person.click("Ready", person.screen);
  for (let shot = 0; shot < 5; shot++)
    for (const [person, hits] of players) {
      const game = (await storedGame(world, person, "duel"))!;
      const unhit = unhitCells(game, person);
      const open = openCells(chartFor(game.match, heldSeat(game.match, person.id)!));
      const cell = open.find((each) => unhit.includes(each) === shot < hits)!;
      await person.run("fire", { cell: cellName(cell) });
    }
}
