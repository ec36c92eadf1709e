import { expect, test } from "vitest";
import { textsOf } from "../../src/playground/simulator/components.ts";
import { type MarkdownNode, parseMarkdown } from "../../src/playground/simulator/markdown.ts";
import { hasTurn, panelOf, startDuel, tap } from "../support/play.ts";
import { remindersIn, startTrial } from "../support/trials.ts";
import { MINUTE } from "../support/world.ts";

test("a moderator ends a duel, uncounted, and a bystander or a player cannot", async () => {
  const { ada, ben, cleo, channel, addPerson, advance, duelsOf } = await startTrial();
  const [first, second] = await startDuel(ada, ben);
  for (const person of [first, second]) await tap(person, "H8");
  await advance(MINUTE);

  for (const person of [addPerson("Dan"), second]) {
    expect((await person.run("end", { player: first })).text).toContain("Only a moderator");
  }
  expect(hasTurn(first)).toBe(true);

  expect((await cleo.run("end", { player: ben })).text).toContain("You ended the duel");
  for (const screen of [panelOf(ada), panelOf(ben), channel.messages[0]])
    expect(screen.text).toContain("moderator");
  expect(remindersIn(channel)).toEqual([]);
  expect([await duelsOf(ada), await duelsOf(ben)]).toEqual([undefined, undefined]);
  expect((await cleo.run("end", { player: ben })).text).toContain("no duel");
});

test("a moderator ends a challenge too, but nothing in another channel, and no private game", async () => {
  const { ada, ben, cleo, addChannel } = await startTrial();
  const board = await ada.run("challenge");
  await ben.run("solo");
  expect((await cleo.in(addChannel()).run("end", { player: ada })).text).toContain("no duel");
  expect((await cleo.run("end", { player: ben })).text).toContain("no duel");

  await cleo.run("end", { player: ada });
  expect(board.current?.buttons).toEqual([]);
});

/** What Discord draws of a text, less its words and emoji. */
function markupOf(nodes: readonly MarkdownNode[]): unknown[] {
  return nodes
    .filter(({ type }) => type !== "text" && type !== "emoji")
    .map((node) => ("children" in node ? [node.type, markupOf(node.children)] : node));
}

/** Plays through the screens that name Ada. */
async function playAs(nick: (bystanderId: string) => string) {
  const { ada, ben, cleo, discord, advance } = await startTrial();
  ada.member.nick = nick(cleo.id);
  await ada.run("challenge", { opponent: ben });
  await ben.click("Accept");
  for (const person of [ada, ben]) await person.click("Ready");
  for (let turn = 0; turn < 2; turn++) {
    await advance(5 * MINUTE);
    await ada.run("fire", { cell: "a1" });
    await ben.run("fire", { cell: "a1" });
  }
  await ben.click("Yes, resign", await ben.run("resign"));
  await ben.run("leaderboard");
  await ada.click("Share", await ada.run("stats"));

  const texts = discord.log.flatMap(({ message }) => (message ? textsOf(message) : []));
  return {
    pings: [ada.pings, ben.pings, cleo.pings],
    markup: new Set(texts.map((text) => JSON.stringify(markupOf(parseMarkdown(text))))),
    gridRows: new Set(texts.flatMap((text) => text.match(/^\d\ufe0f\u20e3.*/gm) ?? [])),
    // An override is never closed by a name, and an isolate always is.
    strayMarks: texts
      .join("")
      .replaceAll(/\u2068[^\u2066-\u2069\n]*\u2069/g, "")
      .match(/[\u202a-\u202e\u2066-\u2069]/g),
  };
}

const playPlainly = async () =>
  [await playAs(() => "Ada"), await playAs(() => "Adalberta Featherstonehaugh")] as const;
let plainGames: ReturnType<typeof playPlainly> | undefined;

test.each<[string, (bystanderId: string) => string]>([
  ["markdown", () => "**_`||~~```\n# [a](https://b.c)\\"],
  ["mentions", (id) => `@everyone<@${id}>`],
  ["emoji", () => "🏴‍☠️🇦🇧🔥".repeat(4)],
  ["right-to-left marks", () => "\u202e\u2067مرحبا\u200f"],
])("a name full of %s stays text, pings nobody and breaks no grid", async (_, nick) => {
  // A long name makes the news smaller, so its markup is that of a short plain name or of a long one.
  const [short, long] = await (plainGames ??= playPlainly());
  const { markup, ...rest } = await playAs(nick);
  expect(short.gridRows.size).toBeGreaterThan(8);
  expect(short).toEqual({ ...rest, markup: short.markup });
  expect([...markup].filter((text) => !short.markup.has(text) && !long.markup.has(text))).toEqual([]);
});
