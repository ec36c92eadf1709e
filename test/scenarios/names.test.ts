import { PermissionFlagsBits } from "discord-api-types/v10";
import { expect, test } from "vitest";
import { DAY } from "../../src/game/time.ts";
import { unmarked } from "../../src/render/names.ts";
import { loseDaily, startOrganised } from "../support/daily.ts";
import { panelOf, quickDuel, startDuel } from "../support/play.ts";
import { startArena } from "../support/tournament.ts";
import { startTrial } from "../support/trials.ts";

test("namesakes are told apart in a result, on the leaderboard and in their head-to-head", async () => {
  const { addPerson, channel } = await startTrial();
  const [lee, kim] = ["samlee", "samkim"].map((username) => addPerson("Sam", { username }));
  await quickDuel(lee, kim);
  expect(unmarked(channel.messages[0].text)).toMatch(/Sam \(samlee\) wins!.*Sam \(samkim\) resigned/s);
  expect((await lee.run("leaderboard")).text).toMatch(/samlee.*samkim/s);
  expect(unmarked((await lee.run("stats", { player: kim })).text)).toContain("Sam (samkim)");
});

test("whoever shares a replay or a table is told apart from a namesake in it", async () => {
  const { addPerson, channel } = await startTrial();
  const [lee, kim] = ["samlee", "samkim"].map((username) => addPerson("Sam", { username }));
  await quickDuel(lee, kim);
  await kim.click("Share", await kim.click("Finished", await kim.run("games")));
  await lee.click("Share", await lee.run("leaderboard"));
  expect(channel.messages.slice(-2).map(({ text }) => unmarked(text))).toEqual([
    expect.stringContaining("Shared by Sam (samkim)"),
    expect.stringContaining("Shared by Sam (samlee)"),
  ]);
});

test("two opponents of one name are told apart in games and in the logbook", async () => {
  const { ada, addPerson } = await startTrial();
  const sams = ["samlee", "samkim"].map((username) => addPerson("Sam", { username }));
  for (const sam of sams) await quickDuel(ada, sam);
  for (const sam of sams) await ada.run("challenge", { opponent: sam, pace: "slow" });
  const playing = await ada.run("games");
  for (const { text } of [playing, await ada.click("Finished", playing)])
    expect(text.match(/sam(lee|kim)/g).toSorted()).toEqual(["samkim", "samlee"]);
});

test("any tap brings a new nickname to a slow duel's screens and the leaderboard, in that server alone", async () => {
  const { ada, ben, cleo, channel, addGuild } = await startTrial();
  const abroad = addGuild();
  await startDuel(ada.in(abroad), cleo.in(abroad), { pace: "slow" });
  await quickDuel(ada, ben);
  await startDuel(ada, ben, { pace: "slow" });

  ada.member.nick = "Grace";
  await ada.run("help");
  expect(channel.messages[1].text).toContain("Grace");
  expect(channel.messages[1].text).not.toContain("Ada");
  expect((await ben.run("leaderboard")).text).toContain("Grace");
  expect(channel.messages[0].text).toContain("Ada wins");
  expect(abroad.messages[0].text).toContain("Ada");
});

test("the recap has the name of a player's last tap", async () => {
  const { ada, cleo, channel, advance } = await startOrganised();
  await cleo.run("setup", { channel, recap: true });
  await loseDaily(ada);
  ada.member.nick = "Grace";
  await ada.run("settings");
  await advance(DAY);
  expect(channel.messages.at(-1).text).toContain("Grace");
});

test("a tournament's standings follow a new nickname", async () => {
  const { ada, ben, open, standings, advance } = await startArena();
  await open([ada, ben]);
  ada.member.nick = "Grace";
  await ada.run("help");
  await advance(10_000);
  expect(standings().text).toContain("Grace");
});

test("a tap under the same name reads one row for it and writes none, and an onlooker is not stored", async () => {
  const { ada, ben, cleo, disk, rows } = await startTrial();
  const [first] = await startDuel(ada, ben);
  const touched: string[] = [];
  disk.beforeRead = (key) => touched.push(`read ${key}`);
  disk.beforeCommit = (changes) => touched.push(...changes.map(({ key }) => `commit ${key}`));
  await first.click("A", panelOf(first));
  expect(touched.filter((line) => line.includes(" name:"))).toEqual([expect.stringMatching(/^read/)]);

  await cleo.run("leaderboard");
  expect((await rows()).filter(({ key }) => key.includes(cleo.id))).toEqual([]);
});

test("a thread's name has no direction override or piled accents", async () => {
  const { ada, ben, cleo, channel } = await startTrial();
  cleo.member.permissions |= PermissionFlagsBits.ManageGuild;
  await cleo.run("setup", { threads: true });
  [ada.member.nick, ben.member.nick] = ["\u202eAda", `Ben${"\u0301".repeat(20)}`];
  await ben.click("Accept", await ada.run("challenge", { opponent: ben }));
  expect(channel.threads[0].channel.name).toBe(`Battleship: Ada vs Ben${"\u0301".repeat(3)}`);
});

test("a challenge follows the new nickname of someone who has never played", async () => {
  const { ada, ben, channel } = await startTrial();
  await ada.run("challenge", { opponent: ben });
  ben.member.nick = "Grace";
  await ben.run("help");
  expect(panelOf(ada).text).toContain("Grace");
  expect(channel.messages[0].text).not.toContain("Ben");
});
