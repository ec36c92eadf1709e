import fc from "fast-check";
import { expect, test } from "vitest";
import { parseMarkdown } from "../../src/playground/simulator/markdown.ts";
import { withLookalikes } from "../../src/game/views/names.ts";
import { asText, plainName, playerName } from "../../src/render/names.ts";
import { drawnName } from "../../src/render/pictures/names.ts";
import { widthOf } from "../../src/render/widths.ts";

const named = (name: string) => playerName({ id: "1", name, username: "ada" });

test.each([
  "**bold** _it_ ~~no~~ ||x||",
  "`code` ```block```",
  "<@123456789012345678>",
  "@everyone @here",
  "[a](https://example.com)",
  "https://example.com",
  "<t:1:R> <:e:123456789012345678>",
  "# big",
  "-# small",
  "> quote",
  "1. list",
  "back\\slash\\",
])("%s shows as typed", (name) => {
  const nodes = parseMarkdown(named(name));
  expect(nodes.every(({ type }) => type === "text")).toBe(true);
  expect(
    nodes
      .map((node) => ("text" in node ? node.text : ""))
      .join("")
      .replaceAll("\u200b", ""),
  ).toBe(name);
});

test("no name changes the markup round it", () => {
  const unit = fc.constantFrom(..."*_~`|<>@#:[]()\\-/.!&1a \n\u202e\u2067".split(""));
  fc.assert(
    fc.property(fc.string({ unit, maxLength: 32 }), (name) => {
      const types = parseMarkdown(`**${named(name)}** and ${named(name)} **end**`).map(({ type }) => type);
      expect(types.filter((type) => type !== "text")).toEqual(["bold", "bold"]);
    }),
    { numRuns: 500 },
  );
});

test("direction marks are dropped, and a right-to-left name is fenced in", () => {
  expect(named("\u202eAda\u200f\n\u2066")).toBe("Ada");
  expect(named("שלום")).toBe("\u2068שלום\u2069");
});

test("emoji and scripts that need joiners stay whole", () => {
  for (const name of ["👩‍🚀 Zoë", "🏴󠁧󠁢󠁳󠁣󠁴󠁿", "1️⃣", "क्‍ष"]) expect(named(name)).toBe(name);
});

test("an invisible name gets a stand-in, piled marks are thinned and long text is cut", () => {
  expect(named("\u3164\u200b ")).toBe("@\u200bada");
  expect(named(`A${"\u0301".repeat(30)}`)).toBe(`A${"\u0301".repeat(3)}`);
  expect(asText("x".repeat(40))).toBe(`${"x".repeat(31)}…`);
});

const together = (names) =>
  withLookalikes(names.map((name, at) => ({ id: `100${at}`, name, username: `user${at}` })));
const NAVY = ["[NAVY] Captain Morgan", "[NAVY] Captain Nemo", "[NAVY] Captain Hook"];

test.each([
  [["Sam", "Sam", "Sandra"], Infinity, ["Sam (user0)", "Sam (user1)", "Sandra"]],
  [["Sam", "S\u0430M 🐙"], Infinity, ["Sam (user0)", "S\u0430M 🐙 (user1)"]],
  [["Samantha Jones", "Samantha Jones"], 110, ["@user0", "@user1"]],
  [NAVY, Infinity, NAVY],
  [NAVY, 140, ["Captain Morgan", "Captain Nemo", "Captain Hook"]],
  [NAVY, 85, ["…Morgan", "…Nemo", "…Hook"]],
  [["[NAVY] Bartholomew", "Bartholomew"], 130, ["[NAVY] Bar…", "Bartholomew"]],
  [["TheLegendaryCaptain27", "TheLegendaryCaptain28"], 110, ["…n27", "…n28"]],
  [["🐙", "🦀"], 110, ["🐙", "🦀"]],
])("%j in %d px are told apart", (names, room, labels) => {
  expect(together(names).map((player) => plainName(player, room))).toEqual(labels);
});

test("namesakes stored without usernames are told apart by their ids", () => {
  const sams = withLookalikes(["81234", "85678"].map((id) => ({ id, name: "Sam" })));
  expect(sams.map((sam) => plainName(sam))).toEqual(["Sam (ID 1234)", "Sam (ID 5678)"]);
});

test("no two who are shown together have one label, in text or in a picture, and each fits its room", () => {
  const unit = fc.constantFrom(
    "[NAVY] ",
    "[ARMY] ",
    "Captain ",
    "Sam",
    "sam",
    "W",
    "2",
    "🐙",
    "🦀",
    "ツ",
    "Ж",
    "_",
    " ",
  );
  const names = fc.array(fc.string({ unit, minLength: 1, maxLength: 5 }), { minLength: 2, maxLength: 6 });
  fc.assert(
    fc.property(names, fc.constantFrom(80, 110, 140, Infinity), fc.nat(7), (typed, room, size) => {
      const players = together(typed);
      const labels = players.map((player) => plainName(player, room));
      expect(new Set(labels).size).toBe(typed.length);
      expect(labels.filter((label) => widthOf(label) > room)).toEqual([]);
      expect(new Set(players.map((player) => drawnName(player)[size])).size).toBe(typed.length);
    }),
    { numRuns: 300 },
  );
});

test("a name that ends in # keeps it at the end of a heading", () => {
  const [heading] = parseMarkdown(`### Place your fleet, ${named("C#")}`);
  expect(JSON.stringify(heading)).toContain("#");
  expect(named("C#")).toBe("C\\#\u2060");
});
