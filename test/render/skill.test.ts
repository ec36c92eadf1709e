import { expect, test } from "vitest";
import { skillLines } from "../../src/render/screens/standings/skill.ts";

const STYLE = { theme: "text", locale: "en-US" } as const;
const kind = { rules: "quick", isSalvo: false } as const;
const linesFor = (skills: number[]) =>
  skillLines(STYLE, skills.length > 0 ? [{ kind, skills }] : []).filter(Boolean);

test.each([
  [[], []],
  [[70], ["Skill **70** over 1 game", "-# Quick: 70"]],
  [
    [10, 50, 90],
    ["Skill **50** over 3 games", "-# Quick: 10 50 90"],
  ],
])("skills of %j are too few for a trend", (skills, lines) => {
  expect(linesFor(skills)).toEqual(lines);
});

test.each([
  [[40, 50, 45, 60], "rising"],
  [[80, 70, 99, 60, 70], "falling"],
  [[60, 70, 72, 62], "steady"],
])("skills of %j are %s", (skills, trend) => {
  expect(linesFor(skills)[0]).toMatch(new RegExp(`games, ${trend}$`));
});

test("other kinds of game get their own means, and games of unknown kinds no trend", () => {
  const others = [
    { kind: { rules: "hunt", isSalvo: false }, skills: [20, 30] },
    { kind: { rules: "classic", isSalvo: true }, skills: [90] },
  ] as const;
  expect(skillLines(STYLE, [{ skills: [10, 20, 80, 90] }, ...others]).filter(Boolean)).toEqual([
    "Skill **50** over 4 games",
    "-# Hunts 25 · Classic salvo 90",
  ]);
});
