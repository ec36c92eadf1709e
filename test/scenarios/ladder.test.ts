import { PermissionFlagsBits as Can } from "discord-api-types/v10";
import { describe, expect, test, vi } from "vitest";
import { CachedDatabase } from "../../src/store/engines/cache.ts";
import { miscounts } from "../../bench/crash/audit.ts";
import { readRecords } from "../../bench/crash/records.ts";
import { loseDaily, startOrganised } from "../support/daily.ts";
import type { Person } from "../support/person.ts";
import { FLEET_CELLS, hasTurn, panelOf, quickDuel, startDuel, tap } from "../support/play.ts";
import { forget, rateDuel } from "../support/ratings.ts";
import { upgradeFrom } from "../support/released.ts";
import { startTrial } from "../support/trials.ts";
import { DAY, HOUR, type World } from "../support/world.ts";

async function ladderFor(person: Person) {
  return (await person.click("Duels", await person.run("leaderboard"))).text;
}

async function earnRank(world: World, person: Person) {
  for (const name of ["Dan", "Eve", "Finn"]) await rateDuel(world, person, world.addPerson(name));
}

describe("the ladder", () => {
  test("a friend's forget lifts no damping and makes no new opponent, and the marks go at midnight", async () => {
    const world = await startTrial();
    const { ada, ben, cleo, addPerson, rows, advance } = world;
    const dan = addPerson("Dan");
    for (let duel = 0; duel < 10; duel++) {
      const [[honest], [farmed]] = [await rateDuel(world, cleo, dan), await rateDuel(world, ada, ben)];
      expect(farmed).toEqual({ ...honest, provisional: true });
      await forget(ben);
    }
    expect(JSON.stringify(await rows())).not.toContain(ben.id);

    const marks = async () => (await rows()).filter(({ key }) => key.startsWith("series:"));
    await advance(12 * HOUR - 1);
    expect(await marks()).not.toEqual([]);
    await advance(1);
    expect(await marks()).toEqual([]);
  });

  test("a month of beating one account, which keeps running forget, earns nothing after its first days", async () => {
    const world = await startTrial();
    const { ada, ben, cleo } = world;
    const points: number[] = [];
    for (let day = 0; day < 30; day++) {
      for (let duel = 0; duel < 3; duel++) points[day] = (await rateDuel(world, ada, ben))[0].after;
      await forget(ben);
      if (day < 29) await world.advance(DAY);
    }
    expect(points[29]! - points[4]!).toBeLessThan(5);
    expect(points[29]).toBeLessThan(1400);

    const [{ before, after }] = await rateDuel(world, ada, cleo);
    expect(after - before).toBeGreaterThan(50);
    await rateDuel(world, ada, ben);
    await world.advance(DAY);
    const [afresh] = await rateDuel(world, ada, ben);
    expect(afresh.after - afresh.before).toBeGreaterThan(20);
    await world.advance(61 * DAY);
    expect(JSON.stringify(await world.rows())).not.toContain("hash");
  });

  test("a rating begun after forget does not inherit the day's losses to win back", async () => {
    const world = await startTrial();
    const { ada, ben, cleo } = world;
    await rateDuel(world, ben, ada);
    await world.advance(1);
    await forget(ada);
    await rateDuel(world, cleo, ada);
    const gains = [];
    for (let duel = 0; duel < 8; duel++) {
      const [{ before, after }] = await rateDuel(world, ada, ben);
      gains.push(after - before);
    }
    expect(gains.reduce((sum, gain) => sum + gain)).toBeLessThanOrEqual((gains[0]! * 4) / 3 + 2);
  });

  test("a rank takes three opponents, and the provisional are listed below whatever their points", async () => {
    const world = await startTrial();
    const { ada, ben, cleo, addPerson } = world;
    for (const winner of [ben, cleo, ben]) await rateDuel(world, winner, ada);
    expect(await ladderFor(ben)).toMatch(/Provisional.*Ben.*Cleo.*Ada/s);
    await rateDuel(world, addPerson("Dan"), ada);
    expect(await ladderFor(ben)).toMatch(/🥇 Ada.*Provisional.*Ben/su);
  });

  test("a player leaves it after 60 idle days of the bot's, and returns with their rating", async () => {
    const world = await startTrial();
    const { ada, ben, advance, restart } = world;
    await earnRank(world, ada);
    await advance(30 * DAY);
    const [{ after }] = await rateDuel(world, ada, ben);
    await advance(50 * DAY);
    await restart(20 * DAY);
    await advance(10 * DAY - HOUR);
    expect(await ladderFor(world.cleo)).toContain("🥇 Ada");
    await advance(HOUR);
    expect(await ladderFor(world.cleo)).not.toContain("Ada");
    expect(await ladderFor(ada)).toMatch(new RegExp(`${after}.*after 60 days`, "s"));

    expect((await rateDuel(world, ada, ben))[0].before).toBe(after);
    expect(await ladderFor(world.cleo)).toContain("🥇 Ada");
  });

  test("format 1's ratings keep their points, and its rivalries say whom each has met, and when", async () => {
    const { world, person } = await upgradeFrom(1);
    const [ada, ben, ivy] = [person("Ada"), person("Ben"), person("Ivy")];
    expect(await ladderFor(ivy)).toMatch(
      /Provisional.*Ada · \*\*1138\*\*\? · 1–0.*Cleo · \*\*1138.*Ben · \*\*927/s,
    );
    expect(miscounts(await readRecords(world.database))).toEqual([]);

    expect((await rateDuel(world, ada, ben))[0]).toMatchObject({ before: 1138, provisional: true });
    expect((await rateDuel(world, ada, ivy))[0].provisional).toBe(true);
    await rateDuel(world, ada, person("Hal"));
    expect(await ladderFor(ivy)).toContain("🥇 Ada");
  });

  test("a format 1 player who has met three of the server's rated players is ranked at once", async () => {
    const { person } = await upgradeFrom(1, 0, async (database, keepsake) => {
      const [ada, ben, cleo, hal, ivy] = ["Ada", "Ben", "Cleo", "Hal", "Ivy"].map(
        (name) => keepsake.people[name],
      );
      const rivalry = await database.get(`rivalry:${ada}:${ben}`);
      const rating = await database.get(`rating:${ben}:${keepsake.guildId}`);
      // Ivy has no rating here, so Ben met her somewhere else.
      const pairs = [`${ada}:${cleo}`, `${ada}:${hal}`, `${ben}:${cleo}`, `${ben}:${ivy}`];
      await database.commit([
        ...pairs.map((pair) => ({ key: `rivalry:${pair}`, before: undefined, after: rivalry })),
        { key: `rating:${hal}:${keepsake.guildId}`, before: undefined, after: rating },
      ]);
    });
    expect(await ladderFor(person("Ivy"))).toMatch(/🥇 Ada · \*\*1138\*\* .*Provisional.*Ben/su);
  });

  test("format 1's ladder is migrated at the first start, past a corrupt rating, and not again", async () => {
    const { world, person } = await upgradeFrom(1, 0, async (database, { people, guildId }) => {
      const key = `rating:${people["Cleo"]}:${guildId}`;
      await database.commit([{ key, before: await database.get(key), after: "torn" }]);
    });
    expect(await ladderFor(person("Ivy"))).toMatch(/Ada · \*\*1138.*Ben · \*\*927/s);

    await world.stop();
    const scans = vi.spyOn(CachedDatabase.prototype, "scan");
    await world.start();
    expect(scans.mock.calls.filter(([{ from }]) => from.startsWith("ladder"))).toEqual([]);
  });

  test("more marks than one transaction deletes all go", async () => {
    const world = await startTrial();
    const marks = async () => (await world.rows()).filter(({ key }) => key.startsWith("series:"));
    await rateDuel(world, world.ada, world.ben);
    const { key, value } = (await marks())[0]!;
    await world.database.commit(
      Array.from({ length: 300 }, (_, index) => ({ key: key + index, before: undefined, after: value })),
    );
    await world.advance(12 * HOUR);
    await world.advance(1);
    expect(await marks()).toEqual([]);
  });

  test("a format 1 player who has not played since is idle when the ladder is first read", async () => {
    const { world, person } = await upgradeFrom(1);
    await world.advance(400 * DAY);
    expect(await ladderFor(person("Ivy"))).not.toMatch(/Ada|Ben/);
    expect((await person("Ada").run("stats")).text).toContain("1138");
  });
});

describe("moderate", () => {
  test("shows this server's rated duels, and checks Manage Server at each press", async () => {
    const { ada, ben, cleo, addGuild, addDm, rows } = await startOrganised();
    const abroad = addGuild();
    await quickDuel(ada, ben);
    await quickDuel(ben.in(abroad), ada.in(abroad));
    expect((await ben.run("moderate", { player: ada })).text).toContain("Manage Server");
    expect((await cleo.in(addDm(cleo)).run("moderate", { player: cleo })).text).toContain("Only a server");

    const card = await cleo.run("moderate", { player: ada });
    expect(card.text).toMatch(/1138.*Beat Ben · \*\*\+138\*\*\n-# Resignation · 0\/1 hits/s);
    expect([card.ephemeral, card.text.includes("Lost to")]).toEqual([true, false]);
    const question = await cleo.click("Reset rating", card);

    cleo.member.permissions &= ~Can.ManageGuild;
    const before = await rows();
    for (const [label, screen] of [
      ["Unrank", card],
      ["Yes, reset", question],
    ] as const)
      expect((await cleo.replay(label, screen)).text).toContain("Manage Server");
    expect(await rows()).toEqual(before);
  });

  test("Reset rating asks first, with the way back under the finger", async () => {
    const world = await startOrganised();
    const { ada, ben, cleo } = world;
    await rateDuel(world, ada, ben);
    const card = await cleo.run("moderate", { player: ada });
    const question = await cleo.click("Reset rating", card);
    expect([card.buttons.at(-1), question.buttons.at(-1)]).toEqual(["Reset rating", "Keep it"]);
    expect((await cleo.click("Keep it", question)).text).toContain("1138");

    expect((await cleo.click("Yes, reset", await cleo.click("Reset rating"))).text).toContain("no rating");
    expect(await ladderFor(cleo)).toContain("Ben · **927**");
    expect(JSON.stringify(await world.rows())).not.toContain("Ada");
    expect((await rateDuel(world, ada, ben))[0].before).toBe(1000);
  });

  test("Unrank takes a player off both tables, through forget, until Restore", async () => {
    const world = await startOrganised();
    const { ada, ben, cleo, rows } = world;
    const tables = async () => (await ladderFor(ben)) + (await ben.click("Today")).text;
    await earnRank(world, ada);
    await loseDaily(ada);
    const card = await cleo.click("Unrank", await cleo.run("moderate", { player: ada }));
    expect(card.disabledButtons).toEqual(["Unrank"]);
    expect(await tables()).not.toContain("Ada");

    await forget(ada);
    expect(JSON.stringify(await rows())).not.toContain(ada.id);
    await world.advance(DAY);
    await earnRank(world, ada);
    expect((await loseDaily(ada)).text).toContain("moderator");
    expect(await tables()).not.toContain("Ada");

    await cleo.click("Restore", await cleo.run("moderate", { player: ada }));
    expect(await tables()).toMatch(/🥇 Ada.*#1\*\* Ada/su);
    expect((await rows()).filter(({ key }) => key.startsWith("unranking:"))).toEqual([]);
  });
});

describe("what counts", () => {
  test("a moderator cannot end their own duel, and an ending names the one who did", async () => {
    const { ada, ben, cleo, channel } = await startTrial();
    const [first] = await startDuel(ada, cleo);
    for (const player of [ada, cleo])
      expect((await cleo.run("end", { player })).text).toContain("playing in");
    expect(hasTurn(first)).toBe(true);

    ben.member.permissions |= Can.ManageMessages;
    await ben.run("end", { player: cleo });
    for (const screen of [panelOf(ada), channel.messages[0]!])
      expect(screen.text).toContain("Ben, a moderator");
  });

  test("with extra-shot, sinking the whole fleet before the opponent has fired is a rated win", async () => {
    const { ada, ben, duelsOf } = await startTrial();
    const [first, second] = await startDuel(ada, ben, { "extra-shot": true });
    for (const cell of FLEET_CELLS) await tap(first, cell);
    expect([await duelsOf(first), await duelsOf(second)]).toMatchObject([
      { won: 1 },
      { played: 1, shots: 0 },
    ]);
    expect(await ladderFor(second)).toContain(`${first.name} · **1138**`);
  });
});
