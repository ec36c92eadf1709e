import { existsSync } from "node:fs";
import { PermissionFlagsBits } from "discord-api-types/v10";
import { describe, expect, test } from "vitest";
import { cellsFiredBy, fleetOf } from "../../src/game/match/seas.ts";
import { onTurn } from "../../src/game/match/turns.ts";
import { miscounts } from "../../bench/crash/audit.ts";
import { readRecords } from "../../bench/crash/records.ts";
import { parseId } from "../../src/render/ids.ts";
import type { Row } from "../../src/store/database.ts";
import { games } from "../../src/store/records/games.ts";
import { decode, FORMAT, type Table } from "../../src/store/table.ts";
import { loseDaily, solve, startDaily } from "../support/daily.ts";
import { peek, playParty } from "../support/party.ts";
import {
  askToResign,
  FLEET_CELLS,
  hasTurn,
  hiddenShips,
  panelOf,
  storedGame,
  tap,
  WATER,
} from "../support/play.ts";
import { upgradeFrom } from "../support/released.ts";
import { rowsOn } from "../support/seasons.ts";
import { exchangeShots, resign } from "../support/tournament.ts";
import { DAY, MINUTE } from "../support/world.ts";

// A failure here means that an upgrade would break hosts' games. Mend the bot, never the fixture.

const TABLES = Object.values(import.meta.glob("../../src/store/{records,migrations}/*.ts", { eager: true }))
  .flatMap((records) => Object.values(records))
  .filter((it) => "partsOf" in Object(it)) as Table<string[], unknown>[];

const TABLES_IN = {
  1: "alarm appearance attempt career game invitation ladder place preferences rating rivalry score secret uptime",
  2: "alarm appearance attempt career channel-tournament entry erased game invitation ladder live memory place preferences rating rivalry run score secret series server shift skill timer tournament unranking uptime watched-tournament",
  3: "alarm appearance attempt career champion-role channel-tournament daily-fleet entry erased game invitation ladder live memory migration name noticeboard open-challenge place preferences rating reign rivalry role-organiser run score season-score season-table secret series server shift skill timer tournament trophy unranking uptime visit watched-tournament",
};

test("the format that the bot writes has a fixture", () => {
  expect(existsSync(new URL(`../fixtures/format-${FORMAT}.sqlite`, import.meta.url))).toBe(true);
});

test("every game of format 1 keeps its fleets, shots, turn, result and message ids", async () => {
  const stored = await (await upgradeFrom(1)).world.database.scan(games.under(), 100);
  const olds = stored.map(({ value }) => JSON.parse(value)).filter(({ format }) => format === 1);
  expect(olds.length).toBeGreaterThan(10);
  for (const { record: old } of olds) {
    const game = decode(games.at(old.id), JSON.stringify({ format: 1, record: old }));
    const { match, messages } = game;
    const sides = old.battle?.sides ?? [undefined, old.hunt];
    for (const [seat, side] of sides.entries()) {
      expect(fleetOf(match, seat)).toEqual(side?.fleet);
      expect(cellsFiredBy(match, 1 - seat)).toEqual(side?.shots ?? []);
    }
    expect(onTurn(match)).toEqual([old.battle?.turn ?? 0]);
    expect([match.ending?.reason, match.ending?.winners[0], game.results]).toEqual([
      old.ending?.reason,
      old.ending?.winner,
      old.ending?.counted ? old.ending.results : undefined,
    ]);
    const { hosted, ...venue } = old.venue;
    expect([game.venue, game.wakeAt, game.daily, messages.boardId]).toEqual([
      { ...venue, isBotInServer: hosted },
      old.wakeAt,
      old.daily,
      old.boardId,
    ]);
  }
});

describe.each([1, 2, 3])("a database of format %i", (format) => {
  /** Presses Refresh on an old firing panel, where from format 2 it is under More. */
  async function refreshOld({ person, press }, name: string, panel: string) {
    if (format === 1) return press(name, "Refresh", panel);
    return person(name).click("Refresh", await press(name, "More", panel));
  }

  test("every row decodes, with none of its fields dropped, and every posted id parses", async () => {
    const rows: Row[] = [];
    const { keepsake } = await upgradeFrom(format, 0, async (database) =>
      rows.push(...(await database.scan({ from: "!", to: "~" }, 1000))),
    );

    expect([...new Set(rows.map(({ key }) => key.split(":")[0]))].join(" ")).toBe(TABLES_IN[format]);
    for (const { key, value } of rows) {
      const span = TABLES.map((table) => table.under()).find(({ from }) => key.startsWith(from));
      expect(span, `a table for ${key}`).toBeDefined();
      // Format 1's ratings migrate at the start, as ladder.test.ts checks.
      if (format === 1 && /^(ladder|rating):/.test(key)) continue;
      const record = decode({ key, codec: span!.codec }, value);
      // Only a migration may reshape a record, and the next test checks what it keeps. `wonToday` lasted a day.
      const stored = JSON.parse(value, (name, field) => (name === "wonToday" ? undefined : field));
      const isMigrated = Object.keys(span!.codec.migrations).some((from) => Number(from) >= stored.format);
      expect({ record }, `${key}`).toMatchObject(isMigrated ? {} : { record: stored.record });
    }
    const ids = [keepsake, keepsake.organised, keepsake.unattended]
      .flatMap((server) => Object.values(server?.messages ?? {}))
      .flatMap(({ controls }) => Object.values(controls));
    expect(ids.filter((id) => !parseId(id))).toEqual([]);
  });

  test("statistics, ratings, rivalries and preferences are as they were", async () => {
    const { world, person, press } = await upgradeFrom(format);
    const [ada, ben] = [person("Ada"), person("Ben")];

    const { text } = await ben.run("stats", { player: ada });
    expect(text).toContain("1 played · 1 won · 0 lost");
    expect(text).toContain("0 – 1");
    expect((await ben.click("Duels", await ben.run("leaderboard"))).text).toMatch(/Ada[^]*Ben/);
    expect((await ada.run("settings")).text).toMatch(/\*\*text\*\*[^]*\*\*off\*\*/);
    expect((await press("Cleo", "Review", "duel with a forgotten player")).text).not.toContain("Jon");
    expect(miscounts(await readRecords(world.database))).toEqual([]);
  });

  test("both challenges can be accepted", async () => {
    const { world, person, press, old } = await upgradeFrom(format);

    for (const [name, challenge, rules] of [
      ["Ben", "open challenge", "classic"],
      ["Ivy", "invitation", "armada"],
    ] as const) {
      await press(name, "Accept", challenge);
      expect(old(challenge).current?.buttons).toEqual(["My fleet"]);
      expect(await storedGame(world, person(name), "duel")).toMatchObject({
        match: { phase: "placing", terms: { rules } },
      });
    }
  });

  test("a fleet in the editor is moved and made ready, and the duel begins", async () => {
    const { person, press } = await upgradeFrom(format);
    const [dev, eve] = [person("Dev"), person("Eve")];

    await press("Dev", "Refresh", "duel ready");
    const editor = await press("Eve", "Row 1", "duel placing", ["2"]);
    await eve.click("Ready", editor);
    if (hasTurn(eve)) await tap(eve, "H8");
    expect((await tap(dev, "E3")).text).toContain("HIT!");
  });

  test("a duel in mid-game is listed for spectators from its next move", async () => {
    const { person, press } = await upgradeFrom(format);
    await press("Finn", "C3", "duel to fire");
    expect((await person("Cleo").run("games")).text).toMatch(/Finn.*Gia|Gia.*Finn/);
  });

  test("a duel in mid-game is won on its old board, its reminder goes, and it adds to the old ladder", async () => {
    const { world, keepsake, person, press, old } = await upgradeFrom(format);
    const [finn, gia] = [person("Finn"), person("Gia")];

    expect((await press("Finn", "C3", "duel to fire")).text).toContain("SUBMARINE");
    expect(old("reminder").current).toBeUndefined();
    await refreshOld({ person, press }, "Gia", "duel waiting");
    await press("Finn", "My fleet", "board");
    for (const [index, cell] of FLEET_CELLS.slice(0, 9).entries()) {
      await tap(gia, WATER[8 + index]!);
      await tap(finn, cell);
    }
    expect(old("board").current?.text).toContain("Finn wins");
    const records = await readRecords(world.database);
    expect([...records.ladder.keys()].filter((key) => key.startsWith(keepsake.guildId))).toHaveLength(5);
    expect(miscounts(records)).toEqual([]);
  });

  test("a finished duel is played again, and both count", async () => {
    const { world, person, press } = await upgradeFrom(format);
    const [ada, ben] = [person("Ada"), person("Ben")];

    await ada.click("Accept", await press("Ben", "Rematch", "finished duel"));
    for (const player of [ada, ben]) await player.click("Ready", panelOf(player));
    for (const player of hasTurn(ada) ? [ada, ben] : [ben, ada]) await tap(player, "H8");
    const ending = await ada.click("Yes, resign", await askToResign(ada));
    expect(ending.text).toContain("2 played · 1 won · 1 lost");
    expect(miscounts(await readRecords(world.database))).toEqual([]);
  });

  test("the solo game goes on, and is counted with the one before", async () => {
    const { world, person, press } = await upgradeFrom(format);
    const hal = person("Hal");

    await hal.click("1", await press("Hal", "A", "solo"));
    expect(cellsFiredBy((await storedGame(world, hal, "private"))!.match, 0)).toEqual([77, 0]);
    const ending = await hal.click("Yes, resign", await askToResign(hal));
    expect(ending.text).toContain("2 played · 1 won · 1 lost");
  });

  test.for([
    ["Ben", "hunt", 2],
    ["Cleo", "daily", 1],
  ] as const)("%s wins the %s that was under way", async ([name, mode, won]) => {
    const { world, person, press } = await upgradeFrom(format);
    const hunter = person(name);

    await refreshOld({ person, press }, name, mode);
    // From format 3 the daily is a puzzle, in which one hit sinks a ship.
    const isPuzzle = mode === "daily" && format >= 3;
    if (isPuzzle) await solve(world, hunter);
    else for (const cell of (await hiddenShips(world, hunter)).flat().slice(1)) await tap(hunter, cell);
    const { careers } = await readRecords(world.database);
    expect(careers.get(hunter.id)?.tallies[isPuzzle ? "puzzle" : mode]).toMatchObject({ played: won, won });
  });

  test("the daily hides the same fleet from a newcomer, and allows no second attempt", async () => {
    const { world, keepsake, person, press } = await upgradeFrom(format);

    await startDaily(person("Ivy"));
    expect((await hiddenShips(world, person("Ivy"))).flat().join(" ")).toBe(keepsake.dailyFleet);
    expect((await person("Ada").run("daily")).buttons).toContain("Share");
    expect((await press("Ada", "Share", "finished daily")).ephemeral).toBe(false);
  });

  test("after a year on the shelf nobody has forfeited, and the clocks run on from where they stood", async () => {
    const { world, room, old } = await upgradeFrom(format, 365 * DAY);
    const unfinished = async () =>
      [...(await readRecords(world.database)).games.values()].filter(
        ({ match, venue }) => !match.ending && venue.channelId === room.id,
      ).length;
    expect(await unfinished()).toBe(7);

    await world.advance(31 * MINUTE);
    expect(await unfinished()).toBe(6);
    expect(old("open challenge").current?.text).toContain("expired");
    expect(room.pings).toEqual(["Eve"]);
  });
});

describe.each([2, 3])("an organised server in a database of format %i", (format) => {
  test("its settings stand, and the recap crowns the day's winner at its own midnight", async () => {
    const { world, person } = await upgradeFrom(format);
    const kim = person("Kim");
    kim.member.permissions |= PermissionFlagsBits.ManageGuild;

    expect((await kim.run("setup")).text).toMatch(/thread[^]*Berlin[^]*picture/);
    expect((await person("Sam").run("settings")).text).toContain("Deutsch");
    await world.advance(DAY);
    expect(kim.room.messages.filter(({ text }) => text.includes("**Kim** takes the crown"))).toHaveLength(1);
  });

  test("an Unrank and an erased daily attempt are still known", async () => {
    const { person, press } = await upgradeFrom(format);
    const kim = person("Kim");
    kim.member.permissions |= PermissionFlagsBits.ManageGuild;

    expect((await kim.run("moderate", { player: person("Sam") })).buttons).toContain("Restore");
    expect((await press("Kim", "Restore", "moderation")).buttons).toContain("Unrank");
    expect((await loseDaily(person("Tom"))).text).toContain("second attempt");
  });

  test("in a thread, a half-chosen salvo is finished, and the one lined up behind it goes off", async () => {
    const { person, press, old } = await upgradeFrom(format);
    const lea = person("Lea").in(person("Lea").room.threads[0]!);

    await lea.click("1", await press("Lea", "B", "salvo"));
    await lea.click("Fire", await tap(lea, "C1"));
    expect(old("thread board").current?.text).toContain("Max sank Lea's SUBMARINE");
  });

  test("a party's round lands with the shot chosen before, and the game is played out", async () => {
    const { world, person, press, old } = await upgradeFrom(format);
    const [nia, oli] = [person("Nia"), person("Oli")];

    await press("Oli", "My fleet", "party board");
    await tap(oli, (await peek(world, oli)).water[0]!);
    expect(old("party board").current?.text).toMatch(/Nia.* hits? .*Oli/);
    await playParty(world, [nia, oli]);
    expect(miscounts(await readRecords(world.database))).toEqual([]);
  });

  test("a tournament keeps its points, scores the game under way and reaches its podium", async () => {
    const { world, person, press, old } = await upgradeFrom(format);
    const [pia, raj] = [person("Pia"), person("Raj")];

    await press("Pia", "Shuffle", "tournament game");
    await press("Raj", "My game", "standings");
    await exchangeShots(world, pia, raj);
    await resign(raj);
    expect(pia.screen.text).toContain("4 in all");
    await world.advance(31 * MINUTE);
    await world.advance(MINUTE);
    expect(old("standings").current?.text).toContain("final standings");
    expect(pia.room.messages.some(({ text }) => text.includes("Pia wins the tournament"))).toBe(true);
  });
});

describe.each([3])("an unattended server in a database of format %i", (format) => {
  test("its home message leads to the season's points, and last month's champion keeps the trophy", async () => {
    const { person, press } = await upgradeFrom(format);

    expect(rowsOn(await press("Wes", "Leaderboard", "home"))).toEqual(["1 Vic 3"]);
    expect((await person("Vic").run("stats")).text).toContain("Champion of November 2026");
  });

  test("its game night calls those who had joined", async () => {
    const { world, person } = await upgradeFrom(format);

    await world.advance(Date.parse("2026-12-04T20:00Z") - world.now());
    const { notifications } = person("Vic").room;
    expect(notifications.filter(({ text }) => text.includes("tournament has started"))).toHaveLength(2);
  });

  test("shots that were fired ahead land in turn, and win", async () => {
    const { person, press } = await upgradeFrom(format);
    const uma = person("Uma");

    await press("Uma", "More", "attack to answer");
    for (const cell of WATER.slice(0, 14))
      if (!uma.screen.buttons.includes("Rematch")) await uma.run("fire", { cell });
    expect(uma.screen.text).toContain("Wes wins");
  });
});
