import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pino } from "pino";
import { expect, onTestFinished, test } from "vitest";
import { startBot } from "../../src/host/bot.ts";
import { pick, seededRandom } from "../../src/game/random.ts";
import type { Random } from "../../src/game/random.ts";
import { startPlayground } from "../../src/playground/playground.ts";
import { openDatabase } from "../../src/store/open.ts";
import { PHONE } from "../support/browser.ts";
import type { Pane } from "../support/browser.ts";
import { describeInChromium, PATIENTLY } from "./browser-suite.ts";

const CELL = /^[A-J]\d+$/;
const COLUMN = /^[A-J]$/;
const ROW = /^\d+$/;

async function startRealBot() {
  const folder = await mkdtemp(join(tmpdir(), "battleship-"));
  const database = await openDatabase(`sqlite://${join(folder, "test.sqlite")}`);
  const playground = await startPlayground({ port: 0, roundTripMs: 0 });
  const { token, apiUrl } = playground;
  const bot = await startBot({
    token,
    apiUrl,
    database,
    logger: pino({ level: "error" }),
    random: seededRandom(1),
  });
  onTestFinished(async () => {
    await bot.stop();
    await Promise.all([playground.close(), database.close()]);
    await rm(folder, { recursive: true });
  });
  return playground.url;
}

const enabled = (player: Pane) => player.screen.locator("button:enabled");

/** Waits until one of the players can fire, and says who; or nobody, once the game is over. */
async function nextToFire(...players: Pane[]) {
  const read = () => Promise.all(players.map((player) => player.screen.innerText()));
  const canFire = (panel: string) => panel.includes("Your turn");
  let panels: string[] = [];
  const isSettled = async () =>
    (panels = await read()).some(canFire) || panels.every((it) => it.includes("Rematch"));
  await expect.poll(isSettled, PATIENTLY).toBe(true);
  return players[panels.findIndex(canFire)];
}

/** One tap beside a live hit, or else a column and a row at random. */
async function fire(player: Pane, random: Random) {
  const labels = (pattern: RegExp) => enabled(player).filter({ hasText: pattern }).allTextContents();
  const [nearby] = await labels(CELL);
  if (nearby) return player.click(nearby);
  await player.click(pick(random, await labels(COLUMN)));
  await player.click(pick(random, await labels(ROW)));
}

async function playOut(...players: Pane[]) {
  const random = seededRandom(2);
  for (let player = await nextToFire(...players); player; player = await nextToFire(...players)) {
    await fire(player, random);
  }
}

describeInChromium("the real bot in the playground", (open) => {
  test("a home message's select, a member's menu and a role option all reach the bot", async () => {
    const { ada, ben, cleo, errors } = await open(await startRealBot(), PHONE);
    await cleo.click("Home message");
    await cleo.run("/battleship setup role:@Champion");
    await cleo.region.getByText("The champion gets @Champion").waitFor();

    await ada.click("Duel");
    await ada.select("Ben");
    await ben.set("Challenge to Battleship", "Cleo");
    await expect
      .poll(() => ada.publicMessages.allTextContents(), PATIENTLY)
      .toEqual([
        expect.stringContaining("Leaderboard"),
        expect.stringMatching(/Ada.*Ben|Ben.*Ada/s),
        expect.stringMatching(/Ben.*Cleo|Cleo.*Ben/s),
      ]);
    expect(errors).toEqual([]);
  });

  test("Ada and Ben click through a whole duel, of which Cleo sees only the board", async () => {
    const { ada, ben, cleo } = await open(await startRealBot());

    await ada.click("Challenge Ben");
    await ben.click("Accept");
    await ada.click("Shuffle");
    await ada.click("Ready");
    await ben.click("Ready");
    await nextToFire(ada, ben);
    expect([await ada.privateMessages.count(), await ben.privateMessages.count()]).toEqual([1, 1]);
    expect(await cleo.region.innerText()).not.toContain("Your waters");
    await playOut(ada, ben);

    const endings = { Ada: await ada.screen.innerText(), Ben: await ben.screen.innerText() };
    const winners = Object.entries(endings).filter(([, text]) => text.includes("VICTORY!"));
    expect(winners).toHaveLength(1);
    await expect.poll(() => cleo.publicMessages.innerText(), PATIENTLY).toContain(`${winners[0]?.[0]} wins`);
    expect(await cleo.privateMessages.count()).toBe(0);
  });

  test("Ada plays a whole solo game on a phone, unseen by Ben", async () => {
    const { ada, ben } = await open(await startRealBot(), PHONE);

    await ada.run("/battleship solo easy");
    await ada.click("Edit");
    await ada.select("Row 8");
    await ada.click("Back");
    await ada.click("Shuffle");
    await ada.click("Ready");
    await ada.box.fill("/battleship fire cell:C");
    await ada.suggestions.filter({ hasText: "C3" }).click();
    await ada.click("Send");
    await playOut(ada);

    expect(await ada.screen.innerText()).toMatch(/VICTORY!|Defeat/);
    await ben.show();
    expect(await ben.region.getByRole("article").count()).toBe(0);
  });
});
