import fc from "fast-check";
import { expect, test } from "vitest";
import { type Calendar, isExcused, shiftTo, todayIn } from "../../src/game/calendar.ts";
import { afterLoss, afterWin, streakOn } from "../../src/game/streaks.ts";
import { DAY, HOUR, MINUTE } from "../../src/game/time.ts";

test.each([
  [undefined, "2030-01-15T12:00Z", "2030-01-15", "2030-01-16T00:00Z"],
  ["Asia/Kathmandu", "2030-01-15T18:15Z", "2030-01-16", "2030-01-16T18:15Z"],
  ["Europe/Berlin", "2024-03-30T23:00Z", "2024-03-31", "2024-03-31T22:00Z"],
  ["America/New_York", "2024-11-03T04:00Z", "2024-11-03", "2024-11-04T05:00Z"],
  // The clocks jump over midnight, fall back before it, and show it twice.
  ["America/Santiago", "2024-09-07T12:00Z", "2024-09-07", "2024-09-08T04:00Z"],
  ["America/Santiago", "2024-04-06T12:00Z", "2024-04-06", "2024-04-07T04:00Z"],
  ["America/Havana", "2024-11-02T12:00Z", "2024-11-02", "2024-11-03T04:00Z"],
])("in %s at %s it is %s until %s", (timezone, now, date, end) => {
  expect(todayIn({ timezone }, Date.parse(now))).toMatchObject({
    day: Date.parse(date) / DAY,
    endsAt: Date.parse(end),
  });
});

test("however the timezone changes, the day stays, days never go back, and none is lost unexcused", () => {
  const zones = fc.constantFrom(
    undefined,
    "Pacific/Kiritimati",
    "Etc/GMT+12",
    "Asia/Kolkata",
    "America/Santiago",
  );
  const changes = fc.array(fc.tuple(zones, fc.nat(30 * HOUR)), { minLength: 1, maxLength: 6 });
  const property = fc.property(changes, (steps) => {
    let [calendar, now]: [Calendar, number] = [{}, Date.UTC(2024, 8, 5)];
    for (const [timezone, wait] of steps) {
      const before = todayIn(calendar, now);
      calendar = { timezone, shift: shiftTo(timezone, calendar, now) };
      const { day, endsAt } = todayIn(calendar, now);
      const next = todayIn(calendar, endsAt);
      expect([day, todayIn(calendar, endsAt - 1).day, next.yesterday]).toEqual([before.day, day, day]);
      expect(endsAt).toBeGreaterThan(now);
      expect(next.day).toBeGreaterThan(day);
      const firstLost = endsAt < before.endsAt ? day : day + 1;
      for (let lost = firstLost; lost < next.day; lost++) expect(isExcused(calendar, [], lost)).toBe(true);
      expect(isExcused(calendar, [], next.day)).toBe(false);
      now += wait;
    }
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});

test("an hour's downtime excuses a day, and neither a restart nor a new shard's unknown past does", () => {
  const down = (hour: number, span: number) => ({
    from: 100 * DAY + hour * HOUR,
    to: 100 * DAY + hour * HOUR + span,
  });
  expect(isExcused({}, [down(1, 30 * MINUTE), down(5, 30 * MINUTE)], 100)).toBe(true);
  expect(isExcused({}, [down(1, MINUTE)], 100)).toBe(false);
  expect(isExcused({}, [down(1, 2 * HOUR)], 101)).toBe(false);
  expect(isExcused({}, [{ from: 0, to: 110 * DAY }], 100)).toBe(false);
});

test("a streak passes over excused days, but not over a lost one", () => {
  const [always, never] = [() => true, () => false];
  const run = afterWin(afterWin(undefined, 1, never), 2, never);
  expect([streakOn(run, 3, never), streakOn(run, 4, never), streakOn(run, 9, always)]).toEqual([2, 0, 2]);
  expect(afterWin(run, 9, always).length).toBe(3);

  const lost = afterLoss(run, 3);
  expect(streakOn(lost, 3, always)).toBe(0);
  expect([afterWin(lost, 3, never).length, afterWin(lost, 4, always).length]).toEqual([3, 1]);
});

test("two days that are open at once, in servers east and west, make the same streak in either order", () => {
  const never = () => false;
  const won = (...days) => days.reduce((run, day) => afterWin(run, day, never), undefined);
  expect(won(1, 2, 4, 3)).toEqual(won(1, 2, 3, 4));
  const excused = [1, 3, 2].reduce((run, day) => afterWin(run, day, (missed) => missed === 2), undefined);
  expect(excused).toEqual(won(1, 2, 3));
  expect(won(2, 1)).toEqual(won(1, 2));
  expect(won(1, 4, 3)).toMatchObject({ day: 4, length: 2 });
  expect(won(1, 2, 4, 2)).toMatchObject({ day: 4, length: 1, best: 2 });
});
