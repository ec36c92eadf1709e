import { expect, test } from "vitest";
import { skills } from "../../src/store/records/learning.ts";
import { Store } from "../../src/store/store.ts";
import {
  FLEET,
  FLEET_CELLS,
  hasTurn,
  panelOf,
  playDuel,
  quickDuel,
  startDuel,
  storedGame,
} from "../support/play.ts";
import type { Person } from "../support/person.ts";
import type { Screen } from "../support/screen.ts";
import { upgradeFrom } from "../support/released.ts";
import { DAY, HOUR, startWorld } from "../support/world.ts";

/** On a busy machine the answer is deferred, and the review follows it. */
async function openReview(person: Person, ending?: Screen) {
  await person.click("Review", ending);
  return person.screen;
}

test("Review tells both sides' skill and luck, and steps through every shot on a heat map", async () => {
  const { ada, ben, channel } = await startWorld();
  await startDuel(ada, ben);
  await playDuel(ada, ben);

  const ending = panelOf(ada);
  const summary = await openReview(ada, ending);
  expect(summary.text).toMatch(/Your 12 shots.*Skill: \d+.*Luck: \+\d\.\d hits\*\*, lucky.*Luckiest hit/s);
  expect(summary.text).toMatch(/Ben's 1\d shots.*Luck: −.*Your fleet: \w+.*about \d+ shots/s);
  expect(summary.text).toContain("the Admiral, the computer's strongest level");
  expect(ending.current?.buttons).toContain("Rematch");

  const luckiest = await ada.click("Next");
  expect(luckiest.id).toBe(summary.id);
  expect(luckiest.text).toMatch(
    /You fired at \*\*A3\*\* and hit.\nIts chance was 3%.*Submarine fitted 6 ways at \w+, and 2 at A3/s,
  );
  expect(luckiest.pictures[0]?.alt).toMatch(/likeliest cell was [A-H][1-8]/);
  expect((await ada.click("Previous")).text).toBe(summary.text);

  const pages = [await ada.select("Shot 1: A1")];
  while (pages.at(-1)!.buttons.includes("Next")) pages.push(await ada.click("Next"));
  expect(pages.map(({ text }) => /fired at \*\*(\w+)/.exec(text)?.[1])).toEqual(FLEET_CELLS);
  expect(pages.filter(({ text }) => /\ba \d+%/.test(text))).toEqual([]);

  await ada.select("Summary");
  expect((await ada.click("Other side")).text).toMatch(
    /Ben's 1\d shots.*Actual: 0.*Your 12 shots.*Ben's fleet/s,
  );
  expect((await openReview(ben, channel.messages[0])).text).toMatch(/Your 1\d shots.*Luck: −.*Actual: 0/s);
});

test("a spectator can review a public game once it is over, and only where it was played", async () => {
  const world = await startWorld();
  const { ada, ben, cleo, channel } = world;
  await startDuel(ada, ben);
  const id = `bs:review:${(await storedGame(world, ada, "duel"))!.id}`;
  expect((await ada.forge(id, panelOf(ada))).text).toContain("not finished");
  expect((await cleo.forge(id, channel.messages[0]!)).text).toContain("not finished");
  await playDuel(ben, ada);

  await cleo.run("settings", { theme: "text" });
  const summary = await openReview(cleo, channel.messages[0]);
  expect(summary.ephemeral).toBe(true);
  expect(summary.text).toMatch(/Ben's 12 shots.*Ada's 1\d shots/s);
  const shot = await cleo.click("Next");
  expect(shot.texts[0]?.match(/\*/g)).toHaveLength(1);
  expect(shot.text).toContain("Ben fired at");

  const away = cleo.in(world.addGuild());
  expect((await away.forge(id, await away.run("help"))).text).toContain("not playing");
});

test("a daily hunt is reviewed by its player alone, and the review shows no ship that they did not find", async () => {
  const { world, person } = await upgradeFrom(2);
  const [ada, ben] = [person("Ivy"), person("Ben")];
  await ada.run("daily");
  await ada.run("fire", { cell: "E5" });
  await ada.click("Yes, resign", await ada.run("resign"));

  const summary = await openReview(ada);
  expect(summary.text).toContain("Your 1 shot*");
  expect(summary.text).not.toContain("fleet");
  expect(summary.buttons).toEqual(["Next"]);
  const { id } = (await storedGame(world, ada, "private"))!;
  const hiders = await ada.forge(`bs:reviewStep:${id}:1:1`, summary);
  expect(hiders.text).toContain("You fired at **E5**");
  expect(hiders.pictures[0]?.alt).not.toMatch(/Carrier|Battleship|Cruiser|Destroyer/);
  expect((await ben.forge(`bs:review:${id}`, await ben.run("help"))).text).toContain("not playing");
});

test("an uncounted duel has no review, and a low skill is never told that it made no costly choice", async () => {
  const world = await startWorld();
  const { ada, ben } = world;
  await startDuel(ada, ben);
  const [first, second] = hasTurn(ada) ? [ada, ben] : [ben, ada];
  await first.run("fire", { cell: "H8" });
  const ending = await second.click("Yes, resign", await second.run("resign"));
  const { id } = (await storedGame(world, ada, "duel"))!;
  expect((await second.forge(`bs:review:${id}`, ending)).text).toContain("nothing to review");

  await startDuel(ada, ben);
  if (!hasTurn(ada)) await ben.run("fire", { cell: "H8" });
  await ada.run("fire", { cell: "A1" });
  if (hasTurn(ben)) await ben.run("fire", { cell: "H7" });
  const { text } = await openReview(ada, await ada.click("Yes, resign", await ada.run("resign")));
  expect(text).toContain("Skill: 0");
  expect(text).not.toContain("No costly");
});

test("a salvo's shots are all shown on the grid that they were chosen from", async () => {
  const { ada, ben } = await startWorld();
  await ben.click("Accept", await ada.run("challenge", { opponent: ben, salvo: true }));
  for (const person of [ada, ben]) await person.click("Ready", await person.run("place", { ships: FLEET }));
  const [first, second] = hasTurn(ada) ? [ada, ben] : [ben, ada];
  await first.run("fire", { cell: "H8" });
  await second.run("fire", { cell: "C3 E5 G4" });
  await openReview(second, await second.click("Yes, resign", await second.run("resign")));

  const third = await second.select("Shot 3: G4");
  expect(third.text).toContain("Shot 3 of 3 · salvo C3 E5 G4");
  expect(third.text).not.toContain("a hit");
  expect(third.pictures[0]?.alt).not.toContain("Row");
});

test("stats gives the skill that Review gave, which no ending waits for, and leaves out a very short game", async () => {
  const world = await startWorld();
  const { ada, ben } = world;
  const listed = () => new Store(world.database).get(skills.at(ada.id));
  await quickDuel(ada, ben);
  await startDuel(ada, ben);
  await playDuel(ada, ben);
  expect(await listed()).toEqual([{ gameId: expect.any(String), kind: { rules: "quick", isSalvo: false } }]);

  const skill = /Skill: (\d+)/.exec((await openReview(ada, panelOf(ada))).text)![1];
  expect((await ben.run("stats", { player: ada })).text).toContain(`Skill **${skill}** over 1 game`);
  expect(await listed()).toMatchObject([{ skill: Number(skill) }]);
});

test("a game is judged though nobody opens stats while it is stored, and kinds of game keep their own trends", async () => {
  const world = await startWorld();
  const { ada, ben } = world;
  await startDuel(ada, ben);
  await playDuel(ada, ben);
  const skill = /Skill: (\d+)/.exec((await openReview(ada, panelOf(ada))).text)![1];
  await world.restart(HOUR);
  await world.advance(31 * DAY);
  expect(await storedGame(world, ada, "duel")).toBeUndefined();
  expect((await ada.run("stats")).text).toContain(`Skill **${skill}** over 1 game\n-# Quick`);

  await ada.run("hunt");
  for (const row of [1, 3]) for (const column of "ACEGI") await ada.run("fire", { cell: column + row });
  await ada.click("Yes, resign", await ada.run("resign"));
  expect((await ada.run("stats")).text).toMatch(new RegExp(`over 1 game\n-# Hunts: \\d+ · Quick ${skill}\n`));
});

test("a review that takes too long for a first answer still comes, beside the ending", async () => {
  const world = await startWorld();
  const { ada, ben } = world;
  await quickDuel(ada, ben);
  const ending = panelOf(ada);
  await world.stop();
  await world.start({ tuning: { deferAfter: 1 } });

  expect((await openReview(ada, ending)).text).toContain("Game review");
  expect(ending.current?.buttons).toContain("Rematch");
});
