import { expect, test } from "vitest";
import { GLYPHS } from "../../src/render/grids/symbols.ts";
import { LANGUAGES } from "../../src/render/text/say.ts";
import { askToResign, FLEET, panelOf, startDuel, tap } from "../support/play.ts";
import { forget } from "../support/ratings.ts";
import { startTrial } from "../support/trials.ts";

test("a theme picked while placing or under More redraws the same panel, and is kept", async () => {
  const { ada, restart } = await startTrial();
  const placing = await ada.run("solo");
  await ada.run("place", { ships: FLEET });
  expect((await ada.select("words")).text).toContain("Carrier: A1 to E1.");
  expect(placing.text).toContain(GLYPHS.emoji.water);

  const firing = await ada.click("Ready");
  expect(firing.text).toMatch(/Your waters.*Enemy waters.*No cell has been tried/s);
  expect((await ada.click("More")).buttons).toEqual(["Back", "Refresh", "Resign"]);
  const pictured = await ada.select("picture");
  expect([pictured.id, pictured.pictures.length]).toEqual([firing.id, 1]);
  expect(pictured.pictures[0]!.alt).toMatch(/Your turn, Ada.*Enemy waters.*Your waters.*Carrier: A1 to E1/s);

  await restart();
  expect((await ada.run("show")).pictures).toHaveLength(1);
});

test("a typed change of theme brings the game's panel back in it", async () => {
  const { ada } = await startTrial();
  await ada.run("hunt");
  await ada.run("settings", { theme: "text" });
  expect(ada.screen.text).toContain(" 1 . . . . . . . . . .");
});

test("under picture the editor and the board are pictures too, and a column tap keeps the file", async () => {
  const { ada, ben, channel } = await startTrial();
  await ada.run("settings", { theme: "picture" });
  await ada.run("solo");
  expect((await ada.click("Edit")).pictures[0]!.alt).toMatch(/Carrier: .*, picked/);

  await startDuel(ada, ben);
  expect(channel.messages[0]!.pictures[0]!.alt).not.toContain("Carrier");
  const before = panelOf(ada);
  const after = await ada.click("C", before);
  expect(after.message.attachments.map(({ id }) => id)).toEqual(
    before.message.attachments.map(({ id }) => id),
  );
  expect(after.pictures).toHaveLength(1);
  expect(panelOf(ben).pictures).toEqual([]);
});

test("a bare solo plays the last options, and Last fleet the last layout, until forget", async () => {
  const { ada, restart } = await startTrial();
  await ada.run("settings", { theme: "words" });
  expect((await ada.run("solo", { level: "hard", "extra-shot": true })).buttons).not.toContain("Last fleet");
  await ada.click("Ready", await ada.run("place", { ships: "va1 vc1 ve4" }));
  await tap(ada, "A1");
  await ada.click("Yes, resign", await askToResign(ada));
  await restart();

  const again = await ada.run("solo");
  expect(again.text).toContain("a hit fires again · hard level");
  expect((await ada.click("Last fleet")).text).toMatch(/A1 to A5.*C1 to C4.*E4 to E6/s);

  await ada.run("solo", { rules: "classic" });
  const other = await ada.click("Give up");
  expect(other.text).toContain("Classic 10×10 · normal level");
  expect(other.buttons).not.toContain("Last fleet");

  await ada.click("Erase everything", await ada.run("forget"));
  const fresh = await ada.run("solo");
  expect(fresh.text).toContain("Quick 8×8 · normal level");
  expect(fresh.buttons).not.toContain("Last fleet");
  const id = fresh.controls
    .find(({ label }) => label === "Shuffle")!
    .customId.replace("shuffle", "lastFleet");
  expect((await ada.forge(id, fresh)).text).toContain("no earlier layout");
});

test("a chosen language is kept, until the player goes back to following Discord", async () => {
  const { ada, restart } = await startTrial();
  expect((await ada.run("settings")).text).toContain("It follows your Discord app");
  for (const { name, locales } of LANGUAGES) {
    await ada.run("settings", { language: locales[0] });
    expect((await ada.run("settings")).text).toContain(`**${name}**`);
  }
  await restart();
  expect((await ada.run("settings")).text).not.toContain("It follows");
  expect((await ada.run("settings", { language: "discord" })).text).toContain("It follows your Discord app");
});

test("corrupt preferences are logged, stop neither player, and go with `forget`", async () => {
  const { ada, ben, database, logs } = await startTrial();
  const [first, second] = await startDuel(ada, ben);
  const key = `preferences:${second.id}`;
  await database.commit([{ key, before: await database.get(key), after: "torn" }]);

  expect((await tap(first, "H8")).text).toMatch(/You \w+ at H8/);
  expect((await tap(second, "H7")).text).toMatch(/You \w+ at H7/);
  expect(logs.filter((line) => JSON.stringify(line).includes(`${key} is corrupt`))).toHaveLength(1);

  expect((await forget(second)).text).toContain("erased");
  expect(await database.get(key)).toBeUndefined();
});
