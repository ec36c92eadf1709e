import { rawTimeZones, timeZonesNames } from "@vvo/tzdb";
import { currentName, intlName } from "../render/timezones.ts";
import { localNames } from "./local-names.ts";

const MAX_SUGGESTIONS = 25;

interface Locality {
  /** Its name, made `plain`. */
  readonly key: string;
  readonly zone: string;
  /** What autocomplete offers for it. */
  readonly offer: string;
}

/** The cities that zones are named for, by today's names and by those that `Intl` lists. */
const NAMESAKES = [...timeZonesNames, ...Intl.supportedValuesOf("timeZone")].map((name): Locality => {
  const zone = currentName(name);
  return { key: plain(name.split("/").at(-1)!), zone, offer: zone };
});

const CITIES_AND_COUNTRIES = rawTimeZones.flatMap(({ name: zone, mainCities, countryName }) =>
  [...mainCities, countryName].map((place) => locality(place, zone)),
);

let translations: Locality[] | undefined;

/** Slow to build, so it waits until an English name has failed. */
function translated(): Locality[] {
  return (translations ??= localNames().map(([place, zone]) => locality(place, zone)));
}

function locality(place: string, zone: string): Locality {
  return { key: plain(place), zone, offer: `${place} (${zone})` };
}

/** Without accents, case, full stops or apostrophes, and with `_` for a space. */
function plain(text: string): string {
  return text
    .normalize("NFKD")
    .replaceAll(/[\p{M}\p{Cf}.'’]/gu, "")
    .trim()
    .replaceAll(/\s+/g, "_")
    .toLowerCase();
}

/** In minutes east of Greenwich, if the text is an offset such as `UTC+5:30`. */
function offsetOf(typed: string): number | undefined {
  const [found, sign, hours = 0, minutes = 0] =
    /^(?:utc|gmt|(?=[+−-]))\s*(?:([+−-])\s*(\d\d?)(?::?([0-5]\d))?)?$/i.exec(
      typed.normalize("NFKC").trim(),
    ) ?? [];
  return found === undefined ? undefined : (sign === "+" ? 1 : -1) * (Number(hours) * 60 + Number(minutes));
}

/** A zone that keeps this offset all year. `Etc` has the whole hours; of the rest, the best known has most aliases. */
function fixedZone(offset: number): string | undefined {
  if (offset === 0) return "UTC";
  if (offset % 60 === 0) return intlName(`Etc/GMT${offset > 0 ? "-" : "+"}${Math.abs(offset) / 60}`);
  return rawTimeZones
    .filter(({ rawOffsetInMinutes, dstAbbreviation }) => rawOffsetInMinutes === offset && !dstAbbreviation)
    .toSorted((a, b) => b.group.length - a.group.length)[0]?.name;
}

/** A zone's name, a city or a country in one zone, or an offset. An abbreviation such as IST could mean several. */
export function parseTimezone(typed: string): string | undefined {
  const offset = offsetOf(typed);
  if (offset !== undefined) return fixedZone(offset);
  const key = plain(/\(([^(]+\/.+)\)/.exec(typed)?.[1] ?? typed);
  const named = key.includes("/") && intlName(key);
  if (named) return currentName(named);
  const [zone, rival] = new Set(placesCalled(key).map((place) => place.zone));
  // The list may be newer than this Node.js.
  return zone && !rival && intlName(zone) ? zone : undefined;
}

function placesCalled(key: string): Locality[] {
  const isCalled = (place: Locality): boolean => place.key === key;
  const namesakes = NAMESAKES.filter(isCalled);
  const places = CITIES_AND_COUNTRIES.filter(isCalled);
  if (namesakes.length === 0) return places.length > 0 ? places : translated().filter(isCalled);
  // Only the biggest city of another zone rivals a namesake, as San Juan in Puerto Rico does.
  const rivals = rawTimeZones.filter(
    ({ mainCities: [city = ""], group }) =>
      plain(city) === key && !namesakes.some(({ zone }) => group.includes(zone)),
  );
  return [...namesakes, ...places.filter(({ zone }) => rivals.some(({ name }) => name === zone))];
}

/** What the text could mean as it stands: the places of that name, or a city for each zone that has that offset. */
export function likelyTimezones(typed: string): string[] {
  const offset = offsetOf(typed);
  if (offset === undefined) return [...new Set(placesCalled(plain(typed)).map(({ offer }) => offer))];
  return rawTimeZones
    .filter((zone) => [0, zone.dstAbbreviation ? 60 : 0].includes(offset - zone.rawOffsetInMinutes))
    .map(({ name, mainCities }) => `${mainCities[0]} (${name})`);
}

export function suggestTimezones(typed: string): string[] {
  const key = plain(typed);
  const exact = offsetOf(typed) !== undefined && parseTimezone(typed) ? [typed.trim().toUpperCase()] : [];
  const zones = NAMESAKES.filter((place) => place.key.includes(key) || plain(place.zone).includes(key));
  const others = CITIES_AND_COUNTRIES.filter(
    (place) => place.key.startsWith(key) && !zones.some(({ zone }) => zone === place.zone),
  );
  const english = [...zones, ...others];
  const places = english.length > 0 ? english : translated().filter((place) => place.key.startsWith(key));
  const offers = [...exact, ...likelyTimezones(typed), ...places.map(({ offer }) => offer)];
  return [...new Set(offers)].slice(0, MAX_SUGGESTIONS);
}
