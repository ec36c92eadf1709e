import { expect, test } from "vitest";
import { RULESET_IDS } from "../../src/game/board/rules.ts";
import { LEVELS } from "../../src/game/terms.ts";
import { ACCENTS } from "../../src/render/parts.ts";
import { GLYPHS } from "../../src/render/grids/symbols.ts";
import { hiddenShips, panelOf, startDuel, storedGame, tap } from "../support/play.ts";
import { startWorld } from "../support/world.ts";

test.each(RULESET_IDS.map((rules, index) => [rules, LEVELS[index]!] as const))(
  "a %s game against %s is won by buttons, in private, and counted by level",
  async (rules, level) => {
    const world = await startWorld();
    const { ada, channel } = world;
    await ada.run("solo", { rules, level });
    await ada.click("Ready");

    const ships = await hiddenShips(world, ada);
    const targets = rules === "armada" ? ships.map(([cell]) => cell!) : ships.flat();
    for (const cell of targets) await tap(ada, cell);

    expect(ada.screen.text).toMatch(/VICTORY!.*1 played · 1 won · 0 lost/s);
    expect(ada.messages).toHaveLength(1);
    expect(channel.messages).toEqual([]);
    const stats = (await ada.run("stats")).text;
    expect(stats.toLowerCase()).toContain(`${level}: 1 won · 0 lost`);
    expect(stats).toContain(`${targets.length} on ${rules}`);
    expect(stats).not.toContain("Duels");
  },
);

test("the computer answers in the same update, which costs two calls and takes the graver accent", async () => {
  const world = await startWorld();
  const { ada, discord } = world;
  await ada.run("solo");
  await ada.click("Ready");
  const cell = (await hiddenShips(world, ada))[0]![0]!;
  const calls = discord.log.length;

  const answer = await tap(ada, cell);
  expect(discord.log.length - calls).toBe(2);
  expect(answer.text).toMatch(new RegExp(`HIT! You strike at ${cell}..\n.*The computer`));
  expect(answer.accent).toBe(ACCENTS.hit);
  expect(answer.text).toContain("Your turn, Ada");
});

test("the computer can win, which reveals its fleet; a rematch swaps who fires first", async () => {
  const world = await startWorld();
  const { ada } = world;
  await ada.run("solo", { level: "admiral", "extra-shot": true });
  await ada.click("Ready");
  const ships = (await hiddenShips(world, ada)).flat();
  const water = "ABCDEFGH".split("").flatMap((column) => [1, 2, 3, 4, 5, 6, 7, 8].map((row) => column + row));
  for (const cell of water.filter((each) => !ships.includes(each))) {
    if (ada.screen.buttons.includes("Rematch")) break;
    await tap(ada, cell);
  }
  const ending = ada.screen;
  expect(ending.text).toMatch(/Defeat\. The Admiral wins.*1 played · 0 won · 1 lost/s);
  // The picture has their figures, so the text does not repeat them.
  expect(
    [ending.pictures[0]!.alt, ending.text].map((it) => /Ada: \d+ shots · 0%/.test(it.replaceAll("*", ""))),
  ).toEqual([true, false]);
  expect(ending.pictures[0]!.alt.split("Enemy waters")[1]!.match(/[A-H]\d/g)).toEqual(
    (await hiddenShips(world, ada)).flatMap((cells) => [cells[0], cells.at(-1)]),
  );

  const firstMover = async () => {
    const game = await storedGame(world, ada, "private");
    return game && { id: game.id, first: game.match.first };
  };
  const before = await firstMover();
  expect((await ada.click("Rematch")).text).toMatch(/Place your fleet.*a hit fires again · admiral level/s);
  const after = await firstMover();
  expect(after?.first).toBe(1 - before!.first);
  await ada.replay("Rematch", ending);
  expect(await firstMover()).toEqual(after);
});

test("in armada one hit sinks a ship and scores, and the last of a kind is announced", async () => {
  const world = await startWorld();
  const { ada } = world;
  await ada.run("solo", { rules: "armada", level: "easy" });
  await ada.click("Ready");
  const ships = await hiddenShips(world, ada);

  const first = await tap(ada, ships[7]![1]!);
  expect(first.text).toMatch(/You sank the computer's DESTROYER at .*\+1 point.*Score \*\*1 – /s);
  expect(first.text).not.toContain("the last Destroyer");
  expect((await ada.run("fire", { cell: ships[7]![0]! })).text).toContain("already sank");
  expect((await tap(ada, ships[8]![0]!)).text).toContain("That was the last Destroyer!");
});

test("in seabattle the water round a sunk ship is marked, and closed to fire", async () => {
  const { ada, ben } = await startWorld();
  const [first, second] = await startDuel(ada, ben, {
    rules: "seabattle",
    fleet: "ha1 ha3 he3 ha5 hd5 hg5 a7 c7 e7 j10",
  });
  const sunk = await tap(first, "J10");
  expect(sunk.texts.find((text) => text.includes("Enemy waters"))?.split(GLYPHS.emoji.clear)).toHaveLength(4);

  await tap(second, "J1");
  expect((await first.click("I", panelOf(first))).disabledButtons).toEqual(["9", "10"]);
  expect((await first.run("fire", { cell: "i9" })).text).toContain("I9 is known to be empty");
});

test("a new private game over an unfinished one asks first", async () => {
  const world = await startWorld();
  const { ada } = world;
  await ada.run("solo");
  await ada.click("Ready");
  await tap(ada, "A1");

  expect((await ada.run("hunt")).buttons).toEqual(["Give up", "Resume"]);
  expect((await ada.click("Resume")).text).toContain("Your turn");

  const question = await ada.run("hunt", { difficulty: "hard" });
  expect((await ada.click("Give up")).text).toContain("60 missiles left");
  await tap(ada, "A1");
  expect((await ada.replay("Give up", question)).text).toContain("59 missiles left");
  expect((await ada.run("stats")).text).toMatch(/Solo\W+1 played · 0 won · 1 lost/);
});

test("help lists every ruleset, and its buttons start a game", async () => {
  const { ada } = await startWorld();
  const help = await ada.run("help");
  expect(help.text).toContain("BATTLESHIP");
  const rules = await ada.click("Rules");
  for (const id of RULESET_IDS) expect(rules.text).toContain(id);
  expect((await ada.click("Modes")).text).toContain("30 seconds a shot");
  expect((await ada.click("Legend")).text).toContain(`${GLYPHS.emoji.miss} miss`);
  expect((await ada.click("Back")).id).toBe(help.id);
  expect((await ada.click("Normal", await ada.click("Computer"))).buttons).toContain("Ready");
});

test("the text theme is one player's choice, and their duel's board follows it", async () => {
  const { ada, ben, channel, restart } = await startWorld();
  expect((await ada.run("settings", { theme: "text" })).text).toMatch(/Theme: \*\*text.*Reminders: \*\*on/s);
  await restart();
  expect((await ada.run("settings", { reminders: false })).text).toMatch(
    /Theme: \*\*text.*Reminders: \*\*off/s,
  );

  await startDuel(ada, ben);
  expect(panelOf(ada).text).toContain(" 1 C-C-C-C-C . . .");
  expect(panelOf(ben).text).toContain(GLYPHS.emoji.water);
  expect(channel.messages[0]?.text).toContain(" 1 . . . . . . . .");
});
