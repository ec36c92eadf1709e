import fc from "fast-check";
import { expect, test } from "vitest";
import { type Calendar, endOf, shiftTo, todayIn } from "../../src/game/calendar.ts";
import {
  lastDayOfSeason,
  lastDayOfWeek,
  seasonBefore,
  seasonOf,
  weekOf,
} from "../../src/game/seasons/periods.ts";
import { DAY, HOUR } from "../../src/game/time.ts";

test("a season is a calendar month, and a week runs from Monday to Sunday", () => {
  for (let day = Date.UTC(2027, 11, 1) / DAY; day < Date.UTC(2029, 2, 1) / DAY; day++) {
    const date = new Date(day * DAY);
    const firstOf = (months: number) => Date.UTC(date.getUTCFullYear(), date.getUTCMonth() + months) / DAY;
    const monday = day - ((date.getUTCDay() + 6) % 7);
    expect([seasonBefore(day), seasonOf(day), lastDayOfSeason(day), weekOf(day), lastDayOfWeek(day)]).toEqual(
      [firstOf(-1), firstOf(0), firstOf(1) - 1, monday, monday + 6],
    );
  }
});

test("whatever the timezone does, a season ends exactly when its server's days leave it", () => {
  const zone = fc.constantFrom(
    undefined,
    "Pacific/Kiritimati",
    "Pacific/Pago_Pago",
    "Europe/Berlin",
    "Asia/Kolkata",
  );
  const changes = fc.array(fc.tuple(zone, fc.nat(30)), { maxLength: 5 });
  fc.assert(
    fc.property(changes, (all) => {
      let now = Date.UTC(2030, 2, 29, 12);
      let calendar: Calendar = {};
      for (const [timezone, hours] of all) {
        now += hours * HOUR;
        calendar = { timezone, shift: shiftTo(timezone, calendar, now) };
        const { day } = todayIn(calendar, now);
        const end = endOf(calendar, lastDayOfSeason(day));
        const seasonAt = (time: number) => seasonOf(todayIn(calendar, time).day);
        expect([seasonAt(end - 1), seasonAt(end)]).toEqual([seasonOf(day), lastDayOfSeason(day) + 1]);
      }
    }),
  );
});
