import { PermissionFlagsBits } from "discord-api-types/v10";
import { describe, expect, test } from "vitest";
import { BOT_PERMISSIONS } from "../../src/playground/simulator/directory.ts";
import type { Person } from "../support/person.ts";
import {
  FLEET,
  hasTurn,
  hiddenShips,
  panelOf,
  quickDuel,
  startDuel,
  tap,
  waterRound,
} from "../support/play.ts";
import type { Screen } from "../support/screen.ts";
import { upgradeFrom } from "../support/released.ts";
import { startWorld, type World, type WorldOptions } from "../support/world.ts";

const NO_ATTACHING = BOT_PERMISSIONS & ~PermissionFlagsBits.AttachFiles;
const EMOJI_GRID = /1\ufe0f\u20e3/;
const hasFiles = ({ files }: { files: readonly unknown[] }) => files.length > 0;

async function onPictures(options?: WorldOptions) {
  const world = await startWorld(options);
  for (const person of [world.ada, world.ben]) await person.run("settings", { theme: "picture" });
  return world;
}

async function soloOnPictures(options?: WorldOptions) {
  const world = await onPictures(options);
  await world.ada.click("Ready", await world.ada.run("solo"));
  world.discord.log.length = 0;
  return world;
}

function expectEmoji(screen: Screen, news: string) {
  expect(screen.message.attachments).toEqual([]);
  expect(screen.text).toMatch(EMOJI_GRID);
  expect(screen.text).toContain(news);
}

const uploads = ({ discord }: World) => discord.log.filter(hasFiles).length;

test("a shot uploads one picture, and a column tap none, even after a restart", async () => {
  const world = await soloOnPictures();
  const { ada } = world;
  const before = panelOf(ada).pictures;
  await world.restart();

  const aiming = await ada.click("D", panelOf(ada));
  expect([aiming.pictures[0]!.bytes, uploads(world)]).toEqual([before[0]!.bytes, 0]);
  const fired = await ada.click("4", aiming);
  expect([fired.message.attachments.length, uploads(world)]).toEqual([1, 1]);
  expect(fired.pictures[0]!.filename).not.toBe(before[0]!.filename);
  expect(fired.pictures[0]!.alt).toContain("D4");
  expect(fired.text).not.toMatch(EMOJI_GRID);
});

describe("the same screen goes out in emoji, with its move", () => {
  test("while the bot may not attach files, without an upload being tried", async () => {
    const world = await soloOnPictures();
    world.channel.setBotPermissions(NO_ATTACHING);
    expectEmoji(await tap(world.ada, "D4"), "D4");
    expect(uploads(world)).toBe(0);

    world.channel.setBotPermissions(BOT_PERMISSIONS);
    expect((await tap(world.ada, "H8")).pictures).toHaveLength(1);
  });

  test.each([
    ["refuses the upload", { status: 400, code: 50035 }],
    ["forbids it", { status: 403, code: 50013 }],
    ["fails on it", { status: 500 }],
    ["takes it but says that it did not", { status: 400, applied: true }],
  ])("when Discord %s", async (_, fault) => {
    const { ada, discord } = await soloOnPictures();
    const panel = panelOf(ada);
    discord.faults.inject({ on: hasFiles, times: Infinity, ...fault });
    await tap(ada, "D4");
    expectEmoji(panel.current!, "D4");
  });

  test("within the three seconds, when the upload stalls", async () => {
    const { ada, discord } = await soloOnPictures({ tuning: { answerWithin: 1000 } });
    discord.faults.inject({ on: hasFiles, delay: new Promise(() => {}) });
    expectEmoji(await tap(ada, "D4"), "D4");
  });

  test("when drawing has fallen behind", async () => {
    const world = await soloOnPictures({ tuning: { drawWithin: 0 } });
    expectEmoji(await tap(world.ada, "D4"), "D4");
    expect(uploads(world)).toBe(0);
  });

  test("on an opponent's panel, which is refreshed by its token", async () => {
    const { ada, ben, discord } = await onPictures();
    const [first, second] = await startDuel(ada, ben);
    expect(panelOf(second).pictures).toHaveLength(1);
    discord.faults.inject({ on: hasFiles, times: Infinity, status: 413, code: 40005 });
    await tap(first, "A1");
    expectEmoji(panelOf(second), "A1");
    expect(hasTurn(second)).toBe(true);
  });

  test("in a follow-up, as the panel of someone who challenges is", async () => {
    const { ada, ben, discord } = await onPictures();
    const refusal = { status: 400, code: 50035, times: Infinity };
    const fault = discord.faults.inject({ on: (it) => it.route === "follow-up" && hasFiles(it), ...refusal });
    await ada.run("challenge", { opponent: ben });
    expect(fault.hits).toBe(1);
    expectEmoji(panelOf(ada), "Ada");
  });
});

test("two different hidden fleets give the same bytes and alt text, in public and to the opponent", async () => {
  async function seenWith(fleet: string) {
    const { ada, ben, channel } = await onPictures();
    await ben.click("Accept", await ada.run("challenge", { opponent: ben }));
    await ada.click("Ready", await ada.run("place", { ships: fleet }));
    await ben.click("Ready", await ben.run("place", { ships: FLEET }));
    const seen = { hidden: panelOf(ada).pictures, board: [] as unknown[], opposing: [] as unknown[] };
    for (const cell of ["H8", "A1", "G8", "B1"]) {
      for (const person of hasTurn(ada) ? [ada, ben] : [ben, ada]) {
        await tap(person, cell);
        seen.board.push(...channel.messages[0]!.pictures);
        seen.opposing.push(...panelOf(ben).pictures);
      }
    }
    return seen;
  }
  const [one, other] = [await seenWith(FLEET), await seenWith("ha1 vf2 vc4")];

  expect(one.hidden[0]!.filename).not.toBe(other.hidden[0]!.filename);
  expect([one.board.length, one.opposing.length]).toEqual([8, 8]);
  expect([one.board, one.opposing]).toEqual([other.board, other.opposing]);
});

describe("a shared card", () => {
  test("of a daily hunt tells what each missile did, and no cell", async () => {
    const { world, person } = await upgradeFrom(2);
    const ivy = person("Ivy");
    await ivy.run("daily");
    const ships = await hiddenShips(world, ivy);
    for (const cell of [waterRound(ships)[0]!, ships[0]![0]!]) await ivy.run("fire", { cell });
    const { pictures, ephemeral } = await ivy.click(
      "Share",
      await ivy.click("Yes, resign", await ivy.run("resign")),
    );
    expect([ephemeral, pictures.map(({ alt }) => alt)]).toEqual([
      false,
      ["Each missile, in the order fired: miss and hit"],
    ]);
  });

  test("of stats is a picture, and words for those who chose words or may not attach", async () => {
    const { ada, ben, cleo, addChannel } = await startWorld();
    await quickDuel(ada, ben);
    const share = async (person: Person) => person.click("Share", await person.run("stats", { player: ada }));

    expect((await share(ada)).pictures[0]!.alt).toMatch(/win rate: 100%.*Duels: 1 of 1 won/s);
    await ben.run("settings", { theme: "words" });
    const bare = addChannel();
    bare.setBotPermissions(NO_ATTACHING);
    for (const card of [await share(ben), await share(cleo.in(bare))])
      expect([card.pictures, card.text]).toEqual([[], expect.stringContaining("100% win rate")]);
  });
});
