import { describe, expect, test } from "vitest";
import { shotsFired } from "../../src/game/match/turns.ts";
import { StorageError } from "../../src/store/database.ts";
import type { Person } from "../support/person.ts";
import { FLEET, hasTurn, panelOf, quickDuel, startDuel, storedGame, tap } from "../support/play.ts";
import { startTrial, type Trial } from "../support/trials.ts";
import { MINUTE } from "../support/world.ts";
import { shipCellsOn } from "./model/secrecy.ts";
import { Screen } from "../support/screen.ts";

/** Every version of a public message that has shown an unhit ship. */
function leaksIn({ discord }: Trial) {
  const written = discord.log.flatMap(({ message }) =>
    message && !message.viewer ? [new Screen(message)] : [],
  );
  expect(written.length).toBeGreaterThan(2);
  return written.filter((screen) => shipCellsOn(screen).length > 0).map(String);
}

const panelsOf = (person: Person) =>
  person.messages.filter(({ ephemeral, text }) => ephemeral && text.includes("Enemy waters"));

describe.each([408, 400, 502])("when Discord applies an answer, and the bot hears %i", (status) => {
  test.each(["Accept", "My fleet"])(
    "%s puts no fleet on the board, and the player gets a live panel",
    async (label) => {
      const world = await startTrial();
      const { ada, ben, discord } = world;
      const board = await ada.run("challenge", { opponent: ben });
      if (label !== "Accept") await ben.click("Accept", board);
      discord.faults.inject({ on: "callback", applied: true, status });
      await ben.click(label, board);
      const panel = panelOf(ben);

      await ada.click("Ready");
      expect(panel.current?.text).toContain("Ada is ready");
      expect(leaksIn(world)).toEqual([]);
    },
  );

  test("a shot is made once, on the one panel", async () => {
    const world = await startTrial();
    const [first, second] = await startDuel(world.ada, world.ben);
    const aimed = await first.click("A", panelOf(first));
    world.discord.faults.inject({ on: "callback", applied: true, status });
    await first.click("1", aimed);
    await tap(second, "H8");

    expect(panelsOf(first).map(({ id }) => id)).toEqual([aimed.id]);
    expect(hasTurn(first)).toBe(true);
  });
});

test("when another process has answered a press on the board, the panel still goes nowhere public", async () => {
  const world = await startTrial();
  const { ada, ben, discord, stall } = world;
  const board = await ada.run("challenge", { opponent: ben });
  await ben.click("Accept", board);

  let path = "";
  discord.faults.inject({
    on: (request) => request.route === "callback" && !!(path = request.path) && false,
  });
  const ours = stall("callback");
  const press = ben.click("My fleet", board);
  await ours.reached;
  discord.interactions.find(path.split("/").at(-2)!)!.excuses.push("double-ack");
  const headers = { "content-type": "application/json" };
  await fetch(new URL(path, discord.apiUrl), { method: "POST", headers, body: JSON.stringify({ type: 6 }) });
  ours.open();
  await press;

  await ada.click("Ready", await ada.run("place", { ships: FLEET }));
  expect(panelOf(ben).text).toContain("Ada is ready");
  expect(leaksIn(world)).toEqual([]);
});

test("an answer that must wait out a long rate limit is given up and logged, and holds up no screen", async () => {
  const { ada, ben, channel, discord, attempt, logs } = await startTrial();
  const [first, second] = await startDuel(ada, ben);
  discord.faults.inject({ on: "callback", status: 429, retryAfter: 3600 });
  expect(await attempt(() => first.run("fire", { cell: "a1" }))).toBe(false);

  expect([hasTurn(second), channel.messages[0]?.text]).toEqual([true, expect.stringContaining("A1")]);
  expect(JSON.stringify(logs)).toContain("An answer could not be delivered");
});

test("an answer that hangs is given up at its deadline", async () => {
  const { ada, ben, stall, attempt, logs } = await startTrial({ tuning: { answerWithin: 1500 } });
  const [first, second] = await startDuel(ada, ben);
  const answer = stall("callback");
  expect(await attempt(() => first.run("fire", { cell: "a1" }))).toBe(false);
  answer.open();
  expect(hasTurn(second)).toBe(true);
  expect(JSON.stringify(logs)).toContain("DeadlineError");
});

test("a long rate limit on the board's token is logged, and the board goes by the channel's route", async () => {
  const { ada, ben, channel, discord, logs } = await startTrial();
  const [first] = await startDuel(ada, ben);
  const token = discord.log.findLast(({ message }) => message && !message.viewer)?.params["webhook_token"];
  discord.faults.inject({
    on: ({ params }) => params["webhook_token"] === token,
    status: 429,
    retryAfter: 3600,
  });
  await tap(first, "A1");

  expect(channel.messages[0]?.text).toContain("A1");
  expect(logs).toContainEqual(expect.objectContaining({ fault: "limited" }));
});

test("a tap that can no longer be answered is not played", async () => {
  let lag = 0;
  const world = await startTrial();
  await world.stop();
  await world.start({ now: () => world.now() + lag });
  const [first] = await startDuel(world.ada, world.ben);
  lag = 20_000;
  world.discord.faults.inject({ on: "callback", status: 404, code: 10062 });

  expect(await world.attempt(() => first.run("fire", { cell: "a1" }))).toBe(false);
  expect(shotsFired((await storedGame(world, first, "duel"))!.match)).toBe(0);
});

test.each([
  { landed: true, hook: "afterCommit" },
  { landed: false, hook: "beforeCommit" },
] as const)(
  "a save in doubt reaches the board and the opponent if it landed ($landed)",
  async ({ landed, hook }) => {
    const { ada, ben, channel, disk, advance } = await startTrial();
    const [first, second] = await startDuel(ada, ben);
    disk[hook] = () => Promise.reject(new StorageError("Cut off", { inDoubt: true }));
    await first.run("fire", { cell: "a1" });
    delete disk[hook];
    await advance(500);

    expect([hasTurn(second), channel.messages[0]?.text.includes("A1")]).toEqual([landed, landed]);
  },
);

describe("one live panel", () => {
  test("typed shots, show and My fleet leave one panel of a duel or a private game", async () => {
    const { ada, ben, cleo } = await startTrial();
    const [first, second] = await startDuel(ada, ben);
    await cleo.click("Ready", await cleo.run("solo"));
    for (const cell of ["a8", "b8", "c8"])
      for (const person of [first, second, cleo]) await person.run("fire", { cell });
    await first.run("show");
    await second.click("My fleet");

    for (const person of [first, second, cleo])
      expect(panelsOf(person).map(({ id }) => id)).toEqual([person.screen.id]);
  });

  test("a panel whose token has run out is left, without a request", async () => {
    const { ada, advance, requests } = await startTrial();
    await ada.run("hunt");
    await advance(15 * MINUTE);
    await ada.run("show");
    expect(requests("token-delete")).toEqual([]);
  });

  test("after Rematch and Review, the new game is the last thing on each player's screen", async () => {
    const { ada, ben } = await startTrial();
    await quickDuel(ada, ben);
    const endings = new Map([ada, ben].map((person) => [person, panelOf(person)]));
    for (const [person, ending] of endings) {
      await person.click("Review", ending);
      await person.click("Rematch", ending);
    }
    for (const person of [ada, ben]) expect(person.messages.at(-1)?.buttons).toContain("Ready");
  });

  test("a question stays when the opponent fires, and gives way to the ending", async () => {
    const { ada, ben } = await startTrial();
    const [first, second] = await startDuel(ada, ben);
    const panel = panelOf(second);
    const question = await second.forge(`bs:resign:${panel.controls[0]!.customId.split(":")[2]}`, panel);
    await tap(first, "A1");
    expect(question.current?.buttons).toContain("Yes, resign");

    await first.click("Yes, resign", await first.run("resign"));
    expect(question.current?.buttons).toContain("Rematch");
  });
});

test("a shot typed just after the opponent resigns spends no missile of their hunt", async () => {
  const world = await startTrial();
  const { ada, ben, advance } = world;
  await ada.run("hunt");
  await advance(MINUTE);
  await startDuel(ada, ben);
  await ben.click("Yes, resign", await ben.run("resign"));
  const missilesUsed = async () => shotsFired((await storedGame(world, ada, "private"))!.match);

  expect((await ada.run("fire", { cell: "a1" })).text).toContain("Your last game here is over");
  expect(await missilesUsed()).toBe(0);
  await ada.run("fire", { cell: "a1" });
  expect(await missilesUsed()).toBe(1);
});

test("Rematch on two different old boards makes one new duel", async () => {
  const { ada, ben, channel } = await startTrial();
  await quickDuel(ada, ben);
  await quickDuel(ben, ada);
  const [older, newer] = channel.messages;
  await ada.click("Rematch", older);
  await ben.click("Rematch", newer);
  expect(channel.messages.slice(2).map(({ buttons }) => buttons)).toEqual([["My fleet"]]);
});

test("Rematch shows a challenge on other terms, rather than accept it unseen", async () => {
  const { ada, ben, channel } = await startTrial();
  await quickDuel(ada, ben);
  const [old] = channel.messages;
  await ada.run("challenge", { opponent: ben, pace: "blitz" });
  const shown = await ben.click("Rematch", old);
  expect(shown.text).toContain("30 seconds a turn");
  expect([shown.ephemeral, shown.buttons.includes("Accept")]).toEqual([true, true]);
  expect(channel.messages[1].buttons).toContain("Accept");
});

test("Rematch in two threads of a channel makes one challenge, and leads the second player to it", async () => {
  const { ada, ben, channel } = await startTrial();
  const [first, second] = [channel.thread(), channel.thread()];
  for (const thread of [first, second]) await quickDuel(ada.in(thread), ben.in(thread));
  await ada.in(first).click("Rematch", first.messages[0]);
  expect((await ben.in(second).click("Rematch", second.messages[0])).text).toContain(`<#${first.id}>`);
  expect([first.messages[1].buttons.includes("Accept"), second.messages.length]).toEqual([true, 1]);
});

test("Rematch tells nothing of a challenge in a private thread", async () => {
  const { ada, ben, channel } = await startTrial();
  await quickDuel(ada, ben);
  await ada.in(channel.privateThread()).run("challenge", { opponent: ben });
  await ben.click("Rematch", channel.messages[0]);
  expect(channel.messages[1].text).toContain("Ben challenges Ada");
});
