import { describe, expect, test } from "vitest";
import { loseDaily, solve, startDaily, winDaily } from "../support/daily.ts";
import { friends, playParty, startParty } from "../support/party.ts";
import { panelOf, quickDuel } from "../support/play.ts";
import { forget } from "../support/ratings.ts";
import { rowsOn, startSeason, tableFor } from "../support/seasons.ts";
import { fireFive, resign, startArena } from "../support/tournament.ts";
import { DAY, HOUR, MINUTE } from "../support/world.ts";

describe("points", () => {
  test("an ending tells each player what they scored, and says nothing once the day's limit is reached", async () => {
    const world = await startSeason();
    const people = friends(world, 3);
    const { ada, ben } = world;
    const told = () => people.map((it) => /\*\*\+(\d)\*\* season point/.exec(panelOf(it).text)?.[1]);
    for (const [spares, person] of people.entries()) await winDaily(world, person, spares);
    expect(told()).toEqual(["3", "2", "1"]);
    await startParty(people);
    await playParty(world, people);
    expect(told()).toEqual(["3", "1", "1"]);
    await quickDuel(ben, ada);
    expect(told().slice(0, 2)).toEqual(["1", "3"]);
    await quickDuel(ben, ada);
    expect(told().slice(0, 2)).toEqual([undefined, undefined]);
    expect(await tableFor(ada)).toEqual(["1 Ada 7", "2 Ben 6", "3 Cleo 2"]);
  });

  test("a solved daily scores 3 less its spares, and one that is lost, late or replayed scores none", async () => {
    const world = await startSeason();
    const [ada, ben, cleo, dev, eve, finn] = friends(world, 6);
    await winDaily(world, ada);
    await winDaily(world, ben, 2);
    await winDaily(world, cleo);
    await loseDaily(dev);
    await winDaily(world, eve);
    await forget(eve);
    await winDaily(world, eve);
    await startDaily(finn);
    await world.advance(DAY);
    await solve(world, finn);
    expect(await tableFor(dev)).toEqual(["1 Ada 3", "1 Cleo 3", "3 Ben 1"]);
  });

  test("a day's first duel against each of three opponents scores, and forget lifts neither limit", async () => {
    const world = await startSeason();
    const [ada, ben, cleo, dev, eve] = friends(world, 5);
    for (const rival of [ben, ben, cleo]) await quickDuel(ada, rival);
    await forget(ben);
    await world.advance(MINUTE);
    for (const rival of [ben, dev, eve]) await quickDuel(ada, rival);
    expect(await tableFor(ada)).toEqual(["1 Ada 9", "2 Cleo 1", "2 Dev 1", "2 Eve 1"]);

    await world.advance(DAY);
    await quickDuel(ben, ada);
    expect((await tableFor(ada)).slice(0, 2)).toEqual(["1 Ada 10", "2 Ben 3"]);
  });

  test("a day's first party of three people scores, and computers make up no numbers", async () => {
    const world = await startSeason();
    const { ada, ben } = world;
    const board = await ada.run("party");
    await ben.click("Join", board);
    await ada.click(
      board.buttons.find((label) => /computer/i.test(label))!,
      board,
    );
    await ada.click("Start", board);
    await world.advance(31_000);
    for (const person of [ben, ada]) await person.click("Yes, resign", await person.run("resign"));
    expect((await ada.run("stats")).text).toContain("1 played");
    expect(await tableFor(ada)).toEqual([]);

    for (let round = 0; round < 2; round++) {
      await startParty(friends(world, 3));
      await playParty(world, friends(world, 3));
    }
    expect(await tableFor(ada)).toEqual(["1 Ada 3", "2 Ben 1", "2 Cleo 1"]);
  });

  test("results that land together are each counted once", async () => {
    const world = await startSeason();
    const { ada, ben, cleo } = world;
    await cleo.run("setup", { home: true });
    const elsewhere = world.addChannel();
    await Promise.all([quickDuel(ada, ben), quickDuel(ada.in(elsewhere), cleo.in(elsewhere))]);
    expect(await tableFor(ada)).toEqual(["1 Ada 6", "2 Ben 1", "2 Cleo 1"]);
  });

  test("Unrank hides points, even those won after forget, until Restore", async () => {
    const world = await startSeason();
    const { ada, ben, cleo } = world;
    await quickDuel(ada, ben);
    await cleo.click("Unrank", await cleo.run("moderate", { player: ada }));
    expect(await tableFor(ben)).toEqual(["1 Ben 1"]);
    await forget(ada);
    await winDaily(world, ada);
    expect((await ada.run("leaderboard")).text).toMatch(/Ben.*A moderator/s);
    await cleo.click("Restore", await cleo.run("moderate", { player: ada }));
    expect(await tableFor(ben)).toEqual(["1 Ada 3", "2 Ben 1"]);
  });
});

describe("a season's end", () => {
  test("a server with no setup gets no post, but its champions get trophies, and the table lasts a month", async () => {
    const world = await startSeason();
    const { ada, ben, cleo, channel, until } = world;
    for (const person of [ada, ben]) await winDaily(world, person);
    await winDaily(world, cleo, 1);
    await until("2030-01-31T23:59:59Z");
    expect((await ada.run("stats")).text).not.toContain("Champion");
    await until("2030-02-01T00:00Z");
    for (const player of [ada, ben])
      expect((await cleo.run("stats", { player })).text).toContain("Champion of January 2030");
    expect((await cleo.run("stats")).text).not.toContain("Champion");
    expect((await ada.in(world.addGuild()).run("stats")).text).not.toContain("Champion");
    expect([await tableFor(ada), channel.messages]).toEqual([[], []]);

    await until("2030-02-28T23:00Z");
    const shared = await cleo.click("Share", await cleo.click("Last season", await cleo.run("leaderboard")));
    expect([shared.ephemeral, rowsOn(shared)]).toEqual([false, ["1 Ada 3", "1 Ben 3", "3 Cleo 2"]]);
    expect(shared.text).not.toContain("(you)");
    await until("2030-03-03T00:00Z");
    await world.advance(MINUTE);
    expect((await world.rows()).filter(({ key }) => /^(season|visit)/.test(key))).toEqual([]);
    expect((await ada.run("stats")).text).toContain("Champion of January 2030");
  });

  test("the month's first post is the podium, once, even if the bot was down at midnight", async () => {
    const world = await startSeason();
    const { ada, ben, cleo, channel, until } = world;
    await until("2030-01-31T12:00Z");
    await cleo.run("setup", { channel, recap: true });
    await ben.run("settings", { reminders: false });
    for (const person of [ada, ben]) await winDaily(world, person);
    await world.restart(15 * HOUR);
    await world.restart(MINUTE);
    await world.advance(MINUTE);
    expect(channel.messages.map(({ text }) => text.split("\n")[0])).toEqual([
      expect.stringContaining("share the title for January 2030"),
      expect.stringContaining("Yesterday's puzzle"),
    ]);
    expect(channel.pings).toEqual(["Ada"]);
  });

  test.each([
    ["west, before its end", "UTC", "Pacific/Honolulu", "2030-01-31T23:00Z", "2030-02-01T10:00Z"],
    ["west, after its end", "UTC", "Pacific/Honolulu", "2030-02-01T01:00Z", "2030-02-01T00:00Z"],
    ["east, days before", "UTC", "Asia/Tokyo", "2030-01-20T12:00Z", "2030-01-31T15:00Z"],
    [
      "east, over its last day",
      "Pacific/Pago_Pago",
      "Pacific/Kiritimati",
      "2030-01-31T02:00Z",
      "2030-01-31T10:00Z",
    ],
  ])("a move %s ends it once", async (_, from, timezone, movedAt, endsAt) => {
    const world = await startSeason();
    const { ada, cleo, channel, until } = world;
    const podiums = () => channel.messages.filter(({ text }) => text.includes("champion of")).length;
    await cleo.run("setup", { channel, recap: true, timezone: from });
    await winDaily(world, ada);
    const moments = [movedAt, endsAt, new Date(Date.parse(endsAt) - 1).toISOString(), "2030-02-03T00:00Z"];
    for (const moment of moments.toSorted((a, b) => Date.parse(a) - Date.parse(b))) {
      await until(moment);
      if (moment === movedAt) await cleo.run("setup", { timezone });
      const isOver = world.now() >= Date.parse(endsAt);
      expect([podiums(), await tableFor(ada)], moment).toEqual(isOver ? [1, []] : [0, ["1 Ada 3"]]);
    }
  });
});

test("Monday's post compares the weeks, and comes after three quiet ones at most", async () => {
  const world = await startSeason();
  const { ada, ben, cleo, channel, until, advance } = world;
  const games = channel.thread();
  await cleo.run("setup", { channel, recap: true });
  await quickDuel(ada.in(games), ben.in(games));
  await until("2030-01-20T12:00Z");
  await winDaily(world, ada);
  await until("2030-01-21T00:00Z");
  expect(channel.messages.map(({ text }) => text)).toEqual([
    expect.stringMatching(/Yesterday's puzzle.*Last week\n\*\*2\*\* players · \*\*2\*\* games\n\*\*Leading/s),
  ]);
  expect(rowsOn(channel.messages[0])).toEqual(["1 Ada 6", "2 Ben 1"]);

  const mondays = () => channel.messages.filter(({ text }) => text.includes("Last week"));
  for (let week = 0; week < 6; week++) await advance(7 * DAY);
  expect(mondays()).toHaveLength(4);
  expect(mondays()[1].text).toMatch(/nobody played.*week before: 2 players · 2 games/s);

  await loseDaily(ben);
  await advance(7 * DAY);
  expect(mondays()[4].text).toMatch(/\*\*1\*\* player · \*\*1\*\* game\n.*0 players/s);
});

describe("a tournament of four", () => {
  async function startFour() {
    const world = await startArena();
    const four = [world.ada, world.ben, world.cleo, world.addPerson("Dev")] as const;
    await world.begin([...four], { minutes: 5 });
    return { world, four };
  }

  test("still scores for the season when one of them is forgotten", async () => {
    const { world, four } = await startFour();
    const [ada, ben, cleo, dev] = four;
    await fireFive(world, [ada, 4], [ben, 1]);
    await fireFive(world, [cleo, 4], [dev, 1]);
    await dev.click("Erase everything", await dev.run("forget"));
    await resign(ben);
    await world.advance(6 * MINUTE);
    expect((await ada.run("leaderboard")).text).toMatch(/Ada.*\b13\b/);
  });

  test("scores nothing if two of them never came", async () => {
    const { world, four } = await startFour();
    const [ada, , cleo] = four;
    for (const person of [ada, cleo]) await person.click("Ready", person.screen);
    for (let turn = 0; turn < 12; turn++) await world.advance(31_000);
    expect(world.standings().text).toContain("Ada");
    expect((await ada.run("leaderboard")).text).not.toContain("Ada");
  });
});
