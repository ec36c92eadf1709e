import { expect, test } from "vitest";
import { DAY, HOUR, MINUTE } from "../../../src/game/time.ts";
import { nextStepAt } from "../../../src/game/tournament/clock.ts";
import { decideTournament } from "../../../src/game/tournament/decide.ts";
import { nextNight, overlap } from "../../../src/game/tournament/nights.ts";
import { newSchedule, nextWeek } from "../../../src/game/tournament/schedule.ts";
import { newTournament, type Tournament } from "../../../src/game/tournament/tournament.ts";
import { refusalOf } from "../fixtures.ts";
import { beat, HOST, join, step, TERMS } from "./playing.ts";

const TICK = { kind: "tick" } as const;
const START = 3 * DAY;
const night = (at = START, isWeekly = false) =>
  newTournament(HOST, TERMS, 0, newSchedule(at, undefined, isWeekly));

test("a game night has one step before its start, which no outage moves and nobody brings forward", () => {
  const lobby = join(night(), "ab");
  expect(nextStepAt(lobby, { now: 0 })).toBe(START);
  expect(step(lobby, TICK, START - 1, [{ from: HOUR, to: DAY }])).toBe(lobby);
  expect(refusalOf(decideTournament(lobby, { kind: "start" }, { now: 0 }))).toBe("scheduled");
  expect(step(lobby, TICK, START)).toMatchObject({ phase: "running", closesAt: START + 30 * MINUTE });
});

test("up to an hour late it has its whole length, and any later it is put off with its entrants", () => {
  const lobby = join(night(), "ab");
  const backAt = (now: number) => step(lobby, TICK, now, [{ from: DAY, to: now }]);
  expect(backAt(START + HOUR)).toMatchObject({ phase: "running", closesAt: START + 90 * MINUTE });
  expect(backAt(START + HOUR + 1)).toMatchObject({
    phase: "lobby",
    closesAt: START + 7 * DAY,
    entrants: [{}, {}],
  });
  expect(backAt(START + 20 * DAY).closesAt).toBe(START + 21 * DAY);
});

test.each([
  ["Europe/Berlin", "2027-03-19T19:00Z", "03-26 20:00", "04-02 20:00"],
  ["America/New_York", "2027-10-30T00:00Z", "11-05 20:00", "11-12 20:00"],
  ["Australia/Lord_Howe", "2027-03-26T09:00Z", "04-02 20:00", "04-09 20:00"],
  // The clocks skip the hour for one week.
  ["Europe/Berlin", "2027-03-21T01:30Z", "03-28 03:30", "04-04 02:30"],
])("a weekly night in %s from %s keeps its local hour", (timeZone, first, ...later) => {
  const second = nextWeek(newSchedule(Date.parse(first), timeZone, true), 0);
  const local = ({ startsAt }) => new Date(startsAt).toLocaleString("sv", { timeZone }).slice(5, 16);
  expect([second, nextWeek(second, 0)].map(local)).toEqual(later);
});

test("a weekly night stops after three in a row in which nobody played", () => {
  let lobby: Tournament | undefined = night(START, true);
  let held = 0;
  for (; lobby; held++) {
    const at = lobby.closesAt;
    const running = step(join(lobby, "ab"), TICK, at);
    lobby = nextNight(
      step(held === 2 ? beat(running, "a", "b", at) : running, TICK, at + HOUR),
      undefined,
      at + HOUR,
    );
  }
  expect(held).toBe(6);
});

test.each([
  [night(), night(START + 29 * MINUTE), true],
  [night(), night(START + 30 * MINUTE), false],
  [night(), night(START + 7 * DAY), false],
  [night(START, true), night(START + 14 * DAY - MINUTE), true],
  [night(), night(START + 7 * DAY, true), false],
])("nights overlap only if they would be played at once: %#", (a, b, expected) => {
  expect([overlap(a, b), overlap(b, a)]).toEqual([expected, expected]);
});
