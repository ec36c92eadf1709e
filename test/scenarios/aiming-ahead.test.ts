import { expect, test } from "vitest";
import { THEMES } from "../../src/game/terms.ts";
import { GLYPHS } from "../../src/render/grids/symbols.ts";
import { askToResign, hasTurn, panelOf, startDuel, tap } from "../support/play.ts";
import { startTrial } from "../support/trials.ts";

test("a shot lined up while waiting survives a restart, and goes off once when the turn comes", async () => {
  const { ada, ben, restart, channel } = await startTrial();
  const [first, second] = await startDuel(ada, ben);
  expect(panelOf(second).text).toContain("You can aim ahead");

  const lined = await tap(second, "B2");
  expect(lined.text).toContain("B2 is lined up");
  expect(lined.text).toContain(GLYPHS.emoji.chosen);
  expect(hasTurn(second)).toBe(false);

  await restart();
  const answer = await tap(first, "H8");
  expect(answer.text).toMatch(new RegExp(`You miss at H8\n.*${second.name} strikes at B2.*Your turn`, "s"));
  expect(channel.messages[0]!.text).toContain(`${first.name}'s turn`);
  expect((await second.replay("Cancel shot", lined)).text).toContain("out of date");

  await tap(first, "H7");
  expect(hasTurn(second)).toBe(true);
});

test("a lined-up shot can be replaced, by tap or by typing, or cancelled", async () => {
  const { ada, ben } = await startTrial();
  const [first, second] = await startDuel(ada, ben);
  await tap(second, "B2");
  expect((await tap(second, "C2")).text).toContain("C2 is lined up");
  expect((await second.run("fire", { cell: "d2" })).text).toContain("D2 is lined up");
  expect((await second.click("Cancel shot")).text).not.toContain("lined up");
  await tap(first, "H8");
  expect(hasTurn(second)).toBe(true);
});

test("a half-chosen cell stays through the opponent's shot, and a tap from before it still fires", async () => {
  const { ada, ben } = await startTrial();
  const [first, second] = await startDuel(ada, ben);
  const half = await second.click("C", panelOf(second));
  await tap(first, "H8");
  expect(panelOf(second).text).toMatch(/Your turn.*Pick a row in C/s);
  expect((await second.replay("1", half)).text).toContain("You strike at C1");
});

test("a lined-up shot is dropped if the game ends first", async () => {
  const { ada, ben } = await startTrial();
  const [first, second] = await startDuel(ada, ben);
  await tap(first, "H8");
  await tap(second, "H8");
  await tap(second, "A1");
  await first.click("Yes, resign", await askToResign(first));
  expect(panelOf(second).pictures[0]!.alt).toContain(`${second.name}: 1 shot · 0% accuracy`);
});

test.each(THEMES)("in %s, nobody else's screen depends on what is lined up or chosen", async (theme) => {
  const { ada, ben, channel, discord } = await startTrial();
  for (const person of [ada, ben]) await person.run("settings", { theme });
  const [first, second] = await startDuel(ada, ben, { salvo: true });
  const seen = async () => {
    const screens = [await first.click("My fleet", channel.messages[0]), channel.messages[0]!];
    return screens.map((it) => [String(it), it.controls, it.pictures]);
  };

  const before = await seen();
  const from = discord.log.length;
  await tap(second, "A1");
  const lined = await second.run("fire", { cell: "B2 C3 D4" });
  expect(lined.text).toContain("3 shots are lined up");
  const written = discord.log.slice(from).flatMap(({ message }) => message ?? []);
  expect(new Set(written.map(({ viewer }) => viewer?.id))).toEqual(new Set([second.id]));
  expect(await seen()).toEqual(before);
});

test("a shot that was lined up, and the one that sets it off, cost at most four calls each", async () => {
  const { ada, ben, discord } = await startTrial();
  const [first, second] = await startDuel(ada, ben);
  const cost = async (...shot: Parameters<typeof tap>) => {
    const from = discord.log.length;
    await tap(...shot);
    return discord.log.length - from;
  };
  expect([await cost(second, "H8"), await cost(first, "H8")]).toEqual([2, 4]);
});

test("the question before resigning warns that shots may land behind it", async () => {
  const { ada, ben } = await startTrial();
  const [first, second] = await startDuel(ada, ben);
  await tap(second, "H8");
  const question = await askToResign(second);
  expect(question.text).toContain("That changes once a ship is hit, or you have both fired.");
  await tap(first, "H8");
  expect((await second.click("Yes, resign", question)).text).toContain("Rating");
});
