import { expect, test } from "vitest";
import { GLYPHS } from "../../src/render/grids/symbols.ts";
import type { Person } from "../support/person.ts";
import { FLEET_CELLS, hasTurn, hiddenShips, panelOf, startDuel, tap } from "../support/play.ts";
import { startTrial } from "../support/trials.ts";

const fire = (person: Person, cell: string) => person.run("fire", { cell });

test("cells are chosen, marked and taken back across restarts, and Fire sends them together", async () => {
  const { ada, ben, restart, channel, discord } = await startTrial();
  const [first, second] = await startDuel(ada, ben, { salvo: true });
  expect(panelOf(first).text).toContain("Salvo: 0 of 1 chosen");
  await first.click("Fire", await tap(first, "H8"));

  await tap(second, "A1");
  await restart();
  const two = await tap(second, "G7");
  expect(two.text).toContain("Salvo: 2 of 3 chosen");
  expect(two.text.split(GLYPHS.emoji.chosen)).toHaveLength(3);
  expect(two.buttons).not.toContain("Fire");
  expect((await second.click("G7", two)).text).toContain("1 of 3 chosen");

  await tap(second, "B1");
  const full = await tap(second, "H8");
  await restart();
  await first.run("show");
  const from = discord.log.length;
  const answer = await second.click("Fire", full);
  expect(answer.text).toMatch(/2 HITS! You strike at A1 and B1.*Miss at H8/s);
  expect(discord.log.length - from).toBeLessThanOrEqual(4);
  expect(panelOf(first).text).toContain(`${second.name} strikes at A1 and B1`);
  expect(channel.messages[0]!.text).toContain(`${second.name} strikes at A1 and B1`);
  expect((await second.replay("Fire", full)).text).toContain("out of date");
});

test("a typed salvo of the wrong size, or with a cell twice, is refused and costs no turn", async () => {
  const { ada, ben } = await startTrial();
  const [first, second] = await startDuel(ada, ben, { salvo: true });
  await fire(first, "h8");
  expect((await fire(second, "A1 B2")).text).toContain("takes 3 cells");
  expect((await fire(second, "A1 B2 a1")).text).toContain("names A1 twice");
  expect(hasTurn(second)).toBe(true);

  const suggested = await second.suggest("fire", { cell: "A1 B2 A" });
  expect(suggested.slice(0, 2).map(({ value }) => value)).toEqual(["A1 B2 A2", "A1 B2 A3"]);
  expect((await fire(second, "a3, b3, c3")).text).toContain(`You sank ${first.name}'s SUBMARINE at C3!`);
});

test("a salvo begun by buttons is finished by typing the rest, and replaced by typing a whole one", async () => {
  const { ada, ben } = await startTrial();
  const [first, second] = await startDuel(ada, ben, { salvo: true });
  await fire(first, "h8");
  await tap(second, "A1");
  expect((await second.suggest("fire", { cell: "b1 a" }))[0]!.value).toBe("B1 A2");
  expect((await fire(second, "B1")).text).toContain("takes 3 cells, and that would be 2");
  expect((await fire(second, "B1 C1")).text).toContain("You strike at A1, B1 and C1");

  await tap(first, "A1");
  expect((await fire(first, "A3 B3 C1")).text).toContain("You strike at A3, B3 and C1");
});

test("a salvo that is being chosen shrinks with the fleet, and can still be changed and sent", async () => {
  const { ada, ben } = await startTrial();
  const [first, second] = await startDuel(ada, ben, { salvo: true });
  await fire(first, "H8");
  for (const cell of ["A1", "B1", "C1"]) await tap(first, cell);
  await fire(second, FLEET_CELLS.slice(-3).join(" "));

  expect(panelOf(first).text).toContain("2 of 2 chosen");
  expect((await first.click("A1", panelOf(first))).text).toContain("1 of 2 chosen");
  expect((await first.click("Fire", await tap(first, "D1"))).text).toContain("You strike at B1 and D1");
});

test("a salvo game against the computer is won, counted and played again on the same terms", async () => {
  const world = await startTrial();
  const { ada } = world;
  await ada.run("solo", { salvo: true, rules: "classic", level: "easy" });
  await ada.click("Ready");
  const targets = (await hiddenShips(world, ada)).flat();
  const spare = ["A", "B", "C"]
    .flatMap((column) => [1, 2, 3, 4, 5, 6, 7, 8, 9, 10].map((row) => column + row))
    .filter((cell) => !targets.includes(cell));
  targets.push(...spare);
  while (hasTurn(ada))
    await fire(ada, targets.splice(0, Number(/of (\d) chosen/.exec(ada.screen.text)![1])).join(" "));

  expect(ada.screen.text).toMatch(/VICTORY!.*1 played · 1 won/s);
  expect((await ada.click("Rematch")).text).toContain("Classic 10×10 · salvo · easy level");
});

test.each([
  [{ rules: "armada" }, "`quick` or `classic`"],
  [{ "extra-shot": true }, "do not go together"],
])("salvo with %o is refused with its cause, and starts nothing", async (options, cause) => {
  const { ada, rows } = await startTrial();
  const before = await rows();
  for (const command of ["solo", "challenge"]) {
    const answer = await ada.run(command, { salvo: true, ...options });
    expect([answer.ephemeral, answer.text]).toEqual([true, expect.stringContaining(cause)]);
  }
  expect(await rows()).toEqual(before);
});
