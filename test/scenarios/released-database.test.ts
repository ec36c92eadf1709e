import { existsSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { cellsFiredBy, fleetOf } from "../../src/game/match/seas.ts";
import { onTurn } from "../../src/game/match/turns.ts";
import { miscounts } from "../../bench/crash/audit.ts";
import { readRecords } from "../../bench/crash/records.ts";
import { parseId } from "../../src/render/ids.ts";
import * as gameRecords from "../../src/store/game-records.ts";
import * as playerRecords from "../../src/store/player-records.ts";
import { decode, FORMAT, type Table } from "../../src/store/table.ts";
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
import { DAY, MINUTE } from "../support/world.ts";

// A failure here means that an upgrade would break hosts' games. Mend the bot, never the fixture.

const TABLES = Object.values({ ...gameRecords, ...playerRecords }).filter((it) => "partsOf" in it) as Table<
  string[],
  unknown
>[];

test("the format that the bot writes has a fixture", () => {
  expect(existsSync(new URL(`../fixtures/format-${FORMAT}.sqlite`, import.meta.url))).toBe(true);
});

describe("a database of format 1", () => {
  test("every row decodes, with none of its fields dropped, and every posted id parses", async () => {
    const { world, keepsake } = await upgradeFrom(1);
    const rows = await world.database.scan({ from: "!", to: "~" }, 1000);

    expect([...new Set(rows.map(({ key }) => key.split(":")[0]))].join(" ")).toBe(
      "alarm appearance attempt career game invitation ladder place preferences rating rivalry score secret uptime",
    );
    for (const { key, value } of rows) {
      const span = TABLES.map((table) => table.under()).find(({ from }) => key.startsWith(from));
      expect(span, `a table for ${key}`).toBeDefined();
      const record = decode({ key, codec: span!.codec }, value);
      // Only a migration may reshape a record, and the next test checks what it keeps.
      const stored = JSON.parse(value);
      expect({ record }, `${key}`).toMatchObject(span!.codec.earlier[1] ? {} : { record: stored.record });
    }
    const ids = Object.values(keepsake.messages).flatMap(({ controls }) => Object.values(controls));
    expect(ids.filter((id) => !parseId(id))).toEqual([]);
  });

  test("every game keeps its fleets, shots, turn, result and message ids", async () => {
    const stored = await (await upgradeFrom(1)).world.database.scan(gameRecords.games.under(), 100);
    const olds = stored.map(({ value }) => JSON.parse(value)).filter(({ format }) => format === 1);
    expect(olds.length).toBeGreaterThan(10);
    for (const { record: old } of olds) {
      const game = decode(gameRecords.games.at(old.id), JSON.stringify({ format: 1, record: old }));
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
      expect([game.venue, game.wakeAt, game.daily, messages.boardId]).toEqual([
        old.venue,
        old.wakeAt,
        old.daily,
        old.boardId,
      ]);
    }
  });

  test("statistics, ratings, rivalries and preferences are as they were", async () => {
    const { world, person, press } = await upgradeFrom(1);
    const [ada, ben] = [person("Ada"), person("Ben")];

    const { text } = await ben.run("stats", { player: ada });
    expect(text).toContain("1 played · 1 won · 0 lost");
    expect(text).toContain("0 – 1");
    expect((await ben.run("leaderboard")).text).toMatch(/Ada[^]*Ben/);
    expect((await ada.run("settings")).text).toMatch(/\*\*text\*\*[^]*\*\*off\*\*/);
    expect((await press("Cleo", "Review", "duel with a forgotten player")).text).not.toContain("Jon");
    expect(miscounts(await readRecords(world.database))).toEqual([]);
  });

  test("both challenges can be accepted", async () => {
    const { world, person, press, old } = await upgradeFrom(1);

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
    const { person, press } = await upgradeFrom(1);
    const [dev, eve] = [person("Dev"), person("Eve")];

    await press("Dev", "Refresh", "duel ready");
    const editor = await press("Eve", "Row 1", "duel placing", ["2"]);
    await eve.click("Ready", editor);
    if (hasTurn(eve)) await tap(eve, "H8");
    expect((await tap(dev, "E3")).text).toContain("HIT!");
  });

  test("a duel in mid-game is listed for spectators from its next move", async () => {
    const { person, press } = await upgradeFrom(1);
    await press("Finn", "C3", "duel to fire");
    expect((await person("Cleo").run("games")).text).toMatch(/Finn.*Gia|Gia.*Finn/);
  });

  test("a duel in mid-game is won on its old board, its reminder goes, and it adds to the old ladder", async () => {
    const { world, person, press, old } = await upgradeFrom(1);
    const [finn, gia] = [person("Finn"), person("Gia")];

    expect((await press("Finn", "C3", "duel to fire")).text).toContain("SUBMARINE");
    expect(old("reminder").current).toBeUndefined();
    await press("Gia", "Refresh", "duel waiting");
    await press("Finn", "My fleet", "board");
    for (const [index, cell] of FLEET_CELLS.slice(0, 9).entries()) {
      await tap(gia, WATER[8 + index]!);
      await tap(finn, cell);
    }
    expect(old("board").current?.text).toContain("Finn wins");
    const records = await readRecords(world.database);
    expect(records.ladder.size).toBe(5);
    expect(miscounts(records)).toEqual([]);
  });

  test("a finished duel is played again, and both count", async () => {
    const { world, person, press } = await upgradeFrom(1);
    const [ada, ben] = [person("Ada"), person("Ben")];

    await ada.click("Accept", await press("Ben", "Rematch", "finished duel"));
    for (const player of [ada, ben]) await player.click("Ready", panelOf(player));
    for (const player of hasTurn(ada) ? [ada, ben] : [ben, ada]) await tap(player, "H8");
    const ending = await ada.click("Yes, resign", await askToResign(ada));
    expect(ending.text).toContain("2 played · 1 won · 1 lost");
    expect(miscounts(await readRecords(world.database))).toEqual([]);
  });

  test("the solo game goes on, and is counted with the one before", async () => {
    const { world, person, press } = await upgradeFrom(1);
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
    const { world, person, press } = await upgradeFrom(1);
    const hunter = person(name);

    await press(name, "Refresh", mode);
    for (const cell of (await hiddenShips(world, hunter)).flat().slice(1)) await tap(hunter, cell);
    const { careers } = await readRecords(world.database);
    expect(careers.get(hunter.id)?.tallies[mode]).toMatchObject({ played: won, won });
  });

  test("the day's hunt hides the same fleet from a newcomer, and allows no second attempt", async () => {
    const { world, keepsake, person, press } = await upgradeFrom(1);

    await person("Ivy").run("daily");
    expect((await hiddenShips(world, person("Ivy"))).flat().join(" ")).toBe(keepsake.dailyFleet);
    expect((await person("Ada").run("daily")).buttons).toContain("Share");
    expect((await press("Ada", "Share", "finished daily")).ephemeral).toBe(false);
  });

  test("after a year on the shelf nobody has forfeited, and the clocks run on from where they stood", async () => {
    const { world, room, old } = await upgradeFrom(1, 365 * DAY);
    const unfinished = async () =>
      [...(await readRecords(world.database)).games.values()].filter(({ match }) => !match.ending).length;
    expect(await unfinished()).toBe(7);

    await world.advance(31 * MINUTE);
    expect(await unfinished()).toBe(6);
    expect(old("open challenge").current?.text).toContain("expired");
    expect(room.pings).toEqual(["Eve"]);
  });
});
