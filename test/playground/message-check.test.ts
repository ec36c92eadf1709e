import { expect, test } from "vitest";
import { checkMessage } from "../../src/playground/simulator/message-check.ts";

let serial = 0;
const text = (content: string) => ({ type: 10, content });
const button = (more = {}) => ({ type: 2, style: 1, label: "Go", custom_id: `${serial++}`, ...more });
const select = () => ({ type: 3, custom_id: "pick", options: [{ label: "One", value: "1" }] });
const row = (...components: object[]) => ({ type: 1, components });
const fullRow = () => row(...times(5, button));
const container = (...components: object[]) => ({ type: 17, components });
const v2 = (...components: object[]) => ({ flags: 32768, components });
const times = <T>(count: number, make: () => T) => Array.from({ length: count }, () => make());

test.for([
  ["40 components", v2(container(...times(6, fullRow), text("a"), text("b"), text("c")))],
  ["4000 characters", v2(text("a".repeat(2000)), text("b".repeat(2000)))],
  ["199 nodes in each of two texts", v2(text("🌊".repeat(199)), text("🌊".repeat(199)))],
  ["an emoji for a label", v2(row(button({ label: undefined, emoji: { name: "⬅️" } })))],
  ["a link", v2(row(button({ style: 5, custom_id: undefined, url: "https://example.com" })))],
  ["five legacy rows", { content: "a", components: times(5, fullRow) }],
] as const)("a message may have %s", ([, message]) => {
  expect(checkMessage(message)).toEqual([]);
});

test.for([
  ["41 components", v2(container(...times(6, fullRow), ...times(4, () => text("a"))))],
  ["4001 characters", v2(text("a".repeat(2000)), text("b".repeat(2001)))],
  ["10000 bytes", v2(text("─".repeat(3400)))],
  ["200 nodes", v2(text("🌊".repeat(200)))],
  ["used twice", v2(row(button({ custom_id: "x" }), button({ custom_id: "x", disabled: true })))],
  ["<=5 items", v2(row(...times(6, button)))],
  ["row to itself", v2(row(button(), select()))],
  ["needs a label", v2(row(button({ label: undefined })))],
  ["any other a custom_id", v2(row(button({ custom_id: undefined })))],
  ["<=100 characters", v2(row(button({ custom_id: "x".repeat(101) })))],
  ["Invalid emoji", v2(row(button({ emoji: { name: "→" } })))],
  ["components.0.components.0.type", v2(container(container(text("a"))))],
  ["forbids content", { ...v2(text("a")), content: "b" }],
  ["need the V2 flag", { components: [container(text("a"))] }],
  ["6 rows", { components: times(6, fullRow) }],
  ["<=2000 characters", { content: "a".repeat(2001) }],
  ["8000 characters in embeds", { embeds: times(2, () => ({ description: "a".repeat(4000) })) }],
  ["parse excludes", { content: "a", allowed_mentions: { parse: ["users"], users: ["1"] } }],
  ["is empty", v2()],
] as const)("a problem is found: %s", ([detail, message]) => {
  expect(checkMessage(message)).toMatchObject([{ detail: expect.stringContaining(detail) }]);
});
