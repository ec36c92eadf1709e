import { expect, test } from "vitest";
import { readLine, valuesOf } from "../../src/playground/page/command-line.ts";
import type { OptionView } from "../../src/playground/page/protocol.ts";
import { startersFor } from "../../src/playground/page/starters.ts";
import { menuFor } from "../../src/playground/page/suggestions.ts";

const option = (name: string, kind: OptionView["kind"], choices?: Record<string, string>): OptionView => ({
  name,
  kind,
  description: "",
  required: false,
  autocomplete: false,
  choices: choices && Object.entries(choices).map(([label, value]) => ({ name: label, value })),
});

const guest = option("guest", "user", { "@Ada": "1", "@Ben": "2" });
const size = option("size", "text", { "A cup": "cup", "A mug": "mug" });
const milk = option("milk", "boolean", { True: "true", False: "false" });
const commands = [
  { name: "tea pour", description: "", options: [guest, size, milk] },
  { name: "tea label", description: "", options: [option("text", "text"), option("copies", "number")] },
];

const read = (text: string) => valuesOf(readLine(text, commands)!);

test.for([
  ["/tea pour", {}],
  ["/tea pour @Ben", { guest: { user: "2" } }],
  ["/Tea  pour mug ben", { guest: { user: "2" }, size: "mug" }],
  ["/tea pour milk:False guest: @Ada size:A cup", { guest: { user: "1" }, size: "cup", milk: false }],
  ["/tea pour size:mug @Ben milk:", { guest: { user: "2" }, size: "mug" }],
  ["/tea label Earl Grey: hot copies:2", { text: "Earl Grey: hot", copies: 2 }],
] as const)("%s is understood", ([text, options]) => {
  expect(read(text)).toEqual({ options, problem: undefined });
});

test("a line that does not fit names its fault", () => {
  expect(read("/tea pour @Zed").problem).toBe('No option takes "@Zed"');
  expect(read("/tea pour size:vat").problem).toBe('"vat" is not a choice for size');
  expect(read("/tea label copies:abc").problem).toBe('"abc" is not a number');
  expect(readLine("/tea pouring", commands)).toBeUndefined();
});

test.for([
  ["/", ["/tea pour ", "/tea label "]],
  ["lab", ["/tea label "]],
  ["/tea pour @Ben ", ["/tea pour @Ben size:", "/tea pour @Ben milk:"]],
  ["/tea pour si", ["/tea pour size:"]],
  ["/tea pour @B", ["/tea pour guest:@Ben "]],
  ["/tea pour size:m", ["/tea pour size:mug "]],
] as const)("%j is completed", async ([text, lines]) => {
  const { items } = await menuFor(text, commands, async () => ({}));

  expect(items.map(({ line }) => line)).toEqual(lines);
});

test("a channel is picked by its name, with or without #", () => {
  const serve = [{ name: "serve", description: "", options: [option("in", "channel", { "#parlour": "7" })] }];
  for (const line of ["/serve #parlour", "/serve in:parlour"]) {
    expect(valuesOf(readLine(line, serve)!).options).toEqual({ in: { channel: "7" } });
  }
});

test("a starter is shown only if the command offers it, and a tournament is the moderator's", () => {
  const people = ["Ada", "Ben", "Cleo"].map((name) => ({
    id: name,
    name,
    locale: "en-GB",
    moderator: name === "Cleo",
  }));
  const opponent = { ...guest, name: "opponent" };
  const labels = (...options: OptionView[]) => {
    const offered = [
      { name: "battleship challenge", description: "", options: [opponent, ...options] },
      { name: "battleship tournament", description: "", options: [] },
    ];
    return startersFor(people[0]!, { people, commands: offered }).map(
      ({ label, person }) => `${person.name}: ${label}`,
    );
  };

  expect(labels(option("pace", "text", { Slow: "slow" }))).toEqual([
    "Ada: Challenge Ben",
    "Cleo: Tournament, as Cleo",
  ]);
  expect(labels(option("pace", "text", { Blitz: "blitz" }), { ...milk, name: "salvo" }).slice(1, -1)).toEqual(
    ["Ada: Salvo duel", "Ada: Blitz duel"],
  );
});
