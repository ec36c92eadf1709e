import { expect, test } from "vitest";
import { resign, startArena, storedTournament } from "../support/tournament.ts";
import { MINUTE } from "../support/world.ts";

test("idle lobbies cost a sweep no read", async () => {
  const { olga, addChannel, advance, disk } = await startArena();
  for (let lobby = 0; lobby < 5; lobby++) await olga.in(addChannel()).run("tournament");
  await advance(MINUTE);
  const read: string[] = [];
  disk.beforeRead = (key) => read.push(key);
  await advance(500);
  expect(read).toEqual([]);
});

test("tournament games that end together take a commit each, and a Leave among them goes through", async () => {
  const world = await startArena();
  const { addPerson, disk, standings, idle } = world;
  const players = Array.from({ length: 24 }, (_, index) => addPerson(`Player ${index}`));
  await world.begin(players);
  const quitters = players.filter((_, index) => index % 2 === 0);
  const questions = [];
  for (const person of quitters.slice(1)) questions.push([person, await person.run("resign")]);
  await resign(quitters[0]);

  let attempts = 0;
  disk.beforeCommit = (changes) =>
    void (attempts += Number(changes.some(({ key }) => key.startsWith("tournament:"))));
  const [left] = await Promise.all([
    players[1].hasty.click("Leave", standings()),
    ...questions.map(([person, question]) => person.hasty.click("Yes, resign", question)),
  ]);
  await idle();
  expect(left).toBeDefined();
  expect(attempts).toBe(questions.length + 1);
  const { entrants } = (await storedTournament(world))!;
  expect(entrants.filter(({ gameId }) => gameId)).toEqual([]);
  expect(entrants[1]?.status).toBe("left");
});
