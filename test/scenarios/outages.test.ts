import { expect, onTestFinished, test, vi } from "vitest";
import { uptimes } from "../../src/store/records/games.ts";
import { Store } from "../../src/store/store.ts";
import { panelOf, startDuel, tap } from "../support/play.ts";
import { startTrial } from "../support/trials.ts";
import { HOUR, MINUTE } from "../support/world.ts";

/** Moves the real clock, by which the bot notices that it stood still. */
function shiftRealClock(ms: number) {
  const now = Date.now;
  const spy = vi.spyOn(Date, "now").mockImplementation(() => now() + ms);
  onTestFinished(() => spy.mockRestore());
  return () => spy.mockRestore();
}

test.each([{ status: 502 }, { status: 429, retryAfter: 30 }])(
  "six minutes in which every request gets %j count against nobody, and are logged and reported",
  async (fault) => {
    const world = await startTrial();
    const { ada, ben, discord, advance, attempt, logs, duelsOf } = world;
    const [first, second] = await startDuel(ada, ben);
    for (const person of [first, second]) await tap(person, "H8");

    discord.faults.inject({ ...fault, times: Infinity });
    await attempt(() => first.run("fire", { cell: "a1" }));
    for (let minute = 0; minute < 6; minute++) await advance(MINUTE);
    expect(world.bot.outage()).toBeDefined();
    expect(logs.filter(({ msg }) => String(msg).includes("takes no requests"))).toHaveLength(1);

    discord.faults.clear();
    const claim = () =>
      first.forge(`bs:claim:${panelOf(first).controls[0]!.customId.split(":")[2]}`, panelOf(first));
    expect((await claim()).text).toContain("only when your opponent");
    await advance(MINUTE);
    expect(world.bot.outage()).toBeUndefined();
    expect(panelOf(second).text).toContain("Your turn");

    await advance(5 * MINUTE);
    await claim();
    expect(await duelsOf(first)).toMatchObject({ won: 1 });
  },
);

test("one message that keeps failing is no outage", async () => {
  const { ada, ben, discord, advance, bot } = await startTrial();
  const [first] = await startDuel(ada, ben);
  discord.faults.inject({ on: "token-edit", status: 502, times: Infinity });
  await tap(first, "A1");
  await advance(MINUTE);
  expect(bot.outage()).toBeUndefined();
});

test("a Claim win that is the first thing after the host wakes from sleep is too early", async () => {
  const { ada, ben, discord, duelsOf } = await startTrial();
  const [first, second] = await startDuel(ada, ben);
  for (const person of [first, second]) await tap(person, "H8");
  discord.clock.advance(10 * MINUTE);
  shiftRealClock(2 * HOUR);

  const panel = panelOf(second);
  expect((await second.forge(`bs:claim:${panel.controls[0]!.customId.split(":")[2]}`, panel)).text).toContain(
    "only when your opponent",
  );
  expect(await duelsOf(second)).toBeUndefined();
});

test.each([true, false])(
  "a clock that steps eight hours ahead and back delays no reminder (restart: %s)",
  async (restarts) => {
    const world = await startTrial();
    const { ada, ben, cleo, addPerson, channel, advance, restart, now } = world;
    const [old] = await startDuel(ada, ben);
    const correct = shiftRealClock(8 * HOUR);
    await cleo.run("help");
    await advance(8 * HOUR);
    correct();
    world.discord.clock.advance(-8 * HOUR + 5000);
    await (restarts ? restart() : advance(0));

    const [log] = await new Store(world.database).list(uptimes.under(), 1, 0);
    expect(log?.outages.filter(({ to }) => to > now())).toEqual([]);
    const [fresh] = await startDuel(cleo, addPerson("Dev"));
    await advance(MINUTE);
    expect(channel.pings.slice(2).toSorted()).toEqual([old.name, fresh.name].toSorted());
  },
);

test("a stop in a burst of reminders loses none, and doubles none", async () => {
  const world = await startTrial();
  const { addPerson, channel, discord, advance, restart } = world;
  const DUELS = 20;
  for (let duel = 0; duel < DUELS; duel++)
    await addPerson(`Blue ${duel}`).click("Accept", await addPerson(`Red ${duel}`).run("challenge"));

  discord.faults.inject({ on: "channel-post", status: 408, times: DUELS / 2 });
  discord.faults.inject({ on: "channel-post", status: 408, applied: true, times: DUELS / 2 });
  await advance(MINUTE);
  expect(channel.pings.length).toBeLessThan(2 * DUELS);
  await restart(10 * MINUTE);
  await advance(0);
  expect([channel.pings.length, new Set(channel.pings).size]).toEqual([2 * DUELS, 2 * DUELS]);
});
