import { expect, test } from "vitest";
import { skillLines } from "../../src/render/screens/standings/skill.ts";

const linesFor = (skills: number[]) => skillLines({ theme: "text", locale: "en-US" }, skills).filter(Boolean);

test.each([
  [[], []],
  [[70], ["Skill **70** over 1 game"]],
  [
    [10, 50, 90],
    ["Skill **50** over 3 games", "-# By game, oldest first: 10, 50, 90"],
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
