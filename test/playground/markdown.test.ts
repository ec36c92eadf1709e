import fc from "fast-check";
import { expect, test } from "vitest";
import { countNodes, drawnNodes, parseMarkdown } from "../../src/playground/simulator/markdown.ts";
import type { MarkdownNode } from "../../src/playground/simulator/markdown.ts";

function outline(nodes: readonly MarkdownNode[]): string {
  const parts = nodes.map((node) => {
    if ("children" in node) return `${node.type}(${outline(node.children)})`;
    if (node.type === "timestamp") return `timestamp(${node.seconds} ${node.style})`;
    return node.type === "text" ? node.text : `${node.type}(${node.text})`;
  });
  return parts.join("");
}

test.for([
  ["**a *b* c** __d__ ~~e~~ ||f||", "bold(a italic(b) c) underline(d) strike(e) spoiler(f)"],
  ["***both***", "bold(italic(both))"],
  ["_a_ snake_case_name 2 * 3 * 4", "italic(a) snake_case_name 2 * 3 * 4"],
  ["## Title\n-# small\nnot # one", "h2(Title)subtext(small)not # one"],
  ["## C#\n# C\\#\n### C# too", "h2(C)h1(C\\)h3(C# too)"],
  ["> a\n> **b**\nc", "quote(a\nbold(b))c"],
  ["- a\n- b", "bullet(a)bullet(b)"],
  ["`**a**` ``b`c``", "code(**a**) code(b`c)"],
  ["```text\n# 🌊\n```\nafter", "block(# 🌊)after"],
  [String.raw`\*\*a\*\* \<@1> \\ C:\dir`, String.raw`**a** <@1> \ C:\dir`],
  [String.raw`**a\*\***`, "bold(a**)"],
  ["<@1> <t:60:R> <t:60>", "mention(<@1>) timestamp(60 R) timestamp(60 f)"],
  ["[a](https://example.com) see https://example.com.", "link(a) see link(https://example.com)."],
  ["a1️⃣🔟👩🏽‍✈️", "aemoji(1️⃣)emoji(🔟)emoji(👩🏽‍✈️)"],
  ["🇨🇩 🇨\u200B🇩", "emoji(🇨🇩) emoji(🇨)\u200Bemoji(🇩)"],
  ["▫ ▫️", "▫ emoji(▫️)"],
] as const)("%j is parsed", ([text, expected]) => {
  expect(outline(parseMarkdown(text))).toBe(expected);
});

test("plain text and single newlines are free, and nested nodes all count", () => {
  expect(countNodes("one\ntwo, \\*three\\*")).toBe(0);
  expect(countNodes("# **🌊** <@1>\n`a` <t:0>")).toBe(6);
});

test("a text is cut at its 200th node", () => {
  expect(outline(drawnNodes(`${"🌊".repeat(199)} end`))).toMatch(/ end$/);
  expect(outline(drawnNodes(`${"🌊".repeat(198)}**a🌊b** end`))).toBe(`${"emoji(🌊)".repeat(198)}bold(a)`);
});

test("text with all its punctuation escaped stays as it was", () => {
  const markup = fc.string({ unit: fc.constantFrom(..."*_~|`#->[]()<@:\\a1".split("")) });
  fc.assert(
    fc.property(markup, (text) => {
      expect(outline(parseMarkdown(text.replaceAll(/[^a1]/g, "\\$&")))).toBe(text);
    }),
  );
});

test("U+200B is deleted before drawing, so only U+2060 keeps two letters from making a flag", () => {
  expect(outline(drawnNodes("🇨\u200B🇩\u200B🇪 a\u200Bb"))).toBe("emoji(🇨🇩)emoji(🇪) ab");
  expect(outline(drawnNodes("🇨\u2060🇩"))).toBe("emoji(🇨)\u2060emoji(🇩)");
});
