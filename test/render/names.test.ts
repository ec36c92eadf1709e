import fc from "fast-check";
import { expect, test } from "vitest";
import { parseMarkdown } from "../../src/playground/simulator/markdown.ts";
import { asText, playerName } from "../../src/render/names.ts";

const named = (name: string) => playerName({ id: "1", name });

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
  expect(named("\u3164\u200b ")).toBe("Captain");
  expect(named(`A${"\u0301".repeat(30)}`)).toBe(`A${"\u0301".repeat(3)}`);
  expect(asText("x".repeat(40))).toBe(`${"x".repeat(31)}…`);
});

test("a name that ends in # keeps it at the end of a heading", () => {
  const [heading] = parseMarkdown(`### Place your fleet, ${named("C#")}`);
  expect(JSON.stringify(heading)).toContain("#");
  expect(named("C#")).toBe("C\\#\u2060");
});
