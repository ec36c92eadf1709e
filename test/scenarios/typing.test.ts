import { expect, test } from "vitest";
import { hasTurn, panelOf, startDuel, storedGame } from "../support/play.ts";
import { startWorld } from "../support/world.ts";

test("a typed fleet is laid out, and answered with the panel", async () => {
  const { ada } = await startWorld();
  await ada.run("settings", { theme: "text" });
  await ada.run("solo");
  const panel = await ada.run("place", { ships: "“A1–E1”; a3 H, VG2." });
  expect(panel.text).toContain(" 1 C-C-C-C-C . . .\n 2 . . . . . . S .\n 3 B-B-B-B . . S .");
  expect(panel.buttons).toContain("Ready");

  await ada.click("Ready");
  expect((await ada.run("place", { ships: "ha1 ha2 ha3" })).text).toContain("can no longer move");
});

test("a bad fleet is refused by its cause and its ship, and the layout stays", async () => {
  const world = await startWorld();
  const { ada, ben } = world;
  await ada.run("solo");
  await ben.run("solo", { rules: "seabattle" });
  const before = await storedGame(world, ada, "private");

  for (const [ships, words] of [
    ["ha1 vc1 vg2", "The Battleship crosses the Carrier at C1."],
    ["he1 ha3 vg2", "The Carrier runs off the grid"],
    ["a1-e5 a7-d7 g2-g4", "Ships cannot lie diagonally, as the Carrier does."],
    ["ha1 ha3", "the Submarine is missing"],
    ["ha1, ha3, vg5 - 3", "The Submarine could be G5-G7 or G3-G5."],
    ["ha1 ha3 ha5 ha7", "4 ships, which is too many"],
    ["ha1 a3 ha5", "The Battleship needs a direction"],
    ["ha1 ha3 vg2 **oops**", "oops"],
    ["@everyone", "is not a placement for the Carrier"],
  ] as const) {
    const answer = await ada.run("place", { ships });
    expect([answer.ephemeral, answer.text]).toEqual([true, expect.stringContaining(words)]);
  }
  expect(await storedGame(world, ada, "private")).toEqual(before);
  const touching = await ben.run("place", { ships: "ha1 ha3 hd4 ha6 hd6 hg6 a8 c8 e8 g8" });
  expect(touching.text).toContain("Battleship 2 touches Battleship 1 at D4.");
});

test("a bad cell is refused by its cause, and costs no turn", async () => {
  const { ada, ben } = await startWorld();
  const [first, second] = await startDuel(ada, ben);
  await first.run("fire", { cell: " ７g." });
  await second.run("fire", { cell: "Zeile 8 Spalte H" });

  for (const [cell, words] of [
    ["a0", "rows run from 1 to 8"],
    ["i1", "columns run from A to H"],
    ["K42", "outside the grid"],
    ["B4oops", "not a cell"],
    ["3 4", "Two numbers are ambiguous"],
    ["a1 a2", "one cell at a time"],
    ["G7", "already fired at G7"],
  ] as const) {
    expect((await first.run("fire", { cell })).text).toContain(words);
    expect(hasTurn(first)).toBe(true);
  }
});

test("fire suggests open cells alone, those beside a hit first", async () => {
  const { ada, ben, cleo } = await startWorld();
  const [first] = await startDuel(ada, ben);
  await first.run("fire", { cell: "a1" });
  const suggested = async (person: typeof ada, cell: string) =>
    (await person.suggest("fire", { cell })).map(({ value }) => value);

  expect((await suggested(first, "")).slice(0, 2)).toEqual(["B1", "A2"]);
  expect(await suggested(first, "a")).toEqual(["A2", "A3", "A4", "A5", "A6", "A7", "A8"]);
  expect(await suggested(cleo, "a")).toEqual([]);
});

test("typed commands go to the game whose panel was used last", async () => {
  const { ada, ben } = await startWorld();
  for (const person of [ada, ben]) await person.run("hunt");
  await ada.run("challenge", { opponent: ben });
  expect((await ada.run("fire", { cell: "a1" })).text).toContain("Place your fleet");
  expect((await ada.run("place", { ships: "ha1 ha2 ha3" })).text).toContain("Waiting for Ben to accept");
  expect((await ben.run("fire", { cell: "a1" })).text).toContain("69 missiles left");

  await ben.click("Accept");
  expect((await ada.run("fire", { cell: "a2" })).text).toContain("both fleets must be ready");
  await ben.click("Yes, resign", await ben.run("resign"));
  expect((await ada.run("fire", { cell: "a2" })).text).toContain("70 missiles left");
  expect((await ada.run("fire", { cell: "a2" })).text).toContain("69 missiles left");
});

test("the editor moves and turns one ship at a time, and a clash disables Ready", async () => {
  const { ada, ben } = await startWorld();
  await ada.run("settings", { theme: "text" });
  await ada.run("challenge", { opponent: ben });
  await ben.click("Accept");
  await ada.run("place", { ships: "ha1 ha3 vg2" });

  const editor = await ada.click("Edit");
  expect(editor.text).toContain(" 1 @-@-@-@-@ . . .");
  expect(editor.disabledButtons).toEqual(["←", "↑"]);

  const clash = await ada.click("Rotate");
  expect(clash.text).toMatch(/ 3 !.B-B-B.*The Battleship crosses the Carrier at A3/s);
  expect(clash.disabledButtons).toContain("Ready");
  expect((await ada.replay("Ready", clash)).text).toContain("crosses");
  expect((await ada.replay("Rotate", editor)).text).toContain("out of date");

  await ada.select("Battleship (4)");
  await ada.select("Row 8");
  await ben.click("Ready");
  await ada.select("Column D");
  expect((await ada.click("→")).text).toContain(" 8 . . . . @-@-@-@");
  await ada.click("Ready");
  expect(panelOf(ada).text).toMatch(/ 5 C \. .* 8 \. \. \. \. B-B-B-B/s);
});
