import { expect, test } from "vitest";
import { attempts } from "../../src/store/records/players.ts";
import { loseDaily, openWater, solve, startDaily, winDaily } from "../support/daily.ts";
import type { Person } from "../support/person.ts";
import { hiddenShips, storedGame, tap } from "../support/play.ts";
import { upgradeFrom } from "../support/released.ts";
import { startTrial } from "../support/trials.ts";
import { DAY } from "../support/world.ts";

const hinted = ({ screen }: Person) =>
  /\*\*([A-H]\d)\*\* (?:holds a ship|was certain)/.exec(screen.text)?.[1];

test("a hint costs one spare however often it is pressed, names a ship's cell, and stays until that is sunk", async () => {
  const world = await startTrial();
  const { ada } = world;
  const panel = await startDaily(ada);
  expect(hinted(ada)).toBeUndefined();
  await Promise.all([ada.replay("Hint", panel), ada.replay("Hint", panel)]);
  const cell = hinted(ada)!;
  expect((await hiddenShips(world, ada)).flat()).toContain(cell);
  expect(ada.screen.text).toMatch(/⭐.*⭐.*1 spare missile/su);

  await world.restart();
  const [water] = await openWater(world, ada);
  expect((await tap(ada, water!)).text).toContain(`${water} is water`);
  expect(hinted(ada)).toBe(cell);
  await tap(ada, cell);
  expect([hinted(ada), ada.screen.buttons.includes("Hint")]).toEqual([undefined, false]);
  const { id } = (await storedGame(world, ada, "private"))!;
  expect((await ada.forge(`bs:hint:${id}:2`, ada.screen)).text).toContain("you have none left");

  const shared = await ada.click("Share", await solve(world, ada));
  expect(shared.text).toMatch(/⭐💦💥💥💥💥💥.*2 spares used/su);
});

test("a hint's button from before a shot spends nothing", async () => {
  const world = await startTrial();
  const { ada } = world;
  const panel = await startDaily(ada);
  await tap(ada, (await hiddenShips(world, ada))[0]![0]!);
  expect((await ada.replay("Hint", panel)).text).toContain("2 spare missiles");
});

test("closed lines have no buttons and cannot be fired at, and nothing suggests a cell", async () => {
  const world = await startTrial();
  const { ada } = world;
  await startDaily(ada);
  const [last, ...others] = await hiddenShips(world, ada);
  for (const ship of others) await tap(ada, ship[0]!);
  const columns = [...new Set(last!.map((cell) => cell.charAt(0)))];
  expect([ada.screen.buttons, ada.screen.disabledButtons]).toEqual([["Hint", "More", ...columns], []]);
  const rows = last!.filter((cell) => cell.startsWith(columns[0]!)).map((cell) => cell.slice(1));
  const picking = await ada.click(columns[0]!);
  expect([picking.buttons, picking.disabledButtons]).toEqual([["Back", ...rows], []]);
  expect(await ada.suggest("fire", { cell: "" })).toEqual([]);

  const closed = "ABCDEF".split("").find((column) => !columns.includes(column))!;
  const water = "123456"
    .split("")
    .map((row) => closed + row)
    .find((cell) => !others.flat().includes(cell))!;
  expect((await ada.run("fire", { cell: water })).text).toMatch(/known to be empty.*2 spare missiles/s);
  expect((await ada.run("fire", { cell: "H8" })).text).toContain("2 spare missiles");
});

test("in words, the open lines are told with their numbers and cells", async () => {
  const world = await startTrial();
  const { ada } = world;
  await ada.run("settings", { theme: "words" });
  const { text } = await startDaily(ada);
  const ships = (await hiddenShips(world, ada)).flat();
  const lines = [...text.matchAll(/(?:Row|Column) (\w) hides (\d) in (.*)\./g)];
  for (const [, name, hidden, cells] of lines) {
    const runs = cells!.split(", ").map((run) => run.split(" to "));
    const isOpen = (cell: string) => runs.some(([from, to = from]) => from! <= cell && cell <= to!);
    const inLine = ships.filter((cell) => cell.includes(name!));
    expect([Number(hidden), inLine.filter((cell) => !isOpen(cell))]).toEqual([inLine.length, []]);
  }
  expect(lines).toHaveLength(new Set(ships.flatMap((cell) => cell.split(""))).size);
});

test("after a miss, the ending says what could have been known, and shows it on the grid of that moment", async () => {
  const world = await startTrial();
  const { ada } = world;
  const ending = await winDaily(world, ada, 1);
  const cell = hinted(ada)!;
  expect((await hiddenShips(world, ada)).flat()).toContain(cell);
  const lesson = await ada.click("Show me", ending);
  expect([hinted(ada), lesson.pictures[0]?.alt]).toEqual([cell, expect.stringMatching(/Row \d hides/)]);
  expect(ending.current?.buttons).toContain("Share");
  expect(
    (
      await world.ben.forge(
        ending.controls.find(({ label }) => label === "Show me")!.customId,
        await world.ben.run("help"),
      )
    ).text,
  ).toContain("not playing");
});

test("practice comes in three sizes, shows its solution at once, and keeps out of the table and the streak", async () => {
  const world = await startTrial();
  const { ada } = world;
  await loseDaily(ada);
  const fleet = await hiddenShips(world, ada);
  for (const size of ["6×6", "7×7", "8×8"]) {
    await ada.click("Practice");
    expect((await ada.click(size)).text).toContain(`Practice, ${size}`);
    expect(await hiddenShips(world, ada)).not.toEqual(fleet);
    await (size === "8×8" ? ada.click("Yes, resign", await ada.run("resign")) : solve(world, ada));
  }
  expect([ada.screen.buttons, ada.screen.pictures[0]?.alt]).toEqual([
    ["Practice"],
    expect.stringContaining("Carrier"),
  ]);
  expect((await ada.run("stats")).text).toMatch(
    /Practice\*\* · 2 won · 1 lost.*Daily puzzle\*\*\n1 played · 0 won.*Streak 0/s,
  );
  expect((await ada.click("Today", await ada.run("leaderboard"))).text).toContain("0 ships");
});

test.each([1, 2])(
  "after an upgrade from format %i, a hunt's day stays one, and its streak goes on",
  async (format) => {
    const { world, person } = await upgradeFrom(format);
    const ada = person("Ada");
    expect((await person("Ivy").run("daily")).text).toContain("70 missiles left");
    expect((await ada.in(world.addGuild()).run("daily")).buttons).toEqual(["Start"]);

    await world.advance(DAY);
    expect((await winDaily(world, ada)).text).toMatch(/Solved.*Streak: \*\*2 days/s);
    await ada.run("leaderboard");
    expect((await ada.click("Yesterday")).text).toMatch(/Daily hunt.*Ada.*\*\*20\*\* missiles/s);
    const card = await ada.run("stats");
    expect(card.text).toContain("Daily puzzle** · 1 won");
    expect((await ada.select("Daily hunts", card)).text).toMatch(
      /Daily hunts\*\*\n1 played · 1 won.*20 missiles/s,
    );
  },
);

test("a corrupt attempt does not stop the upgrade, or another from keeping the day a hunt", async () => {
  const { person } = await upgradeFrom(2, 0, async (database) => {
    const [{ key, value }] = await database.scan(attempts.under(), 1);
    await database.commit([{ key, before: value, after: "{" }]);
  });
  expect((await person("Ivy").run("daily")).text).toContain("70 missiles left");
});
