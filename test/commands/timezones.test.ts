import { expect, test } from "vitest";
import { likelyTimezones, parseTimezone, suggestTimezones } from "../../src/commands/timezones.ts";
import { todayIn } from "../../src/game/calendar.ts";
import { intlName, zoneLabel } from "../../src/render/timezones.ts";

test.each([
  [" europe/berlin ", "Europe/Berlin"],
  ["São Paulo", "America/Sao_Paulo"],
  ["Buenos Aires", "America/Argentina/Buenos_Aires"],
  ["Kyiv", "Europe/Kyiv"],
  ["Europe/Kiev", "Europe/Kyiv"],
  ["Mumbai", "Asia/Kolkata"],
  ["Köln", "Europe/Berlin"],
  ["St. John’s", "America/St_Johns"],
  ["London", "Europe/London"],
  ["Japan", "Asia/Tokyo"],
  ["Deutschland", "Europe/Berlin"],
  ["Österreich", "Europe/Vienna"],
  ["Беларусь", "Europe/Minsk"],
  ["Inde", "Asia/Kolkata"],
  ["Москва", "Europe/Moscow"],
  ["Moskau", "Europe/Moscow"],
  ["Ciudad de México", "America/Mexico_City"],
  ["Россия", undefined],
  ["San Juan", undefined],
  ["MEZ", undefined],
  ["utc", "UTC"],
  ["GMT+0", "UTC"],
  ["UTC +2", "Etc/GMT-2"],
  ["-05:00", "Etc/GMT+5"],
  ["UTC+5:30", "Asia/Kolkata"],
  ["+0545", "Asia/Kathmandu"],
  ["UTC+9:30", "Australia/Darwin"],
  ["GMT-3:30", undefined],
  ["UTC+5:10", undefined],
  ["UTC+25", undefined],
  ["CST", undefined],
  ["Brazil", undefined],
  ["Mars/Olympus", undefined],
])("%j is read as %j", (typed, zone) => expect(parseTimezone(typed)).toEqual(zone));

test("an offset that is accepted holds in January and in July", () => {
  const offsets = Array.from({ length: 105 }, (_, step) => (step - 48) * 15);
  const accepted = offsets.flatMap((offset) => {
    const clock = new Date(Math.abs(offset) * 60_000).toISOString().slice(11, 16);
    const timezone = parseTimezone(`UTC${offset < 0 ? "-" : "+"}${clock}`);
    return timezone ? [{ offset, timezone }] : [];
  });
  expect(accepted.length).toBeGreaterThan(30);
  for (const { offset, timezone } of accepted)
    for (const day of ["2027-01-15", "2027-07-15"]) {
      const { endsAt } = todayIn({ timezone }, Date.parse(day));
      expect((endsAt + offset * 60_000) % 86_400_000, timezone).toBe(0);
    }
});

test("an offset that only lasts a season suggests its city", () => {
  for (const typed of ["GMT-3:30", "GMT-2:30"])
    expect(likelyTimezones(typed)).toEqual(["St. John's (America/St_Johns)"]);
});

test.each([
  ["Россия", "Россия (Europe/Moscow)"],
  ["Украина", "Украина (Europe/Kyiv)"],
  ["США", "США (America/Los_Angeles)"],
  ["México", "Mexico (America/Mexico_City)"],
  ["Estados Unidos", "Estados Unidos (America/New_York)"],
  ["San Juan", "San Juan (America/Puerto_Rico)"],
])("%j suggests %j", (typed, offer) => expect(likelyTimezones(typed)).toContain(offer));

test("whatever is suggested is accepted", () => {
  const offers = [
    "",
    "mumb",
    "united",
    "arg",
    "san",
    "deutschl",
    "мьянма",
    "utc+5:30",
    "gmt-3",
    "GMT-3:30",
  ].flatMap(suggestTimezones);
  expect(offers).toEqual(
    expect.arrayContaining(["Mumbai (Asia/Kolkata)", "UTC+5:30", "Deutschland (Europe/Berlin)"]),
  );
  expect(offers.filter((offer) => !parseTimezone(offer) || offer.length > 100)).toEqual([]);
});

test("every zone that a server may have stored is shown by a name that leads back to it", () => {
  expect(["Europe/Kiev", "Asia/Calcutta", "Etc/GMT-2"].map(zoneLabel)).toEqual([
    "Europe/Kyiv",
    "Asia/Kolkata",
    "UTC+2",
  ]);
  const lost = Intl.supportedValuesOf("timeZone").filter(
    (zone) => intlName(parseTimezone(zoneLabel(zone))) !== zone,
  );
  expect(lost).toEqual([]);
});
