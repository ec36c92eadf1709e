import { expect, onTestFinished, test, vi } from "vitest";
import { Backlog } from "../../src/discord/backlog.ts";
import { hasTurn, panelOf, startDuel, storedGame, tap } from "../support/play.ts";
import { gate, startTrial } from "../support/trials.ts";

/** A duel whose first player has picked column H, on a bot that another player's slow save has filled. */
async function swampedDuel() {
  const world = await startTrial({ tuning: { maxPending: 1 } });
  const [first, second] = await startDuel(world.ada, world.ben);
  const aimed = await first.click("H", panelOf(first));

  const { pass, reached, open } = gate();
  world.disk.beforeCommit = pass;
  const solo = world.cleo.run("solo");
  await reached;
  const relieve = () => {
    open();
    return solo;
  };
  return { world, first, second, aimed, relieve };
}

test("a shot that is told the bot is busy is not made, and can be made once there is room", async () => {
  const { world, first, second, aimed, relieve } = await swampedDuel();
  const before = await storedGame(world, first, "duel");

  const answer = await first.hasty.click("8", aimed);
  expect(answer.text).toContain("too busy");
  expect(answer.ephemeral).toBe(true);
  expect(world.bot.pending()).toBe(1);

  expect((await relieve()).buttons).toContain("Ready");
  expect(await storedGame(world, first, "duel")).toEqual(before);
  expect(panelOf(first).text).toBe(aimed.text);

  await first.click("8", aimed);
  expect(hasTurn(second)).toBe(true);
  await tap(second, "H8");
  expect(hasTurn(first)).toBe(true);
});

test("a busy bot answers a whole crowd, and takes on none of its work", async () => {
  const { world, first, relieve } = await swampedDuel();
  const crowd = Array.from({ length: 40 }, (_, n) => world.addPerson(`Player ${n}`).hasty);

  const answers = await Promise.all(crowd.map((person) => person.run("solo")));
  expect(answers.filter(({ text }) => text.includes("too busy"))).toHaveLength(40);
  expect(await first.hasty.suggest("fire", { cell: "h" })).toEqual([]);

  await relieve();
  expect(world.bot.pending()).toBe(0);
  for (const person of crowd) expect(await storedGame(world, person, "private")).toBeUndefined();
});

test.each([
  { processor: "has time to spare", perReading: { active: 0, idle: 2000 }, answer: "Place your fleet" },
  { processor: "is saturated", perReading: { active: 2000, idle: 0 }, answer: "too busy" },
])(
  "with one move in hand, the next hears $answer when the processor $processor",
  async ({ perReading, answer }) => {
    const loop = { active: 0, idle: 0, utilization: 0 };
    const readings = vi.spyOn(performance, "eventLoopUtilization").mockImplementation(() => {
      loop.active += perReading.active;
      loop.idle += perReading.idle;
      return { ...loop };
    });
    onTestFinished(() => readings.mockRestore());
    const { ada, ben, disk } = await startTrial({ tuning: { minPending: 1 } });
    const { pass, reached, open } = gate();
    disk.beforeCommit = pass;
    const held = ada.run("solo");
    await reached;
    delete disk.beforeCommit;

    expect((await ben.hasty.run("solo")).text).toContain(answer);
    open();
    await held;
  },
);

test("an interaction that is old only because the host's clock is wrong is served", async () => {
  const world = await startTrial({ now: () => Date.UTC(2031, 0, 1), tuning: { busyAfter: 0, dropAfter: 0 } });
  expect((await world.ada.run("solo")).buttons).toContain("Ready");
});

/** Reads interactions, each after `active` ms of work and `idle` of rest, and gives the wait of the last. */
function gateway() {
  const loop = { active: 0, idle: 0 };
  const backlog = new Backlog(() => ({ ...loop }));
  const read = (count: number, each: { active: number; idle?: number }, age: (n: number) => number) => {
    let wait = NaN;
    for (let n = 1; n <= count; n++) {
      loop.active += each.active;
      loop.idle += each.idle ?? 0;
      wait = backlog.waitOf(age(n));
    }
    return wait;
  };
  return Object.assign(read, { slack: () => backlog.slack });
}

const AT_EASE = { active: 1, idle: 9 };
const FLAT_OUT = { active: 1 };

test.each([0, 60_000, -60_000])("a growing queue is measured, with the host's clock %i ms out", (skew) => {
  const read = gateway();
  expect(read(10, AT_EASE, () => skew + 40)).toBe(0);
  expect(read(1000, FLAT_OUT, (n) => skew + 40 + n / 2)).toBe(500);
  expect(read(1, FLAT_OUT, () => skew + 40)).toBe(0);
});

test("a bot that works flat out, and keeps up, has no queue", () => {
  expect(gateway()(5000, FLAT_OUT, (n) => 40 + (n % 50))).toBe(0);
});

test("slack runs out only when the processor is saturated, and comes back with a short rest", () => {
  const read = gateway();
  const slackAfter = (count: number, each: { active: number; idle?: number }) => {
    read(count, each, () => 40);
    return read.slack();
  };
  expect(slackAfter(1000, { active: 9, idle: 1 })).toBe(1);
  expect(slackAfter(1000, FLAT_OUT)).toBe(0.5);
  expect(slackAfter(5000, FLAT_OUT)).toBe(0);
  expect(slackAfter(12, AT_EASE)).toBe(1);
});

test("one long pause is not a queue", () => {
  const read = gateway();
  read(10, AT_EASE, () => 40);
  read(1, { active: 2000 }, () => 2040);
  expect(read(50, FLAT_OUT, () => 2040)).toBe(0);
});

test("a slow network, or a clock that jumps, is not a queue while the bot has time to spare", () => {
  const read = gateway();
  read(10, AT_EASE, () => 40);
  expect(read(1000, AT_EASE, () => 2000)).toBe(0);
});

test("a clock that jumps under strain misleads the bot only until it has rested", () => {
  const read = gateway();
  read(5000, FLAT_OUT, () => 40);
  expect(read(500, FLAT_OUT, () => 60_000)).toBeGreaterThan(1000);
  expect(read(100, AT_EASE, () => 60_000)).toBe(0);
  expect(read(5000, FLAT_OUT, () => 60_000)).toBe(0);
});
