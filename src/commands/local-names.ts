import { rawTimeZones } from "@vvo/tzdb";
import { LANGUAGES } from "../render/text/say.ts";

/** What `Intl` calls a zone's time, such as "hora de Moscú". The list of zones may be newer than this Node.js. */
function timeName(locale: string, timeZone: string): string {
  try {
    const parts = new Intl.DateTimeFormat(locale, { timeZone, timeZoneName: "shortGeneric" }).formatToParts();
    return parts.find(({ type }) => type === "timeZoneName")?.value ?? "";
  } catch {
    return "";
  }
}

/** Places in the bot's languages. `Intl` has every country, but cities only where they tell a country's zones apart. */
export function localNames(): [place: string, zone: string][] {
  const shared = rawTimeZones.filter((zone) =>
    rawTimeZones.some((other) => other !== zone && other.countryCode === zone.countryCode),
  );
  return LANGUAGES.flatMap(({ locales: [locale] }) => {
    const regions = new Intl.DisplayNames(locale, { type: "region" });
    const initials = new Intl.DisplayNames(locale, { type: "region", style: "short" });
    const countries = [regions, initials].flatMap((names) =>
      rawTimeZones.map(({ countryCode, name }): [string, string] => [names.of(countryCode)!, name]),
    );
    if (locale.startsWith("en")) return countries;
    // Kenya's time is named for the country, which shows the words that go round a place.
    const [before = "", after = ""] = timeName(locale, "Africa/Nairobi").split(regions.of("KE")!);
    const cities = shared.flatMap(({ name: zone }): [string, string][] => {
      const name = timeName(locale, zone);
      const isPlace = name.startsWith(before) && name.endsWith(after) && /\p{Ll}/u.test(name);
      return isPlace ? [[name.slice(before.length, name.length - after.length), zone]] : [];
    });
    return [...countries, ...cities];
  });
}
